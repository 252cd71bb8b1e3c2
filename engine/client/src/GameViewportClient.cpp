#include <lantern/client/GameViewportClient.h>

namespace lantern
{
void GameViewportClient::RouteInput(const InputEvent& event)
{
    const bool isRelease = event.type == InputEvent::Type::KeyUp || event.type == InputEvent::Type::FocusLost;
    if (OnInput(event) && !isRelease)
        return;
    const std::span<LocalPlayer* const> players = GetGameInstance().GetLocalPlayers();
    if (FollowCapture(event) && !players.empty())
        players.front()->GetInput().Apply(event);
}

bool GameViewportClient::FollowCapture(const InputEvent& event)
{
    const bool isPress = event.type == InputEvent::Type::KeyDown;
    if (event.type == InputEvent::Type::FocusLost || (isPress && event.key == Key::Escape))
        isMouseCaptured_ = false;
    if (!wantsMouse_ || isMouseCaptured_)
        return true;
    isMouseCaptured_ = isPress && event.key >= Key::MouseLeft;
    return !isMouseCaptured_ && event.type != InputEvent::Type::MouseMove && event.type != InputEvent::Type::MouseWheel;
}
}
