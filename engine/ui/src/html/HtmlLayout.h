#pragma once

#include "src/Resources.h"
#include "src/document/Elements.h"
#include "src/text/Font.h"

/// The adapter: only this folder knows litehtml.
namespace lantern::ui
{
/// What :hover, :active and :focus match.
struct ElementStates
{
    int hovered = NoElement;
    int pressed = NoElement;
    int focused = NoElement;

    bool operator==(const ElementStates&) const = default;
};

struct PlacedElement
{
    int element = NoElement;
    Rect box; ///< To the outside of its border.
    Rect content;
    Rect clip;
    float scrollRange = 0;
    std::shared_ptr<Font> font;
    Rgba color{1};
    Rgba accent{1};
};

struct Painting
{
    Canvas canvas;
    std::vector<PlacedElement> placed; ///< From back to front.
    std::string text;                  ///< What shows of it, a line for each stretch.
};

struct PaintHooks
{
    FunctionRef<float(int element)> getScroll;
    /// After each element's background.
    FunctionRef<void(Painting&, const PlacedElement&)> paintContent;
};

/// Lays elements out in whole pixels, and paints them.
class HtmlLayout
{
public:
    /// `document` must outlive it.
    HtmlLayout(Resources& resources, const Document& document);
    ~HtmlLayout();
    HtmlLayout(const HtmlLayout&) = delete;
    HtmlLayout& operator=(const HtmlLayout&) = delete;

    /// Fails where that would take too long, and then nothing shows.
    [[nodiscard]] Result<> LayOut(std::span<const Element> elements, const ElementStates& states, Vec2 size,
                                  float scale);
    [[nodiscard]] Painting Paint(const PaintHooks& hooks);

private:
    struct State;
    std::unique_ptr<State> state_;
};
}
