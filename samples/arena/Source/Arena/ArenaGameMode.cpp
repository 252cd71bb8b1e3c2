#include "ArenaGameMode.h"

#include "Controllers.h"
#include "Runner.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/world/World.h>

using namespace lantern;

ArenaGameMode::ArenaGameMode()
{
    pawnClass = ClassOf<Runner>();
    playerControllerClass = ClassOf<ArenaPlayerController>();
}

void ArenaGameMode::OnLogin(PlayerController& player)
{
    if (auto* own = Cast<ArenaPlayerController>(&player))
        own->isOnAutoplay = GetUrl().IsOptionOn("Autoplay");
}

void ArenaGameMode::SetPlayerDefaults(Pawn& pawn)
{
    if (auto* runner = Cast<Runner>(&pawn); runner && runner->GetPlayerState())
        runner->SetColor(GetColor(*runner->GetPlayerState()));
    if (auto* health = pawn.FindComponent<HealthComponent>())
        health->onDied.Add(*this, [this, &pawn](const Damage&) { Respawn(pawn); });
}

void ArenaGameMode::StartPlay()
{
    for (int bot = GetServices().Get<Console>().Get(BotCount); bot > 0; --bot)
        RestartPlayer(*GetWorld().SpawnActor<BotController>());
}

void ArenaGameMode::Respawn(Pawn& dead)
{
    Controller* controller = dead.GetController();
    dead.Destroy();
    if (controller)
        RestartPlayer(*controller);
}

void ArenaGameMode::EndPlay(EndPlayReason /*reason*/)
{
    LogInfo("Final scores: {}", DescribeScores());
}

void ArenaGameMode::Award(PlayerState& player, int points)
{
    player.score += points;
    LogDebug("{} has {} points", player.playerName, player.score);
    if (player.score < winningScore)
        return;
    LogInfo("{} wins the round: {}", player.playerName, DescribeScores());
    for (PlayerState* each : GetGameState(*this)->GetPlayers())
        each->score = 0;
}

std::string ArenaGameMode::DescribeScores() const
{
    std::vector<std::string> scores;
    for (const PlayerState* player : GetGameState(*this)->GetPlayers())
        scores.push_back(Format("{}: {}", player->playerName, player->score));
    return Join(scores, ", ");
}

Color ArenaGameMode::GetColor(const PlayerState& player)
{
    static constexpr Color Colors[] = {{0.05F, 0.35F, 1},   {0.9F, 0.08F, 0.06F}, {0.1F, 0.65F, 0.15F},
                                       {0.6F, 0.12F, 0.8F}, {1, 0.35F, 0.03F},    {0.05F, 0.7F, 0.7F}};
    return Colors[(player.playerId - 1) % std::size(Colors)];
}
