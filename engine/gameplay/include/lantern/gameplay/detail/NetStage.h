#pragma once

#include <lantern/gameplay/GameInstance.h>

namespace lantern
{
/// The framework's part in a networked frame, which the engine drives.
class GAMEPLAY_API NetStage
{
public:
    /// On a client, before new copies begin play: ties them to the player and each other, and begins the world's play.
    static void Welcome(GameInstance& game);
    /// On a client, at the end of a frame.
    static void SendControl(const GameInstance& game);
    /// On a server: a pawn does not run on for ever when its player falls silent.
    static void StopIfSilent(PlayerController& player);
    /// In any net mode.
    static void FindReadyPlayers(GameInstance& game, FunctionRef<void(LocalPlayer&)> onReady);
};
}
