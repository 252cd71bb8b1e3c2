#include "Screens/MatchFeed.h"

#include "ArenaGameMode.h"
#include "Runner.h"

#include <lantern/gameplay/PlayerState.h>

using namespace lantern;

namespace
{
constexpr float FeedSeconds = 5;
constexpr std::size_t MaxFeedLines = 5;
/// Those who were there first take a moment to reach a client, and are no news.
constexpr float SettlingSeconds = 1;

/// 0 while the lead is shared.
int FindSoleLeader(const GameStateBase& game)
{
    int leader = 0;
    int best = 0;
    for (const PlayerState* player : game.GetPlayers())
        if (const int score = player->score; score >= best)
            leader = std::exchange(best, score) < score ? player->playerId.Get() : 0;
    return leader;
}
}

void MatchFeed::Follow(const GameStateBase& game, float dt, std::vector<FeedLine>& lines)
{
    age_ += dt;
    for (FeedLine& line : lines)
        line.secondsLeft -= dt;
    std::erase_if(lines, [](const FeedLine& line) { return line.secondsLeft <= 0; });
    const auto tell = [&](const Known& player, const char* deed) {
        if (age_ > SettlingSeconds)
            lines.push_back({player.who.name, player.who.color, deed, FeedSeconds});
    };

    std::map<int, Known> earlier = std::exchange(players_, {});
    for (const PlayerState* player : game.GetPlayers())
    {
        const auto* runner = Cast<Runner>(player->GetPawn());
        const auto before = earlier.extract(player->playerId);
        const bool wasDead = before && before.mapped().isDead;
        const Known& now = players_[player->playerId] = {{player->playerName, ArenaGameMode::GetColor(*player)},
                                                         runner ? runner->GetHealth().IsDead() : !player->isSpectator};
        if (!before)
            tell(now, "has joined");
        else if (now.isDead && !wasDead)
            tell(now, "is down");
    }
    for (const auto& [id, gone] : earlier)
        tell(gone, "has left");
    if (const int leader = FindSoleLeader(game); leader != 0 && std::exchange(leader_, leader) != leader)
        tell(players_[leader], "takes the lead");
    if (lines.size() > MaxFeedLines)
        lines.erase(lines.begin(), lines.end() - MaxFeedLines);
}
