#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
const Services& detail::GetWorldServicesOf(const Object& context)
{
    const Services& own = context.GetServices();
    if (own.Find<World>())
        return own;
    const auto* world = Cast<World>(&context);
    if (const GameInstance* game = GetGameInstance(context); game && !world)
        world = game->GetWorld();
    return world ? world->GetWorldServices() : own;
}

void GameStateBase::DriveBeginPlay()
{
    const detail::LifecycleTrace trace("HandleBeginPlay", *this);
    HandleBeginPlay();
    GetWorld().GetSettings().NotifyBeginPlay();
}

void GameStateBase::OnFrameworkTearDown()
{
    if (GetGameState(*this) == this)
        GetWorld().GetWorldServices().Set<GameStateBase>(nullptr);
}

Controller* PlayerState::GetController() const
{
    return controller_.Get();
}

void PlayerState::OnFrameworkTearDown()
{
    if (GameStateBase* state = GetGameState(*this))
        std::erase(state->players_, this);
}

bool GameSession::IsFull() const
{
    const auto isPlaying = [](const PlayerState* player) { return !player->isBot && !player->isSpectator; };
    const GameStateBase* state = GetGameState(*this);
    return state && std::ranges::count_if(state->GetPlayers(), isPlaying) >= maxPlayers;
}

Result<> GameSession::ApproveLogin(const Url& url)
{
    const GameModeBase* mode = GetGameMode(*this);
    const bool onlyWatches = url.IsOptionOn("SpectatorOnly") || (mode && mode->startPlayersAsSpectators);
    if (!onlyWatches && IsFull())
        return Failure("the game is full, with {} players", maxPlayers);
    return {};
}
}
