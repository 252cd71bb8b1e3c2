#include "src/KeyState.h"

namespace lantern::ui
{
namespace
{
Key ToPadDirection(Key key)
{
    switch (key)
    {
    case Key::GamepadLeftStickUp: return Key::GamepadUp;
    case Key::GamepadLeftStickDown: return Key::GamepadDown;
    case Key::GamepadLeftStickLeft: return Key::GamepadLeft;
    case Key::GamepadLeftStickRight: return Key::GamepadRight;
    default: return key >= Key::GamepadUp && key <= Key::GamepadRight ? key : Key::Unknown;
    }
}
}

std::optional<InputEvent> KeyState::Follow(const InputEvent& event)
{
    using enum InputEvent::Type;
    constexpr float FirstRepeatSeconds = 0.4F;
    if (event.type == FocusLost)
        *this = {};
    if (event.type == GamepadLost)
    {
        std::erase_if(
            down_, [&](const auto& each) { return each.first >= Key::GamepadSouth && each.second == event.gamepad; });
        repeating_.reset();
    }
    const std::pair key(event.key, event.gamepad);
    const Key direction = ToPadDirection(event.key);
    if (event.type == KeyUp || (event.type == KeyMove && event.value < 0.35F))
    {
        if (down_.erase(key) > 0 && repeating_ && repeating_->key == direction)
            repeating_.reset();
        return std::nullopt;
    }
    const bool isPress = event.type == KeyDown || (event.type == KeyMove && event.value > 0.6F);
    if (!isPress || !down_.insert(key).second || direction == Key::Unknown)
        return std::nullopt;
    repeating_ = {.type = KeyRepeat, .key = direction, .gamepad = event.gamepad};
    untilRepeat_ = FirstRepeatSeconds;
    return event.type == KeyMove ? std::optional(InputEvent{.key = direction, .gamepad = event.gamepad}) : std::nullopt;
}

std::optional<InputEvent> KeyState::Advance(float dt)
{
    constexpr float RepeatSeconds = 0.1F;
    untilRepeat_ -= dt;
    if (untilRepeat_ > 0)
        return std::nullopt;
    untilRepeat_ = RepeatSeconds;
    return repeating_;
}

Modifiers KeyState::GetModifiers() const
{
    const auto isDown = [this](Key key) { return down_.contains({key, 0}); };
    return {isDown(Key::LeftShift) || isDown(Key::RightShift), isDown(Key::LeftControl) || isDown(Key::RightControl)};
}
}
