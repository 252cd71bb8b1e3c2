#include "src/ClassChoice.h"

#include <lantern/core/Text.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/detail/CameraStage.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/Serialization.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
using detail::LifecycleTrace;

namespace
{
Result<int> ReadMaxPlayers(const Url& url, int fallback)
{
    return url.GetIntegerOption("MaxPlayers", fallback, 1, 4095);
}
}

GameModeBase::GameModeBase()
    : pawnClass(ClassOf<DefaultPawn>()),
      playerControllerClass(ClassOf<PlayerController>()),
      playerStateClass(ClassOf<PlayerState>()),
      gameStateClass(ClassOf<GameStateBase>()),
      gameSessionClass(ClassOf<GameSession>()),
      networkManagerClass(ClassOf<GameNetworkManager>()),
      spectatorClass(ClassOf<SpectatorPawn>())
{
}

Result<> GameModeBase::CheckOptions(const Url& url)
{
    LN_TRY(ReadMaxPlayers(url, 1));
    return {};
}

void GameModeBase::DriveInitGame(const Url& url)
{
    const LifecycleTrace trace("InitGame", *this);
    url_ = url;
    gameSession_ = GetWorld().SpawnActor<GameSession>(OrFrameworkClass(gameSessionClass));
    if (GameSession* session = GetGameSession())
    {
        session->maxPlayers = ReadMaxPlayers(url, session->maxPlayers).value_or(session->maxPlayers);
        session->password = url.FindOption("Password").value_or(session->password);
    }
    InitGame(url_);
}

void GameModeBase::OnFrameworkPreInitialize()
{
    LN_VERIFY(GetGameMode(*this) == this, "A {} was spawned as an ordinary actor; name it as the map's GameMode",
              GetClass().GetName());
    World& world = GetWorld();
    auto* state = world.SpawnActorDeferred<GameStateBase>(OrFrameworkClass(gameStateClass));
    world.GetWorldServices().Set(state);
    for (const Handle<PlayerState>& player : std::exchange(arriving_, {}))
    {
        if (!player)
            continue;
        state->players_.push_back(player.Get());
        state->lastPlayerId_ = std::max(state->lastPlayerId_, player->playerId.Get());
    }
    state->FinishSpawning();
    networkManager_ = world.SpawnActor<GameNetworkManager>(OrFrameworkClass(networkManagerClass));
    const LifecycleTrace trace("InitGameState", *this);
    InitGameState();
}

void GameModeBase::OnFrameworkTearDown()
{
    if (GetGameMode(*this) == this)
        GetWorld().GetWorldServices().Set<GameModeBase>(nullptr);
}

void GameModeBase::DriveStartPlay()
{
    const LifecycleTrace trace("StartPlay", *this);
    StartPlay();
    OnFrameworkStartPlay();
    BeginWorldPlay();
    detail::CameraStage::Run(GetWorld(), 0);
}

void GameModeBase::BeginWorldPlay()
{
    if (std::exchange(hasBegunWorldPlay_, true))
        return;
    if (GameStateBase* state = GetGameState(*this))
        state->DriveBeginPlay();
    else
        GetWorld().GetSettings().NotifyBeginPlay();
}

Result<PlayerController*> GameModeBase::Login(Player& joining, const Url& url)
{
    const LifecycleTrace trace("Login", *this);
    if (gameSession_)
        LN_TRY(gameSession_->ApproveLogin(url));
    auto* player = GetWorld().SpawnActorDeferred<PlayerController>(OrFrameworkClass(playerControllerClass));
    if (player)
    {
        joining.Claim(*player);
        player->FinishSpawning();
    }
    if (!player || player->IsDestroyed())
        return Failure("the {} destroyed itself as it was spawned", OrFrameworkClass(playerControllerClass).GetName());
    if (PlayerState* state = player->GetPlayerState())
    {
        if (auto* remote = Cast<RemotePlayer>(&joining); remote && remote->earlierState_)
        {
            const std::shared_ptr<const Json> earlier = std::move(remote->earlierState_);
            remote->hasRejoined_ =
                ReadProperties(*state, *earlier, {"a PlayerState that was kept", GetServices().Get<ClassRegistry>()})
                    .has_value();
            state->playerId = remote->earlierId_;
            state->isSpectator = false;
            if (GameStateBase* game = GetGameState(*this))
                std::ranges::stable_sort(game->players_, {},
                                         [](const PlayerState* each) { return each->playerId.Get(); });
        }
        if (const std::string name = ToPlainLine(Trim(url.FindOption("Name").value_or("")), PlayerState::MaxNameLength);
            !name.empty())
            state->playerName = name;
        if (startPlayersAsSpectators || url.IsOptionOn("SpectatorOnly"))
            state->isSpectator = true;
    }
    if (!url.startTag.empty())
        player->startTag = joining.IsA<RemotePlayer>() ? Name::FindExisting(url.startTag) : Name(url.startTag);
    if (gameSession_)
    {
        const LifecycleTrace registering("RegisterPlayer", *gameSession_);
        gameSession_->RegisterPlayer(*player);
    }
    PickStartSpot(*player);
    OnLogin(*player);
    return player;
}

Result<> GameModeBase::DriveLogin(Player& player, const Url& url)
{
    const Handle<Player> joining = player;
    PlayerController& controller = *LN_TRY(Login(player, url));
    if (!joining)
        controller.Destroy();
    if (controller.IsDestroyed())
        return Failure("the player's controller was destroyed during Login");
    player.Bind(controller);
    {
        const LifecycleTrace trace("PostLogin", *this);
        PostLogin(controller);
    }
    if (!controller.IsDestroyed())
        StartNewPlayer(controller);
    return {};
}

void GameModeBase::StartNewPlayer(PlayerController& player)
{
    const LifecycleTrace trace("HandleStartingNewPlayer", *this);
    HandleStartingNewPlayer(player);
    RestartPlayer(player);
}
}
