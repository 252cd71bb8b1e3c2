#include "src/page/Controls.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::ui
{
namespace
{
Rgba Fade(const Rgba& color, float opacity)
{
    return color * Vec4(1, 1, 1, opacity);
}

RoundedRect MakePill(const Rect& rect)
{
    return {rect, Vec4(rect.GetSize().y)};
}

float GetKnobRadius(const PlacedElement& placed)
{
    return std::round(std::min(placed.content.GetSize().y / 2, placed.font->GetSize() * 0.55F));
}

void PaintLabel(Painting& painting, GlyphAtlas& atlas, const PlacedElement& placed, const std::string& text, float x,
                const Rgba& color)
{
    Font& font = *placed.font;
    const float baseline = std::round(placed.content.GetCenter().y + (font.GetAscent() - font.GetDescent()) / 2);
    font.Draw(painting.canvas, atlas, font.Shape(text), {x, baseline}, color);
    if (!text.empty() && !painting.canvas.GetClip().IsEmpty())
        painting.text += text + "\n";
}

void PaintTextField(Painting& painting, GlyphAtlas& atlas, const Element& element, const PlacedElement& placed,
                    Editing* editing)
{
    const Rect& area = placed.content;
    const std::string text = (editing ? editing->editor : MakeEditor(element, ToText(element.value))).GetShownText();
    painting.canvas.PushClip({{area.min.x, placed.box.min.y}, {area.max.x, placed.box.max.y}});
    if (editing)
    {
        const ShapedText& shaped = placed.font->Shape(text);
        const float width = std::max(std::round(placed.font->GetSize() / 12), 1.0F);
        const float room = std::max(area.GetSize().x - width, 0.0F);
        const float caret = std::round(shaped.FindCaret(editing->editor.GetCaret()));
        editing->scroll = std::clamp(std::min(editing->scroll, std::ceil(shaped.width) - room),
                                     std::max(caret - room, 0.0F), std::max(caret, 0.0F));
        const auto toStrip = [&](float from, float to) {
            return Rect{{from, area.min.y}, {to, area.max.y}}.Move({area.min.x - editing->scroll, 0});
        };
        const auto [first, end] = std::minmax({editing->editor.GetCaret(), editing->editor.GetAnchor()});
        for (const ShapedText::Glyph& glyph : shaped.glyphs)
            if (glyph.character >= first && glyph.character < end)
                painting.canvas.FillRect(toStrip(std::round(glyph.pen), std::round(glyph.pen + glyph.advance)),
                                         {Fade(placed.accent, 0.4F)});
        if (editing->IsCaretLit())
            painting.canvas.FillRect(toStrip(caret, caret + width), {placed.accent});
    }
    if (const std::string* hint = element.FindAttribute("placeholder"); hint && text.empty())
        PaintLabel(painting, atlas, placed, *hint, area.min.x, Fade(placed.color, 0.4F));
    else
        PaintLabel(painting, atlas, placed, text, area.min.x - (editing ? editing->scroll : 0), placed.color);
    painting.canvas.PopClip();
}

void PaintSlider(Canvas& canvas, const Element& element, const PlacedElement& placed)
{
    const Rect& area = placed.content;
    const float radius = GetKnobRadius(placed);
    const float half = std::max(std::round(radius / 4), 1.0F);
    const Vec2 knob(
        glm::mix(area.min.x + radius, area.max.x - radius, Range(element).ToFraction(ToNumber(element.value))),
        std::round(area.GetCenter().y));
    canvas.FillBox(MakePill({{knob.x, knob.y - half}, {area.max.x, knob.y + half}}), {Fade(placed.color, 0.2F)});
    canvas.FillBox(MakePill({{area.min.x, knob.y - half}, {knob.x, knob.y + half}}), {placed.accent});
    canvas.FillBox(MakePill(Rect{knob, knob}.Grow(radius)), {placed.color});
}

/// Through three points, given in ems from `center`.
void PaintStroke(Canvas& canvas, Vec2 center, float em, const std::array<Vec2, 3>& points, const Rgba& color)
{
    for (std::size_t index = 1; index < points.size(); ++index)
        canvas.DrawLine(center + points[index - 1] * em, center + points[index] * em, std::max(em / 8, 1.5F), color);
}

void PaintChoice(Painting& painting, GlyphAtlas& atlas, const Element& element, const PlacedElement& placed)
{
    const float em = placed.font->GetSize();
    const Vec2 center = placed.content.GetCenter();
    for (const float side : {-1.0F, 1.0F})
        PaintStroke(painting.canvas, center + Vec2(side * (placed.content.GetSize().x - em) / 2, 0), em,
                    {Vec2(0, -0.28F), Vec2(side * 0.28F, 0), Vec2(0, 0.28F)}, placed.accent);
    const std::optional<std::size_t> chosen = FindOption(element, element.value);
    const std::string label = chosen ? element.options[*chosen].label : ToText(element.value);
    painting.canvas.PushClip({placed.box.min + Vec2(em, 0), placed.box.max - Vec2(em, 0)});
    PaintLabel(painting, atlas, placed, label, std::round(center.x - placed.font->Shape(label).width / 2),
               placed.color);
    painting.canvas.PopClip();
}
}

Range::Range(const Element& element)
{
    const Expression& value = *element.GetNode().value;
    const bool isWhole = value.type && value.type->kind == Type::Kind::Integer;
    const Property limits = value.property ? *value.property : Property();
    min = element.GetNumber("min", std::isfinite(limits.min) ? limits.min : 0);
    max = std::max(element.GetNumber("max", std::isfinite(limits.max) ? limits.max : min + (isWhole ? 100 : 1)), min);
    step = element.GetNumber("step", isWhole ? 1 : (max - min) / 100);
}

float Range::ToFraction(double value) const
{
    const double fraction = (value - min) / (max - min);
    return fraction > 0 ? static_cast<float>(std::min(fraction, 1.0)) : 0;
}

double Range::Snap(double value) const
{
    return std::clamp(ToNumber(step > 0 ? min + std::round((value - min) / step) * step : value), min, max);
}

TextEditor MakeEditor(const Element& field, std::string_view text)
{
    constexpr double LongestField = 4096;
    const std::string* type = field.FindAttribute("type");
    return {text, static_cast<std::size_t>(std::clamp(field.GetNumber("maxlength", LongestField), 0.0, LongestField)),
            type && EqualsIgnoringCase(*type, "password")};
}

std::optional<std::size_t> FindOption(const Element& choice, const Value& value)
{
    const auto found = std::ranges::find(choice.options, ToText(value), &Element::Option::value);
    return found == choice.options.end() ? std::nullopt : std::optional<std::size_t>(found - choice.options.begin());
}

double FindSliderValue(const Element& slider, const PlacedElement& placed, float x)
{
    const Rect track = placed.content.Grow(-GetKnobRadius(placed));
    const Range range(slider);
    return range.Snap(std::lerp(range.min, range.max, (x - track.min.x) / std::max(track.GetSize().x, 1.0F)));
}

std::size_t FindCaretAt(const Editing& editing, const PlacedElement& placed, float x)
{
    x += editing.scroll - placed.content.min.x;
    const ShapedText& shaped = placed.font->Shape(editing.editor.GetShownText());
    for (const ShapedText::Glyph& glyph : shaped.glyphs)
        if (x < glyph.pen + glyph.advance || &glyph == &shaped.glyphs.back())
            return glyph.character + ((x < glyph.pen + glyph.advance / 2) == glyph.isRightToLeft ? 1 : 0);
    return 0;
}

Rect FindScrollThumb(const PlacedElement& placed, float scroll, float scale)
{
    const float width = std::max(std::round(4 * scale), 2.0F);
    const float height = placed.content.GetSize().y;
    const float length = std::min(std::max(height * height / (height + placed.scrollRange), 6 * width), height);
    const float top = placed.content.min.y + (height - length) * std::min(scroll / placed.scrollRange, 1.0F);
    return {{placed.box.max.x - 1.5F * width, top}, {placed.box.max.x - 0.5F * width, top + length}};
}

void PaintControl(Painting& painting, GlyphAtlas& atlas, const Element& element, const PlacedElement& placed,
                  Editing* editing)
{
    const Rect& area = placed.content;
    switch (element.GetNode().control)
    {
    case Control::TextField: return PaintTextField(painting, atlas, element, placed, editing);
    case Control::Slider: return PaintSlider(painting.canvas, element, placed);
    case Control::Choice: return PaintChoice(painting, atlas, element, placed);
    case Control::CheckBox:
        if (element.content.isChecked)
            PaintStroke(painting.canvas, area.GetCenter(), area.GetSize().y,
                        {Vec2(-0.26F, 0.02F), Vec2(-0.08F, 0.2F), Vec2(0.26F, -0.2F)}, placed.accent);
        return;
    case Control::Progress: {
        const float end = glm::mix(area.min.x, area.max.x, Range(element).ToFraction(ToNumber(element.value)));
        return painting.canvas.FillBox(MakePill({area.min, {end, area.max.y}}), {placed.accent});
    }
    case Control::None:
    case Control::Button: return;
    }
}
}
