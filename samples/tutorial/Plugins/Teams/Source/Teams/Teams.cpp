#include "Teams.h"

#include <lantern/world/World.h>

using namespace lantern;

void TeamGameMode::PostLogin(PlayerController& player)
{
    auto* joining = Cast<TeamPlayerState>(player.GetPlayerState());
    int redsLead = 0;
    for (const TeamPlayerState* other : GetWorld().FindActors<TeamPlayerState>())
        if (other != joining)
            redsLead += other->team == Team::Red ? 1 : -1;
    joining->team = redsLead > 0 ? Team::Blue : Team::Red;
    player.startTag = redsLead > 0 ? "Blue" : "Red";
}

std::optional<Team> GetTeam(const Pawn& pawn)
{
    const auto* player = Cast<TeamPlayerState>(pawn.GetPlayerState());
    return player ? std::optional(player->team.Get()) : std::nullopt;
}
