#include "src/document/CssText.h"
#include "src/html/Box.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::ui
{
struct Box::FlexItem
{
    litehtml::element* element = nullptr;
    int main = 0; ///< Along the direction, with its margins.
    int cross = 0;
    double grow = 0;
    bool shrinks = false;
    bool stretches = false;
    std::string_view alignment;
};

namespace
{
/// Shares out what is left of the line, or takes back what is too much. Returns what is left then.
template <class Item>
int FlexLine(std::span<Item> line, int left)
{
    const bool grows = left > 0;
    const auto weigh = [&](const Item& item) {
        return grows ? item.grow : static_cast<double>(item.shrinks ? item.main : 0);
    };
    double weights = 0;
    for (const Item& item : line)
        weights += weigh(item);
    for (Item& item : line)
        if (const double weight = weigh(item); weight > 0)
        {
            const int share =
                std::max(static_cast<int>(std::lround(left * weight / std::max(weights, weight))), -item.main);
            weights -= weight;
            item.main += share;
            left -= share;
        }
    return left;
}

int AlignFlexItem(std::string_view alignment, int left)
{
    if (alignment == "center")
        return left / 2;
    return alignment.ends_with("end") ? left : 0;
}

/// How far justify-content moves an item.
int JustifyFlexItem(std::string_view justification, int left, int index, int count)
{
    if (justification == "space-between")
        return count > 1 ? std::max(left, 0) / (count - 1) * index : 0;
    if (justification == "space-around")
        return left / (2 * count) * (2 * index + 1);
    if (justification == "space-evenly")
        return left / (count + 1) * (index + 1);
    return AlignFlexItem(justification, left);
}
}

int Box::MeasureWidth(litehtml::element& item, int maxWidth)
{
    auto* box = dynamic_cast<Box*>(&item);
    if (box && box->widths_.contains(maxWidth))
        return box->widths_[maxWidth];
    const int width = LayOutAt(item, maxWidth, {});
    return box ? box->widths_[maxWidth] = width : width;
}

int Box::MeasureHeight(litehtml::element& item, int width)
{
    auto* box = dynamic_cast<Box*>(&item);
    const bool canRemember =
        box && (box->m_css_height.is_predefined() || box->m_css_height.units() != litehtml::css_units_percentage);
    if (canRemember && box->heights_.contains(width))
        return box->heights_[width];
    if (box && !canRemember)
        box->laidOutAt_.reset();
    LayOutAt(item, width, {width});
    return canRemember ? box->heights_[width] = item.height() : item.height();
}

std::vector<Box::FlexItem> Box::MeasureFlexItems(int width, bool isRow)
{
    std::vector<FlexItem> items;
    for (const litehtml::element::ptr& child : m_children)
    {
        if (!child->in_normal_flow() || child->get_element_position() == litehtml::element_position_fixed)
            continue;
        FlexItem item{.element = child.get(),
                      .grow = std::clamp(ParseNumber(GetOwnStyle(*child, "flex-grow")).value_or(0), 0.0, 1e6),
                      .alignment = GetOwnStyle(*child, "align-self")};
        if (item.alignment.empty() || item.alignment == "auto")
            item.alignment = GetOwnStyle(*this, "align-items");
        item.stretches = (item.alignment.empty() || item.alignment == "stretch") &&
                         (isRow ? child->get_css_height() : child->get_css_width()).is_predefined();
        item.shrinks =
            isRow ? child->get_css_width().is_predefined() : child->get_overflow() != litehtml::overflow_visible;
        (isRow ? item.main : item.cross) = MeasureWidth(*child, width);
        items.push_back(item);
    }
    return items;
}

int Box::LayOutFlexItems(int width)
{
    const bool isRow = GetOwnStyle(*this, "flex-direction") != "column";
    const std::vector<std::string_view> gaps = SplitCss(GetOwnStyle(*this, "gap"), " ");
    const auto readGap = [&](bool isAcross) {
        return gaps.empty()
                   ? 0
                   : get_document()->cvt_units(std::string(isAcross ? gaps.back() : gaps.front()).c_str(), m_font_size);
    };
    const int gap = readGap(isRow);
    const std::optional<int> height = FindStyledHeight();
    const int leastHeight = ToPixels(m_css_min_height, 0) - GetSizingExtra().y;
    const bool wraps = isRow && GetOwnStyle(*this, "flex-wrap") == "wrap";

    std::vector<FlexItem> items = MeasureFlexItems(width, isRow);
    int asked = isRow ? -gap : 0;
    for (FlexItem& item : items)
    {
        asked = isRow ? asked + gap + item.main : std::max(asked, item.cross);
        if (!isRow)
        {
            item.cross = item.stretches ? width : item.cross;
            item.main = MeasureHeight(*item.element, item.cross);
        }
        if (item.grow > 0 && (isRow || height) && !wraps && GetOwnStyle(*item.element, "-ln-basis") == "0")
            item.main = isRow ? item.element->content_margins_width() : item.element->content_margins_height();
    }

    int top = 0;
    m_pos.height = 0;
    for (auto first = items.begin(), end = first; first != items.end(); first = end)
    {
        int used = -gap;
        for (; end != items.end() && (end == first || !wraps || used + gap + end->main <= width); ++end)
            used += gap + end->main;
        const std::span line(first, end);
        const int length = isRow ? width : height.value_or(std::max(used, leastHeight));
        const int left = FlexLine(line, length - used);

        int thickness = isRow ? std::max(wraps ? 0 : leastHeight, 0) : width;
        if (isRow)
            for (FlexItem& item : line)
                thickness = std::max(thickness, item.cross = MeasureHeight(*item.element, item.main));
        if (isRow && !wraps)
            thickness = height.value_or(thickness);

        int along = 0;
        for (int index = 0; FlexItem& item : line)
        {
            item.cross = item.stretches ? thickness : item.cross;
            const glm::ivec2 size = isRow ? glm::ivec2(item.main, item.cross) : glm::ivec2(item.cross, item.main);
            const bool keepsHeight = size.y == MeasureHeight(*item.element, size.x);
            LayOutAt(*item.element, size.x, {size.x, keepsHeight ? std::nullopt : std::optional(size.y)});
            const int start = along + JustifyFlexItem(GetOwnStyle(*this, "justify-content"), left, index++,
                                                      static_cast<int>(line.size()));
            const int across = top + AlignFlexItem(item.alignment, thickness - item.cross);
            item.element->get_position().move_to((isRow ? start : across) + item.element->content_margins_left(),
                                                 (isRow ? across : start) + item.element->content_margins_top());
            item.element->apply_relative_shift(width);
            along += item.main + gap;
        }
        m_pos.height = isRow ? top + thickness : length;
        top += thickness + readGap(false);
    }
    return std::clamp(asked, 0, std::max(width, 0));
}
}
