#include "src/ClassChoice.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/detail/CameraStage.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/Serialization.h>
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

Result<int> ReadMaxSpectators(const Url& url, int fallback)
{
    return url.GetIntegerOption("MaxSpectators", fallback, 0, 4095);
}

void WarnIfMeantToReplicate(const Actor& rules)
{
    bool hasMembers = rules.GetClass().HasNetMembers();
    rules.ForEachComponent([&](const ActorComponent& each) { hasMembers |= each.GetClass().HasNetMembers(); });
    if (hasMembers)
        LogWarning("{} exists only on the server, so its Replicated properties and remote functions reach no client; "
                   "move them to the GameState",
                   rules.GetClass().GetName());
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
    LN_TRY(ReadMaxSpectators(url, 0));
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
        session->maxSpectators = ReadMaxSpectators(url, session->maxSpectators).value_or(session->maxSpectators);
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
    state->lastPlayerId_ = lastMapsLastPlayerId_;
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
    for (const Actor* rules : std::initializer_list<const Actor*>{this, GetGameSession(), GetNetworkManager()})
        if (rules)
            WarnIfMeantToReplicate(*rules);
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
    // One whose seat was kept does not give way to others who are loading; only a new local player had none.
    if (gameSession_)
        LN_TRY(
            gameSession_->DriveApproveLogin(url, {.countsLoading = joining.IsA<LocalPlayer>() && hasBegunWorldPlay_}));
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
        if (auto* remote = Cast<RemotePlayer>(&joining); remote && remote->earlierId_ != 0)
        {
            const std::shared_ptr<const Json> earlier = std::move(remote->earlierState_);
            remote->hasRejoined_ =
                earlier &&
                ReadProperties(*state, *earlier, {"a PlayerState that was kept", GetServices().Get<ClassRegistry>()})
                    .has_value();
            state->playerId = std::exchange(remote->earlierId_, 0);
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
