#include "src/page/Page.h"

#include <algorithm>
#include <ranges>

namespace lantern::ui
{
bool Page::Hears(const InputEvent& event) const
{
    if (event.IsFromGamepad())
        return place_.hasEveryGamepad || place_.gamepad == event.gamepad;
    return place_.hasKeyboardAndMouse || event.type == InputEvent::Type::FocusLost;
}

bool Page::HandleInput(const InputEvent& event, Modifiers modifiers)
{
    using enum InputEvent::Type;
    const bool isButton = (event.type == KeyDown || event.type == KeyUp) && event.key == Key::MouseLeft;
    const bool isPointer = isButton || event.type == MouseMove || event.type == MouseWheel;
    if (isPointer && !resources_.host.HasPointer() && !widget_->isMenu)
        return false;
    // Several events may come in one frame, and each is meant for what the one before it has left.
    if ((event.type == KeyDown || event.type == KeyRepeat) && (isButton || widget_->isMenu || focused_ != NoElement))
        Refresh();
    if (isPointer)
    {
        const Vec2 position = event.position - place_.area.min;
        const bool isOverControl = MovePointer(std::exchange(pointer_, position) != position);
        if (event.type == MouseWheel)
            return ScrollAround(hovered_, -event.delta.y * 48 * scale_);
        if (event.type == KeyUp)
            ReleasePointer();
        return event.type == KeyDown ? PressPointer(modifiers) : isOverControl;
    }
    if (event.type == FocusLost)
        pressed_ = draggedScroller_ = NoElement;
    if (event.type == Text && editing_)
    {
        editing_->editor.Insert({&event.character, 1});
        CommitText();
        return true;
    }
    return (event.type == KeyDown || event.type == KeyRepeat) && HandleKey(event, modifiers);
}

int Page::FindElementUnderPointer() const
{
    if (pointer_)
        for (const PlacedElement& placed : painting_.placed | std::views::reverse)
            if (placed.box.Contains(*pointer_) && placed.clip.Contains(*pointer_))
                return placed.element;
    return NoElement;
}

int Page::FindControlAround(int element) const
{
    for (; element != NoElement; element = elements_[element].content.parent)
    {
        if (CanFocus(element))
            return element;
        if (elements_[element].GetNode().tag != "label")
            continue;
        // What is in the label follows it, and has it or something later as its parent.
        for (int inner = element + 1;
             std::cmp_less(inner, elements_.size()) && elements_[inner].content.parent >= element; ++inner)
            if (CanFocus(inner) && FindPlaced(inner))
                return inner;
    }
    return NoElement;
}

bool Page::MovePointer(bool hasMoved)
{
    hovered_ = FindElementUnderPointer();
    if (const PlacedElement* placed = FindPlaced(draggedScroller_); placed && placed->scrollRange > 0)
    {
        const float travel = placed->content.GetSize().y - FindScrollThumb(*placed, 0, scale_).GetSize().y;
        ScrollTo(*placed,
                 (pointer_->y - dragOffset_ - placed->content.min.y) / std::max(travel, 1.0F) * placed->scrollRange);
        return true;
    }
    if (const PlacedElement* placed = FindPlaced(pressed_))
    {
        if (elements_[pressed_].GetNode().control == Control::Slider && hasMoved)
            SetValue(pressed_, FindSliderValue(elements_[pressed_], *placed, pointer_->x));
        else if (editing_ && pressed_ == focused_ && hasMoved)
        {
            editing_->editor.MoveCaret(FindCaretAt(*editing_, *placed, pointer_->x), true);
            needsPaint_ = true;
        }
        return true;
    }
    // One highlight serves the mouse, the keys and the pad, but a stray move must not end the typing.
    const int control = FindControlAround(hovered_);
    if (hasMoved && widget_->isMenu && control != NoElement && !editing_ &&
        elements_[control].GetNode().control != Control::TextField)
        SetFocus(control, true);
    return control != NoElement;
}

bool Page::PressPointer(Modifiers modifiers)
{
    if (!widget_) // Closed by whoever heard of the focus that the pointer brought
        return true;
    for (int above = hovered_; above != NoElement; above = elements_[above].content.parent)
        if (const PlacedElement* placed = FindPlaced(above); placed && placed->scrollRange > 0)
            if (const Rect thumb = FindScrollThumb(*placed, GetScroll(above), scale_);
                pointer_->x >= thumb.min.x - 4 * scale_)
            {
                draggedScroller_ = above;
                dragOffset_ =
                    thumb.Grow(4 * scale_).Contains(*pointer_) ? pointer_->y - thumb.min.y : thumb.GetSize().y / 2;
                return MovePointer(true);
            }
    const int control = FindControlAround(hovered_);
    const bool isField = control != NoElement && elements_[control].GetNode().control == Control::TextField;
    if (widget_->isMenu ? control != NoElement : true)
        SetFocus(widget_->isMenu || isField ? control : NoElement, true);
    const PlacedElement* placed = FindPlaced(control);
    if (!placed)
        return false;
    const bool isSlider = elements_[control].GetNode().control == Control::Slider;
    if ((isField || isSlider) && hovered_ != control)
        return true;
    pressed_ = control;
    if (isSlider)
        return MovePointer(true);
    if (editing_ && isField)
    {
        editing_->editor.MoveCaret(FindCaretAt(*editing_, *placed, pointer_->x), modifiers.isShifted);
        editing_->secondsIdle = 0;
        needsPaint_ = true;
    }
    return true;
}

void Page::ReleasePointer()
{
    draggedScroller_ = NoElement;
    const int control = std::exchange(pressed_, NoElement);
    const PlacedElement* placed = FindPlaced(control);
    if (!placed || control != FindControlAround(hovered_))
        return;
    const Control kind = elements_[control].GetNode().control;
    if (kind == Control::Choice && hovered_ == control && pointer_->x < placed->box.min.x + placed->box.GetSize().x / 3)
        StepValue(control, -1);
    else if (kind != Control::TextField)
        Activate(control);
}

bool Page::HandleKey(const InputEvent& event, Modifiers modifiers)
{
    if (editing_ && editing_->editor.HandleKey(event, modifiers, resources_.host))
    {
        CommitText();
        return true;
    }
    if (!widget_->isMenu && focused_ == NoElement)
        return false;
    // While someone types, no key of the keyboard reaches the game.
    const bool wasTyping = editing_ && event.key < Key::MouseLeft;
    return (!(editing_ && event.key == Key::Space) &&
            Navigate(event.key, event.type == InputEvent::Type::KeyRepeat, modifiers)) ||
           wasTyping;
}

bool Page::Navigate(Key key, bool isRepeat, Modifiers modifiers)
{
    switch (key)
    {
    case Key::Tab: CycleFocus(!modifiers.isShifted); return true;
    case Key::UpArrow:
    case Key::GamepadUp: MoveFocus({0, -1}); return true;
    case Key::DownArrow:
    case Key::GamepadDown: MoveFocus({0, 1}); return true;
    case Key::LeftArrow:
    case Key::GamepadLeft:
    case Key::RightArrow:
    case Key::GamepadRight:
        if (const int direction = key == Key::LeftArrow || key == Key::GamepadLeft ? -1 : 1;
            !StepValue(focused_, direction))
            MoveFocus(Vec2(direction, 0));
        return true;
    case Key::PageUp:
    case Key::PageDown:
        for (const PlacedElement& placed : painting_.placed)
            if (placed.scrollRange > 0 &&
                ScrollAround(placed.element, placed.content.GetSize().y * (key == Key::PageUp ? -0.9F : 0.9F)))
                break;
        return true;
    case Key::Enter:
    case Key::NumpadEnter:
    case Key::Space:
    case Key::GamepadSouth:
        if (!isRepeat && focused_ != NoElement)
            Activate(focused_);
        return true;
    case Key::Escape:
    case Key::GamepadEast:
        if (!isRepeat)
            widget_->isMenu ? widget_->OnBack() : SetFocus(NoElement, false);
        return true;
    default: return false;
    }
}
}
