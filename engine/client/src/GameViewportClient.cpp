#include "src/Variables.h"

#include <lantern/client/GameViewportClient.h>
#include <lantern/core/Config.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/detail/Replay.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/ObjectHeap.h>

namespace lantern
{
Result<GameViewportClient*> GameViewportClient::Create(GameInstance& game, ObjectHeap& heap, glm::uvec2 size)
{
    const Services& services = game.GetServices();
    const Class* type = &ClassOf<GameViewportClient>();
    if (const Config::Entry* entry = services.Get<Config>().Find("Window.ViewportClass");
        entry && detail::GetReplayScreen(GetEngine(game)) != detail::ReplayScreen::Added)
    {
        const Result<const Class*> named = services.Get<ClassRegistry>().Resolve(entry->value, *type);
        if (!named)
            return InContext(entry->origin, named.error());
        type = *named;
    }
    auto& viewport = static_cast<GameViewportClient&>(heap.Create(*type));
    viewport.game_ = game;
    viewport.size_ = size;
    viewport.SetWantsMouse(services.Get<Console>().Get(variables::CaptureMouse));
    game.GetInputLayers().Add(viewport, InputLayers::Viewport,
                              [&viewport](const InputEvent& event) { return viewport.TakeInput(event); });
    return &viewport;
}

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
