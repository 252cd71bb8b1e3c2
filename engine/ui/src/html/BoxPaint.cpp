#include "src/html/Box.h"

#include <algorithm>

namespace lantern::ui
{
void Box::get_inline_boxes(litehtml::position::vector& boxes)
{
    if (m_display != litehtml::display_table_row)
        return html_tag::get_inline_boxes(boxes);
    for (const litehtml::element::ptr& cell : m_children)
        if (cell->get_display() == litehtml::display_table_cell)
            boxes.emplace_back(cell->left(), cell->top(), cell->width(), cell->height());
}

float Box::GetScrollRange() const
{
    if (m_overflow != litehtml::overflow_auto && m_overflow != litehtml::overflow_scroll)
        return 0;
    int bottom = m_pos.height;
    for (const litehtml::element::ptr& child : m_children)
        if (child->is_visible())
            bottom = std::max(bottom, child->bottom());
    return static_cast<float>(bottom - m_pos.height);
}

void Box::PaintOwnBackground(const RoundedRect& box)
{
    Canvas& canvas = container_.painting->canvas;
    for (const Shadow& shadow : effects_.boxShadows)
        canvas.DrawShadow(box, shadow.offset, shadow.blur, shadow.spread, shadow.color);
    container_.isColorPainted = effects_.gradient.has_value();
    if (!effects_.gradient)
        return;
    canvas.FillBox(box, {ToRgba(m_bg.m_color)});
    canvas.FillBox(box, effects_.gradient->MakeFill(box.rect, container_.resources.textures));
}

void Box::draw_background(litehtml::uint_ptr target, int x, int y, const litehtml::position* clip)
{
    container_.FlushText();
    Painting& painting = *container_.painting;
    const float outerOpacity = std::exchange(painting.canvas.opacity, effects_.opacity);
    litehtml::position border = m_pos;
    border += m_padding;
    border += m_borders;
    PlacedElement placed{
        element_,         ToRect(border).Move(Vec2(x, y)), ToRect(m_pos).Move(Vec2(x, y)), painting.canvas.GetClip(),
        GetScrollRange(), container_.GetFont(m_font).font};
    const Vec4 radii = ToRadii(m_css_borders.radius.calc_percents(border.width, border.height));
    if (m_display == litehtml::display_inline || m_display == litehtml::display_table_row)
    {
        litehtml::position::vector pieces;
        get_inline_boxes(pieces);
        Rect all = pieces.empty() ? Rect() : ToRect(pieces.front());
        for (const litehtml::position& piece : pieces)
            all = {glm::min(all.min, ToRect(piece).min), glm::max(all.max, ToRect(piece).max)};
        placed.box = placed.content = all.Move(Vec2(x, y));
    }
    else
        PaintOwnBackground({placed.box, radii});
    html_tag::draw_background(target, x, y, clip);
    container_.isColorPainted = false;

    if (const Vec2 size = placed.content.GetSize(); image_ && !placed.content.IsEmpty())
        painting.canvas.FillBox(
            {placed.content, radii},
            {.texture = image_, .toUv = {Vec2(1 / size.x, 0), Vec2(0, 1 / size.y), -placed.content.min / size}});
    if (element_ != NoElement)
    {
        placed.color = ToRgba(get_color("color", true));
        placed.accent = ToRgba(get_color("accent-color", true));
        container_.hooks->paintContent(painting, placed);
        painting.placed.push_back(std::move(placed));
    }
    painting.canvas.opacity = outerOpacity;
}

void Box::draw_children(litehtml::uint_ptr target, int x, int y, const litehtml::position* clip,
                        litehtml::draw_flag flag, int zIndex)
{
    if (m_children.empty())
        return;
    container_.FlushText();
    Canvas& canvas = container_.painting->canvas;
    const float outerOpacity = std::exchange(canvas.opacity, effects_.opacity);
    const Effects* outerEffects = std::exchange(container_.effects, &effects_);
    const float outerEllipsis = container_.ellipsisAt;
    if (m_display != litehtml::display_inline && element_ != NoElement)
        container_.ellipsisAt = GetOwnStyle(*this, "text-overflow") == "ellipsis"
                                    ? static_cast<float>(x + m_pos.right())
                                    : std::numeric_limits<float>::infinity();
    // CSS clips outside the padding, and litehtml inside it.
    const litehtml::overflow overflow = m_overflow;
    litehtml::position visible = m_pos;
    visible += m_padding;
    if (overflow != litehtml::overflow_visible)
        canvas.PushClip(ToRect(visible).Move(Vec2(x, y)));
    if (const float range = GetScrollRange(); range > 0 && element_ != NoElement)
        y -= static_cast<int>(std::min(container_.hooks->getScroll(element_), range));
    m_overflow = litehtml::overflow_visible;
    html_tag::draw_children(target, x, y, clip, flag, zIndex);
    container_.FlushText();
    m_overflow = overflow;
    if (overflow != litehtml::overflow_visible)
        canvas.PopClip();

    container_.ellipsisAt = outerEllipsis;
    container_.effects = outerEffects;
    canvas.opacity = outerOpacity;
}
}
