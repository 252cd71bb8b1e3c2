#pragma once

#include "src/SplitScreen.h"

#include <lantern/client/GameViewportClient.h>
#include <lantern/client/detail/Workspace.h>
#include <lantern/gameplay/PlayerController.h>

namespace lantern
{
/// One for each local player, who share the screen.
inline void AddPlayerViews(GameViewportClient& viewport, const Rect& screen, std::vector<detail::WorldView>& views)
{
    const GameInstance& game = viewport.GetGameInstance();
    const std::span<LocalPlayer* const> players = game.GetLocalPlayers();
    const std::size_t count = std::max<std::size_t>(players.size(), 1);
    for (std::size_t index = 0; index < count; ++index)
    {
        const PlayerController* controller = players.empty() ? nullptr : players[index]->GetController();
        views.push_back({game.GetWorld(), controller ? controller->GetView() : CameraView{},
                         GetSplitScreenArea(index, count, screen.GetSize()).Move(screen.min), screen, &viewport});
    }
}
}
