#include <lantern/gameplay/InputState.h>
#include <lantern/world/World.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
void InputState::Changes::Count(std::size_t button, bool isPress)
{
    buttons.resize(std::max(buttons.size(), button + 1));
    ++(isPress ? buttons[button].presses : buttons[button].releases);
}

void InputState::Changes::Add(const Changes& other)
{
    buttons.resize(std::max(buttons.size(), other.buttons.size()));
    for (std::size_t button = 0; button < other.buttons.size(); ++button)
    {
        buttons[button].presses += other.buttons[button].presses;
        buttons[button].releases += other.buttons[button].releases;
    }
    mouse += other.mouse;
    wheel += other.wheel;
}

void InputState::Changes::Clear()
{
    buttons.clear();
    mouse = Vec2(0);
    wheel = 0;
}

void InputState::Apply(const InputEvent& event)
{
    if (!std::isfinite(event.delta.x + event.delta.y + event.value))
        return;
    switch (event.type)
    {
    case InputEvent::Type::KeyDown: SetValue(event.key, 1); break;
    case InputEvent::Type::KeyUp: SetValue(event.key, 0); break;
    case InputEvent::Type::KeyMove: SetValue(event.key, std::clamp(event.value, 0.0F, 1.0F)); break;
    case InputEvent::Type::MouseMove: frame_.mouse += event.delta; break;
    case InputEvent::Type::MouseWheel: TurnWheel(event.delta.y); break;
    case InputEvent::Type::FocusLost: ReleaseFrom(Key::Unknown); break;
    case InputEvent::Type::GamepadLost: ReleaseFrom(Key::GamepadSouth); break;
    case InputEvent::Type::KeyRepeat:
    case InputEvent::Type::Text: break;
    }
}

void InputState::SetValue(Key key, float value)
{
    // The gap keeps a trigger that trembles at the threshold from tapping.
    constexpr float PressedFrom = 0.5F;
    constexpr float ReleasedBelow = 0.35F;
    if (Index(key) == 0)
        return;
    Held& held = keys_[Index(key)];
    held.value = value;
    const bool isDown = value >= (held.isDown ? ReleasedBelow : PressedFrom);
    if (std::exchange(held.isDown, isDown) == isDown)
        return;
    frame_.Count(Index(key), isDown);
    OnKeyChanged(key, isDown);
}

// Each whole notch is a tap, however finely a touchpad cuts it up.
void InputState::TurnWheel(float notches)
{
    constexpr float MostAtOnce = 100;
    frame_.wheel += notches;
    float whole = 0;
    partOfNotch_ = std::modf(partOfNotch_ + std::clamp(notches, -MostAtOnce, MostAtOnce), &whole);
    for (int tap = static_cast<int>(std::abs(whole)); tap > 0; --tap)
        for (const float value : {1.0F, 0.0F})
            SetValue(whole > 0 ? Key::MouseWheelUp : Key::MouseWheelDown, value);
}

void InputState::ReleaseFrom(Key first)
{
    for (std::size_t key = Index(first); key < KeyCount; ++key)
        SetValue(static_cast<Key>(key), 0);
}

void InputState::CarryToNextStep(const World& world, bool isPaused)
{
    if (std::exchange(nextStep_, world.GetStepNumber() + 1) != world.GetStepNumber() + 1)
        step_.Clear();
    world_ = world;
    if (!isPaused)
        return step_.Add(frame_);
    // A press that works a pause menu must not also make the player jump afterwards.
    for (std::size_t button = 0; button < frame_.buttons.size(); ++button)
        if (frame_.buttons[button].releases > 0)
            step_.Count(button, false);
}

bool InputState::IsInFixedStep() const
{
    return world_ && world_.Read()->IsInFixedStep();
}

const InputState::Changes& InputState::GetChanges() const
{
    static const Changes None;
    if (!IsInFixedStep())
        return frame_;
    return world_.Read()->GetStepNumber() == nextStep_ ? step_ : None;
}

InputState::Edges InputState::GetEdges(std::size_t button) const
{
    const std::vector<Edges>& buttons = GetChanges().buttons;
    return button < buttons.size() ? buttons[button] : Edges();
}

float InputState::GetValue(Key key) const
{
    const Held& held = keys_[Index(key)];
    return !held.isDown && WasPressed(key) ? 1 : held.value;
}
}
