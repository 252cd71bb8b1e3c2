#include <lantern/core/Log.h>
#include <lantern/gameplay/GameNetworkManager.h>
#include <lantern/gameplay/PlayerController.h>

namespace lantern
{
void GameNetworkManager::OnFastClock(PlayerController& player)
{
    const PlayerState* state = player.GetPlayerState();
    LogWarning("Player {} sends movement faster than the server's clock runs; the excess is ignored",
               state ? state->playerId.Get() : 0);
}
}
