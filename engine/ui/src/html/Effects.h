#pragma once

#include "src/html/EffectValues.h"

namespace litehtml
{
class element; // NOLINT(readability-identifier-naming): the library's own name
}

namespace lantern::ui
{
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
