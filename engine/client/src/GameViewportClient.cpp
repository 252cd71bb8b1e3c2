#include <lantern/client/GameViewportClient.h>

namespace lantern
{
bool GameViewportClient::TakeInput(const InputEvent& event)
{
    return (OnInput(event) && !event.IsRelease()) || !FollowCapture(event);
}

void GameViewportClient::LendMouse(bool isLent)
{
    // Whoever closes a menu means to play on, also after a loss of focus.
    if (std::exchange(isMouseLent_, isLent) && !isLent)
        isMouseCaptured_ = wantsMouse_;
}

bool GameViewportClient::FollowCapture(const InputEvent& event)
{
    const bool isPress = event.type == InputEvent::Type::KeyDown;
    if (event.type == InputEvent::Type::FocusLost || (isPress && event.key == Key::Escape))
        isMouseCaptured_ = false;
    if (!wantsMouse_ || isMouseCaptured_)
        return true;
    isMouseCaptured_ = isPress && event.key >= Key::MouseLeft && event.key <= Key::MouseForward;
    return !isMouseCaptured_ && event.type != InputEvent::Type::MouseMove && event.type != InputEvent::Type::MouseWheel;
}
}
