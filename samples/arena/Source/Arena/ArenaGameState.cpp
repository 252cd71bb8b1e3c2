#include "ArenaGameState.h"

#include "BestScore.h"
#include "Controllers.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/gameplay/Pawn.h>
#include <lantern/world/World.h>

#include <algorithm>

using namespace lantern;

void ArenaGameState::HandleMatchHasEnded()
{
    // The last points may reach a client just after the whistle does.
    if (HasAuthority())
        ShowResult();
    else
        GetWorld().GetTimers().SetTimer(*this, 1, [this] { ShowResult(); });
}

void ArenaGameState::ShowResult()
{
    if (GetPlayers().empty())
        return;
    const PlayerState& leader =
        **std::ranges::max_element(GetPlayers(), {}, [](const PlayerState* each) { return each->score.Get(); });
    LogInfo("The time is up: {}", DescribeScores());
    GetWorld().ForEach<ArenaPlayerController>([&](ArenaPlayerController& player) {
        if (!player.GetLocalPlayer())
            return;
        player.SetViewTarget(leader.GetPawn(), {.seconds = 1.5F});
        if (!player.isOnAutoplay)
            BestScore::Of(*this).Offer(player.GetPlayerState()->score);
    });
}

std::string ArenaGameState::DescribeScores() const
{
    std::vector<std::string> scores;
    for (const PlayerState* player : GetPlayers())
        scores.push_back(Format("{}: {}", player->playerName, player->score));
    return Join(scores, ", ");
}
