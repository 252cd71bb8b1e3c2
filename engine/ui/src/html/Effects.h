#pragma once

#include "src/draw/Gradient.h"

#include <optional>

namespace litehtml
{
class element; // NOLINT(readability-identifier-naming): the library's own name
}

namespace lantern::ui
{
struct Shadow
{
    Vec2 offset{0};
    float blur = 0;
    float spread = 0;
    Rgba color{0, 0, 0, 1};
};

/// The part of an element's look that litehtml does not know.
struct Effects
{
    /// Before its children's styles are read, and so also before its own lengths are known.
    [[nodiscard]] static Effects Read(litehtml::element& element, const Effects* parent);

    float opacity = 1; ///< With that of its ancestors.
    float letterSpacing = 0;
    std::vector<Shadow> textShadows; ///< From back to front, as are those of the box.
    std::vector<Shadow> boxShadows;
    std::optional<Gradient> gradient;
};

/// Empty unless the element itself has it.
[[nodiscard]] std::string_view GetOwnStyle(const litehtml::element& element, const char* property);
}
