#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/detail/InputStage.h>

#include <algorithm>

namespace lantern
{
void InputLayers::Insert(Layer layer)
{
    RemoveOwned({});
    const auto below =
        std::ranges::find_if(layers_, [&](const auto& each) { return each->priority <= layer.priority; });
    layers_.insert(below, std::make_shared<Layer>(std::move(layer)));
}

void InputLayers::RemoveOwned(LifetimeId owner)
{
    // An event that is on its way holds a copy of the list, and must not reach them either.
    for (const std::shared_ptr<Layer>& layer : layers_)
        if (layer->owner == owner)
            layer->owner = {};
    std::erase_if(layers_, [](const auto& each) { return !each->owner.IsAlive(); });
}

std::optional<InputEvent> InputLayers::Filter(InputEvent event)
{
    for (const std::shared_ptr<Layer>& layer : std::vector(layers_))
    {
        if (!layer->owner.IsAlive() || !layer->takes(event) || event.IsRelease())
            continue;
        if (event.type != InputEvent::Type::KeyMove)
            return std::nullopt;
        // For those below, a stick that was taken is at rest, and not wherever they last saw it.
        event.value = 0;
    }
    return event;
}

void GameInstance::RouteInput(const InputEvent& event)
{
    detail::CheckNotInParallelTick("route input");
    const std::optional<InputEvent> passed = inputLayers_.Filter(event);
    if (!passed)
        return;
    for (LocalPlayer* player : localPlayers_)
    {
        const InputDevices& devices = player->GetInput().GetDevices();
        if (event.type == InputEvent::Type::FocusLost ||
            (event.IsFromGamepad() ? devices.gamepad == event.gamepad : devices.hasKeyboardAndMouse))
            player->GetInput().Apply(*passed);
    }
}

void detail::InputStage::Run(const GameInstance& game)
{
    // An action may add or remove a player.
    std::array<Handle<LocalPlayer>, GameInstance::MaxLocalPlayers> players;
    std::ranges::copy(game.GetLocalPlayers(), players.begin());
    for (const Handle<LocalPlayer>& player : players)
        if (player && game.GetWorld())
            player->GetInput().BeginFrame(*player, *game.GetWorld());
}
}
