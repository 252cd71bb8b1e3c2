#include "src/html/EffectValues.h"

#include "src/document/CssText.h"

#include <lantern/core/Text.h>

#include <litehtml/html.h>

#include <ranges>

namespace lantern::ui
{
namespace
{
constexpr std::size_t MaxShadows = 4;

Rgba ParseCssColor(std::string_view text)
{
    return ToRgba(litehtml::web_color::from_string(std::string(text).c_str(), nullptr));
}

/// False if the words are a colour stop.
bool ParseGradientShape(std::span<const std::string_view> words, Gradient& gradient)
{
    const auto has = [&](std::string_view word) { return std::ranges::contains(words, word); };
    const Vec2 side(has("right") - has("left"), has("bottom") - has("top"));
    if (const std::optional<float> degrees = ParseWithUnit(words[0], "deg"); degrees || has("to"))
    {
        gradient.angle = degrees ? glm::radians(*degrees) : std::atan2(side.x, -side.y);
        return true;
    }
    gradient.isCircle = has("circle");
    gradient.endsAtClosestSide = has("closest-side");
    gradient.center += side / 2.0F;
    if (const std::span place(std::ranges::find(words, "at"), words.end()); place.size() == 3)
        for (int axis = 0; axis < 2; ++axis)
            gradient.center[axis] = ParseWithUnit(place[axis + 1], "%").value_or(gradient.center[axis] * 100) / 100;
    return gradient.isCircle || gradient.endsAtClosestSide || has("ellipse") || has("at") || has("farthest-corner");
}
}

Rgba ToRgba(const litehtml::web_color& color)
{
    return Vec4(color.red, color.green, color.blue, color.alpha) / 255.0F;
}

std::optional<float> ParseWithUnit(std::string_view word, std::string_view unit)
{
    static constexpr double Largest = 100'000;
    if (word == "0")
        return 0;
    if (!word.ends_with(unit))
        return std::nullopt;
    return ParseNumber(word.substr(0, word.size() - unit.size())).transform([](double number) {
        return static_cast<float>(std::clamp(number, -Largest, Largest));
    });
}

std::vector<Shadow> ParseShadows(std::string_view text)
{
    std::vector<Shadow> shadows;
    for (const std::string_view part : SplitCss(text, ",") | std::views::take(MaxShadows) | std::views::reverse)
    {
        std::vector<float> lengths;
        Shadow shadow;
        for (const std::string_view word : SplitCss(part, " "))
            if (const std::optional<float> length = ParseWithUnit(word, "px"))
                lengths.push_back(*length);
            else
                shadow.color = ParseCssColor(word);
        if (lengths.size() < 2)
            continue;
        lengths.resize(4);
        shadows.push_back({{lengths[0], lengths[1]}, std::max(lengths[2], 0.0F), lengths[3], shadow.color});
    }
    return shadows;
}

std::optional<Gradient> ParseGradient(std::string_view text)
{
    const std::size_t open = text.find('(');
    if (open == std::string_view::npos || !text.ends_with(')'))
        return std::nullopt;
    Gradient gradient{.isRadial = text.starts_with("radial")};
    bool isFirst = true;
    for (const std::string_view part : SplitCss(text.substr(open + 1, text.size() - open - 2), ","))
    {
        const std::vector<std::string_view> words = SplitCss(part, " \n\t");
        if (!std::exchange(isFirst, false) || !ParseGradientShape(words, gradient))
            gradient.stops.push_back({ParseCssColor(words[0]), ParseWithUnit(words.back(), "%").value_or(-100) / 100});
    }
    return gradient.stops.size() < 2 ? std::nullopt : std::optional(gradient);
}
}
