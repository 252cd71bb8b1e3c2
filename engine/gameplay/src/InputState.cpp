#include <lantern/gameplay/InputState.h>

namespace lantern
{
void InputState::Apply(const InputEvent& event)
{
    const std::size_t key = Index(event.key);
    switch (event.type)
    {
    case InputEvent::Type::KeyDown:
        pressed_[key] = pressed_[key] || !down_[key];
        down_[key] = true;
        break;
    case InputEvent::Type::KeyUp:
        released_[key] = released_[key] || down_[key];
        down_[key] = false;
        break;
    case InputEvent::Type::MouseMove: mouseDelta_ += event.delta; break;
    case InputEvent::Type::MouseWheel: wheelDelta_ += event.delta.y; break;
    case InputEvent::Type::FocusLost:
        released_ |= down_;
        down_.reset();
        break;
    }
}

void InputState::EndFrame()
{
    pressed_.reset();
    released_.reset();
    mouseDelta_ = Vec2(0);
    wheelDelta_ = 0;
}
}
