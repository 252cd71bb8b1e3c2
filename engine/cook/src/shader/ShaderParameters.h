#pragma once

#include <lantern/assets/detail/SurfaceShader.h>

namespace lantern
{
/// Adds the `uniform` lines of one file to the shader's parameters, or to its errors, and gives the text with each
/// turned into a read of the material. Every line keeps its number, and comments are left out.
[[nodiscard]] std::string TakeParameters(std::string_view text, std::string_view file, SurfaceShader& shader);
}
