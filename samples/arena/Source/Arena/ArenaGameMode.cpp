#include "ArenaGameMode.h"

#include "ArenaGameState.h"
#include "Controllers.h"
#include "Runner.h"

#include <lantern/core/Log.h>
#include <lantern/world/World.h>

#include <algorithm>

using namespace lantern;

ArenaGameMode::ArenaGameMode()
{
    pawnClass = ClassOf<Runner>();
    playerControllerClass = ClassOf<ArenaPlayerController>();
    gameStateClass = ClassOf<ArenaGameState>();
    respawnSeconds = 2;
    postMatchSeconds = 5;
    mapRotation = {"/Game/Maps/Arena", "/Game/Maps/Forge"};
    useSeamlessTravel = true;
}

void ArenaGameMode::InitGame(const Url& /*url*/)
{
    matchSeconds = static_cast<float>(GetServices().Get<Console>().Get(MatchLength));
}

void ArenaGameMode::HandleSeamlessTravelPlayer(Controller& controller)
{
    const bool isNewCup = !mapRotation.empty() && GetUrl().map == mapRotation.front();
    if (isNewCup && controller.GetPlayerState())
        controller.GetPlayerState()->score = 0;
}

void ArenaGameMode::HandleStartingNewPlayer(PlayerController& player)
{
    const auto* remote = Cast<RemotePlayer>(player.GetPlayer());
    if (auto* own = Cast<ArenaPlayerController>(&player))
        own->isOnAutoplay = (remote ? remote->GetLogin().url : GetUrl()).IsOptionOn("Autoplay");
}

void ArenaGameMode::StartPlay()
{
    // Some may have come along from the last map. All get their pawns when the match starts.
    auto bots = std::ranges::count_if(GetGameState(*this)->GetPlayers(), &PlayerState::isBot);
    for (; bots < GetServices().Get<Console>().Get(BotCount); ++bots)
        GetWorld().SpawnActor<BotController>();
}

void ArenaGameMode::SetPlayerDefaults(Pawn& pawn)
{
    auto* runner = Cast<Runner>(&pawn);
    if (!runner || !runner->GetPlayerState())
        return;
    runner->SetColor(GetColor(*runner->GetPlayerState()));
    // So that people can win.
    if (runner->GetPlayerState()->isBot)
        runner->GetMovement().walkSpeed = 5;
}

void ArenaGameMode::EndPlay(EndPlayReason reason)
{
    if (reason == EndPlayReason::Quit)
        LogInfo("Final scores: {}", GetGameState<ArenaGameState>(*this)->DescribeScores());
}

Color ArenaGameMode::GetColor(const PlayerState& player)
{
    static constexpr Color Colors[] = {{0.05F, 0.35F, 1},   {0.9F, 0.08F, 0.06F}, {0.1F, 0.65F, 0.15F},
                                       {0.6F, 0.12F, 0.8F}, {1, 0.35F, 0.03F},    {0.05F, 0.7F, 0.7F}};
    return Colors[(player.playerId - 1) % std::size(Colors)];
}
