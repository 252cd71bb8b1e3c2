#pragma once

#include "src/html/HtmlLayout.h"
#include "src/page/TextEditor.h"

/// What each kind of control looks like inside its box, and how its value relates to that.
namespace lantern::ui
{
/// Of a slider or a progress bar: from its attributes, else from its property's limits.
struct Range
{
    explicit Range(const Element& element);

    [[nodiscard]] float ToFraction(double value) const;
    /// To the nearest step within the limits.
    [[nodiscard]] double Snap(double value) const;

    double min = 0;
    double max = 1;
    double step = 0;
};

/// The text field that has the focus.
struct Editing
{
    TextEditor editor;
    float scroll = 0;
    float secondsIdle = 0;

    [[nodiscard]] bool IsCaretLit() const { return std::fmod(secondsIdle, 1.0F) < 0.6F; }
};

[[nodiscard]] TextEditor MakeEditor(const Element& field, std::string_view text);
/// The option's place, or nothing if the value is none of them.
[[nodiscard]] std::optional<std::size_t> FindOption(const Element& choice, const Value& value);
[[nodiscard]] double FindSliderValue(const Element& slider, const PlacedElement& placed, float x);
[[nodiscard]] std::size_t FindCaretAt(const Editing& editing, const PlacedElement& placed, float x);
[[nodiscard]] Rect FindScrollThumb(const PlacedElement& placed, float scroll, float scale);

/// `editing` is null for all but the field that has the focus, whose scroll follows its caret.
void PaintControl(Painting& painting, GlyphAtlas& atlas, const Element& element, const PlacedElement& placed,
                  Editing* editing);
}
