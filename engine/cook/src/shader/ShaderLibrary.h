#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lantern
{
/// The text of one of the renderer's files that a surface shader is compiled with.
[[nodiscard]] std::optional<std::string_view> FindLibraryShader(std::string_view name);
/// It changes with any of them, so that a new engine cooks a game's shaders again.
[[nodiscard]] const std::string& GetShaderLibraryHash();
}
