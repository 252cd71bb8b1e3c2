#include "src/page/Page.h"

#include <algorithm>

namespace lantern::ui
{
bool Page::CanFocus(int element) const
{
    const Control control = element == NoElement ? Control::None : elements_[element].GetNode().control;
    return control != Control::None && control != Control::Progress && !elements_[element].content.isDisabled;
}

std::vector<int> Page::ListFocusable() const
{
    std::vector<int> found;
    for (const PlacedElement& placed : painting_.placed)
        if (CanFocus(placed.element))
            found.push_back(placed.element);
    std::ranges::sort(found);
    return found;
}

void Page::SettleFocus()
{
    if (focused_ != NoElement && (!CanFocus(focused_) || !FindPlaced(focused_)))
        SetFocus(NoElement, false);
    if (requestedFocus_.empty() && (focused_ != NoElement || !widget_->isMenu))
        return;
    const std::vector<int> focusable = ListFocusable();
    auto chosen = std::ranges::find_if(focusable, [this](int element) {
        const std::string* id = elements_[element].FindAttribute("id");
        return id && *id == requestedFocus_;
    });
    if (chosen != focusable.end())
        requestedFocus_.clear();
    else if (focused_ != NoElement || !widget_->isMenu || focusable.empty())
        return;
    else
    {
        chosen = std::ranges::find_if(focusable,
                                      [this](int element) { return elements_[element].FindAttribute("autofocus"); });
        chosen = chosen == focusable.end() ? focusable.begin() : chosen;
    }
    SetFocus(*chosen, false);
    ScrollIntoView(*chosen);
}

void Page::SetFocus(int element, bool isByPlayer)
{
    if (std::exchange(focused_, element) == element)
        return;
    editing_.reset();
    needsPaint_ = true;
    if (element == NoElement)
        return;
    if (elements_[element].GetNode().control == Control::TextField)
        editing_ = {MakeEditor(elements_[element], ToText(ReadValueOf(element)))};
    if (isByPlayer)
    {
        requestedFocus_.clear();
        resources_.onFeedback.Broadcast(WidgetFeedback::Focused);
    }
}

void Page::CycleFocus(bool isForwards)
{
    std::vector<int> focusable = ListFocusable();
    if (focusable.empty())
        return;
    if (!isForwards)
        std::ranges::reverse(focusable);
    const auto present = std::ranges::find(focusable, focused_);
    SetFocus(focusable.end() - present > 1 ? *std::next(present) : focusable.front(), true);
    ScrollIntoView(focused_);
}

void Page::MoveFocus(Vec2 direction)
{
    const PlacedElement* from = FindPlaced(focused_);
    const int axis = direction.x != 0 ? 0 : 1;
    int best = NoElement;
    float leastCost = std::numeric_limits<float>::max();
    for (const PlacedElement& to : painting_.placed)
    {
        if (!from || !CanFocus(to.element) || to.element == focused_)
            continue;
        const Vec2 gaps = glm::max(to.box.min - from->box.max, from->box.min - to.box.max);
        const Vec2 way = to.box.GetCenter() - from->box.GetCenter();
        if (way[axis] * direction[axis] <= 0 ||
            gaps[axis] < -std::min(to.box.GetSize()[axis], from->box.GetSize()[axis]) / 2)
            continue;
        // What lies straight ahead wins over what is nearer but aside, and a list is walked to its end before it is
        // left.
        const float cost = gaps[axis] + 2 * std::max(gaps[1 - axis], 0.0F) + 0.01F * std::abs(way[1 - axis]) +
                           (to.clip != from->clip && !to.clip.Contains(to.box.GetCenter()) ? 1e6F : 0) +
                           (to.clip != from->clip && axis == 1 ? 1e4F : 0);
        if (cost < leastCost)
            std::tie(best, leastCost) = std::pair(to.element, cost);
    }
    if (best != NoElement)
    {
        SetFocus(best, true);
        return ScrollIntoView(best);
    }
    // With nowhere to go, text that overflows scrolls, and otherwise the focus starts from the other end.
    if (axis == 0)
        return;
    for (const PlacedElement& placed : painting_.placed)
        if (placed.scrollRange > 0 && ScrollAround(placed.element, direction.y * 48 * scale_))
            return;
    if (const std::vector<int> focusable = ListFocusable(); !focusable.empty())
    {
        SetFocus(direction.y > 0 ? focusable.front() : focusable.back(), true);
        ScrollIntoView(focused_);
    }
}

void Page::ScrollTo(const PlacedElement& placed, float scroll)
{
    scrolls_[elements_[placed.element].key] = std::clamp(std::round(scroll), 0.0F, placed.scrollRange);
    needsPaint_ = true;
}

void Page::ScrollIntoView(int element)
{
    const PlacedElement* target = FindPlaced(element);
    Rect box = target ? target->box : Rect();
    for (int above = elements_[element].content.parent; target && above != NoElement;
         above = elements_[above].content.parent)
        if (const PlacedElement* placed = FindPlaced(above); placed && placed->scrollRange > 0)
        {
            const float shift =
                std::min(std::max(box.max.y - placed->content.max.y, 0.0F), box.min.y - placed->content.min.y);
            ScrollTo(*placed, std::min(GetScroll(above), placed->scrollRange) + shift);
            box = box.Move({0, -shift});
        }
}

bool Page::ScrollAround(int element, float pixels)
{
    for (; element != NoElement; element = elements_[element].content.parent)
        if (const PlacedElement* placed = FindPlaced(element); placed && placed->scrollRange > 0)
        {
            const float before = std::min(GetScroll(element), placed->scrollRange);
            ScrollTo(*placed, before + pixels);
            if (GetScroll(element) != before)
                return true;
        }
    return false;
}
}
