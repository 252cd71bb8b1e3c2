#include "src/html/Box.h"

#include <algorithm>

namespace lantern::ui
{
namespace
{
bool IsOutOfFlow(const litehtml::element& element)
{
    const litehtml::element_position position = element.get_element_position();
    return position == litehtml::element_position_absolute || position == litehtml::element_position_fixed;
}

bool IsPercentage(const litehtml::css_length& length)
{
    return !length.is_predefined() && length.units() == litehtml::css_units_percentage;
}
}

void Box::parse_styles(bool /*isAgain*/)
{
    html_tag::parse_styles(true);
    if (isFlexItem_ && (m_display == litehtml::display_inline || m_display == litehtml::display_inline_block))
        m_display = litehtml::display_block;
    if (m_display == litehtml::display_table)
    {
        const bool collapses = GetOwnStyle(*this, "border-collapse") == "collapse";
        m_border_collapse = collapses ? litehtml::border_collapse_collapse : litehtml::border_collapse_separate;
        m_border_spacing_x = m_border_spacing_y =
            collapses ? 0 : get_document()->cvt_units(get_style_property("border-spacing", false, "0"), m_font_size);
    }
    // CSS gives a border without a colour that of the text, and litehtml black.
    for (const auto& [property, side] : {std::pair("border-top-color", &m_css_borders.top),
                                         {"border-right-color", &m_css_borders.right},
                                         {"border-bottom-color", &m_css_borders.bottom},
                                         {"border-left-color", &m_css_borders.left}})
        if (side->style != litehtml::border_style_none && GetOwnStyle(*this, property).empty())
            side->color = get_color("color", true);
    if (const char* source = get_attr("src", ""); m_tag == "img" && *source != 0)
        image_ = container_.GetImage(source);
    isFlex_ = GetOwnStyle(*this, "-ln-flex") == "yes";
    effects_ = Effects::Read(*this, container_.effects);
    PrepareChildren();

    const Effects* outer = std::exchange(container_.effects, &effects_);
    for (const litehtml::element::ptr& child : m_children)
        child->parse_styles(false);
    container_.effects = outer;
}

void Box::PrepareChildren()
{
    // litehtml would count a last space into the width of a box that fits its content.
    const bool keepsSpaces =
        m_white_space != litehtml::white_space_normal && m_white_space != litehtml::white_space_nowrap;
    if (m_display != litehtml::display_inline && !keepsSpaces)
        while (!m_children.empty() && m_children.back()->is_space())
            m_children.pop_back();
    if (!isFlex_)
        return;
    std::shared_ptr<Box> textItem;
    for (const litehtml::element::ptr& child : std::exchange(m_children, {}))
    {
        auto* box = dynamic_cast<Box*>(child.get());
        if (box || (dynamic_cast<html_tag*>(child.get()) && !GetOwnStyle(*child, "display").empty()))
        {
            if (box)
                box->isFlexItem_ = true;
            m_children.push_back(child);
            textItem = nullptr;
            continue;
        }
        if (!textItem && child->is_space())
            continue;
        if (!textItem)
        {
            appendChild(textItem = std::make_shared<Box>(get_document(), container_, NoElement));
            textItem->isFlexItem_ = true;
        }
        textItem->appendChild(child);
    }
}

int Box::ToPixels(litehtml::css_length length, int whole) const
{
    return get_document()->cvt_units(length, m_font_size, whole);
}

glm::ivec2 Box::GetSizingExtra() const
{
    if (m_box_sizing == litehtml::box_sizing_content_box)
        return {0, 0};
    return {m_padding.width() + m_borders.width(), m_padding.height() + m_borders.height()};
}

std::optional<int> Box::FindStyledHeight() const
{
    if (settled_.height)
        return std::max(*settled_.height - content_margins_height(), 0);
    int whole = 0;
    if (!have_parent())
        return static_cast<int>(container_.size.y);
    if (m_css_height.is_predefined() || (IsPercentage(m_css_height) && !parent()->get_predefined_height(whole)))
        return std::nullopt;
    return std::max(ToPixels(m_css_height, whole) - GetSizingExtra().y, 0);
}

bool Box::get_predefined_height(int& height) const
{
    const std::optional<int> known = FindStyledHeight().or_else([this] { return imageHeight_; });
    height = known.value_or(m_pos.height);
    return known.has_value();
}

std::optional<int> Box::FindContentWidth(int maxWidth) const
{
    if (settled_.width)
        return *settled_.width - content_margins_width();
    // litehtml would take a percentage of the parent's CSS width, and not of the room that the parent really has.
    if (!m_css_width.is_predefined())
        return ToPixels(m_css_width, maxWidth) - GetSizingExtra().x;
    if (!image_)
        return std::nullopt;
    const Vec2 size(image_->size);
    const std::optional<int> height = FindStyledHeight();
    return static_cast<int>(std::lround(size.x * (height ? static_cast<float>(*height) / size.y : container_.scale)));
}

int Box::render(int x, int y, int maxWidth, bool isSecondPass)
{
    hasPlacedItems_ = false;
    laidOutAt_.reset();
    if (++container_.work > Container::MaxWork)
        return 0;
    if (isRendering_)
        return html_tag::render(x, y, maxWidth, isSecondPass);

    calc_outlines(maxWidth);
    const litehtml::css_length styledWidth = m_css_width;
    if (const std::optional<int> width = FindContentWidth(maxWidth))
    {
        m_css_width.set_value(static_cast<float>(std::max(*width, 0) + GetSizingExtra().x), litehtml::css_units_px);
        if (image_)
            imageHeight_ = static_cast<int>(std::int64_t{std::max(*width, 0)} * image_->size.y / image_->size.x);
    }
    isRendering_ = true;
    int width = html_tag::render(x, y, maxWidth, isSecondPass);
    if (!m_css_max_height.is_predefined())
        if (const int limit = ToPixels(m_css_max_height, static_cast<int>(container_.size.y)) - GetSizingExtra().y;
            m_pos.height > limit)
        {
            const std::optional<int> earlier = std::exchange(settled_.height, limit + content_margins_height());
            render(x, y, maxWidth, isSecondPass);
            settled_.height = earlier;
        }
    isRendering_ = false;
    // Content that overflows a given width does not widen the box.
    if (!m_css_width.is_predefined() && m_display != litehtml::display_table_cell)
        width = this->width();
    m_css_width = styledWidth;
    return width;
}

int Box::LayOutAt(litehtml::element& element, int maxWidth, const Size& size)
{
    auto* box = dynamic_cast<Box*>(&element);
    if (box && size.width && box->laidOutAt_ == size)
        return *size.width;
    if (box)
        box->settled_ = size;
    const int asked = element.render(0, 0, size.width.value_or(maxWidth));
    if (box)
        box->laidOutAt_ = std::exchange(box->settled_, {});
    else
    {
        litehtml::position& content = element.get_position();
        content.width = size.width.value_or(element.width()) - element.content_margins_width();
        content.height = size.height.value_or(element.height()) - element.content_margins_height();
    }
    return size.width.value_or(asked);
}

int Box::place_element(const litehtml::element::ptr& child, int maxWidth)
{
    // Those are laid out once their containing block is.
    if (IsOutOfFlow(*child) && child->get_display() != litehtml::display_inline_text)
    {
        child->get_position() = {0, m_boxes.empty() ? 0 : m_boxes.back()->bottom(), 0, 0};
        return 0;
    }
    if (!isFlex_)
        return html_tag::place_element(child, maxWidth);
    return std::exchange(hasPlacedItems_, true) ? 0 : LayOutFlexItems(maxWidth);
}

void Box::render_positioned(litehtml::render_type type)
{
    for (const litehtml::element::ptr& each : m_positioned)
    {
        if (!each->is_visible() && each->get_display() == litehtml::display_none)
            continue;
        if (IsOutOfFlow(*each) && each->get_display() != litehtml::display_inline_text)
            PlaceAbsolutely(*each);
        each->render_positioned(type);
    }
    std::ranges::stable_sort(m_positioned, {}, &litehtml::element::get_zindex);
}

void Box::PlaceAbsolutely(litehtml::element& element)
{
    // The containing block, from the corner of the content of the element's parent.
    glm::ivec2 corner(0);
    glm::ivec2 room(container_.size);
    if (element.get_element_position() == litehtml::element_position_absolute)
    {
        corner = {-m_padding.left, -m_padding.top};
        room = {m_pos.width + m_padding.width(), m_pos.height + m_padding.height()};
        for (litehtml::element::ptr above = element.parent(); above.get() != this; above = above->parent())
            corner -= glm::ivec2(above->get_position().x, above->get_position().y);
    }
    const auto read = [&](litehtml::css_length length, int axis) -> std::optional<int> {
        if (length.is_predefined())
            return std::nullopt;
        return get_document()->cvt_units(length, element.get_font_size(), room[axis]);
    };
    const std::array starts{read(element.get_css_left(), 0), read(element.get_css_top(), 1)};
    const std::array ends{read(element.get_css_right(), 0), read(element.get_css_bottom(), 1)};
    const auto between = [&](int axis) { return room[axis] - starts[axis].value_or(0) - ends[axis].value_or(0); };
    const glm::ivec2 inFlow(element.get_position().x, element.get_position().y);

    auto* box = dynamic_cast<Box*>(&element);
    Size size;
    element.calc_outlines(room.x);
    if (starts[0] && ends[0] && element.get_css_width().is_predefined())
        size.width = between(0);
    if (starts[1] && ends[1] && element.get_css_height().is_predefined())
        size.height = between(1);
    else if (IsPercentage(element.get_css_height()))
        size.height = element.get_css_height().calc_percent(room.y) + element.content_margins_height() -
                      (box ? box->GetSizingExtra().y : 0);
    LayOutAt(element, element.get_css_width().is_predefined() ? between(0) : room.x, size);

    const litehtml::margins margins = element.get_margins();
    const std::array isCentered{GetOwnStyle(element, "margin-left") == "auto",
                                GetOwnStyle(element, "margin-top") == "auto"};
    const glm::ivec2 outer(element.width(), element.height());
    glm::ivec2 place = inFlow;
    for (int axis = 0; axis < 2; ++axis)
        if (starts[axis])
            place[axis] =
                corner[axis] + *starts[axis] + (ends[axis] && isCentered[axis] ? (between(axis) - outer[axis]) / 2 : 0);
        else if (ends[axis])
            place[axis] = corner[axis] + room[axis] - *ends[axis] - outer[axis];
    element.get_position().move_to(place.x + margins.left + element.border_left() + element.padding_left(),
                                   place.y + margins.top + element.border_top() + element.padding_top());
}
}
