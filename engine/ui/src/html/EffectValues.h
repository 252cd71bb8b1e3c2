#pragma once

#include "src/draw/Gradient.h"

#include <optional>

namespace litehtml
{
struct web_color; // NOLINT(readability-identifier-naming): the library's own name
}

/// The CSS values that litehtml does not read. What is not understood is left out, as a browser would.
namespace lantern::ui
{
struct Shadow
{
    Vec2 offset{0};
    float blur = 0;
    float spread = 0;
    Rgba color{0, 0, 0, 1};
};

[[nodiscard]] Rgba ToRgba(const litehtml::web_color& color);
[[nodiscard]] std::optional<float> ParseWithUnit(std::string_view word, std::string_view unit);
/// From back to front.
[[nodiscard]] std::vector<Shadow> ParseShadows(std::string_view text);
[[nodiscard]] std::optional<Gradient> ParseGradient(std::string_view text);
}
