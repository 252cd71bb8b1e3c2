#include "src/html/Effects.h"

#include <litehtml/html.h>

#include <litehtml/element.h>

namespace lantern::ui
{
std::string_view GetOwnStyle(const litehtml::element& element, const char* property)
{
    const char* value = element.get_style_property(property, false, "");
    return value ? value : "";
}

Effects Effects::Read(litehtml::element& element, const Effects* parent)
{
    Effects effects{.boxShadows = ParseShadows(GetOwnStyle(element, "box-shadow")),
                    .gradient = ParseGradient(GetOwnStyle(element, "-ln-gradient"))};
    if (parent)
        std::tie(effects.opacity, effects.letterSpacing, effects.textShadows) =
            std::tie(parent->opacity, parent->letterSpacing, parent->textShadows);
    effects.opacity *= glm::clamp(ParseWithUnit(GetOwnStyle(element, "opacity"), "").value_or(1), 0.0F, 1.0F);
    if (const std::string_view shadows = GetOwnStyle(element, "text-shadow"); !shadows.empty())
        effects.textShadows = ParseShadows(shadows);
    if (const std::string_view spacing = GetOwnStyle(element, "letter-spacing"); !spacing.empty())
        effects.letterSpacing =
            ParseWithUnit(spacing, "px")
                .value_or(ParseWithUnit(spacing, "em").value_or(0) * static_cast<float>(element.get_font_size()));
    return effects;
}
}
