#include <lantern/core/Log.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/PlayerStart.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
using detail::LifecycleTrace;

namespace
{
// A pawn that is in its EndPlay is still possessed, and is as good as gone.
bool NeedsPawn(const Controller& controller)
{
    return !controller.IsDestroyed() && (!controller.GetPawn() || controller.GetPawn()->IsDestroyed());
}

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
    gameSession_ = GetWorld().SpawnActor<GameSession>(*gameSessionClass);
    if (GameSession* session = GetGameSession())
        session->maxPlayers = ReadMaxPlayers(url, session->maxPlayers).value_or(session->maxPlayers);
    InitGame(url_);
}

void GameModeBase::OnFrameworkPreInitialize()
{
    LN_VERIFY(GetGameMode(*this) == this, "A {} was spawned as an ordinary actor; name it as the map's GameMode",
              GetClass().GetName());
    World& world = GetWorld();
    auto* state = world.SpawnActorDeferred<GameStateBase>(*gameStateClass);
    world.GetWorldServices().Set(state);
    state->FinishSpawning();
    networkManager_ = world.SpawnActor<GameNetworkManager>(*networkManagerClass);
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
    if (GameStateBase* state = GetGameState(*this))
        state->DriveBeginPlay();
    else
        GetWorld().GetSettings().NotifyBeginPlay();
}

Result<PlayerController*> GameModeBase::Login(const Url& url)
{
    const LifecycleTrace trace("Login", *this);
    if (gameSession_)
        LN_TRY(gameSession_->ApproveLogin(url));
    auto* player = GetWorld().SpawnActor<PlayerController>(*playerControllerClass);
    if (!player)
        return Failure("the {} destroyed itself as it was spawned", playerControllerClass->GetName());
    if (PlayerState* state = player->GetPlayerState())
    {
        if (const std::string name = url.FindOption("Name").value_or(""); !name.empty())
            state->playerName = name;
        state->isSpectator |= url.IsOptionOn("SpectatorOnly");
    }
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
    PlayerController& controller = *LN_TRY(Login(url));
    if (controller.IsDestroyed())
        return Failure("the player's controller was destroyed during Login");
    controller.player_ = player;
    player.controller_ = controller;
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
    const PlayerState* state = player.GetPlayerState();
    if (!state || !state->isSpectator)
        RestartPlayer(player);
    else if (spectatorClass && !player.GetPawn())
        SpawnPawnAt(*spectatorClass, player, player.GetStartSpot());
}

Actor* GameModeBase::PickStartSpot(Controller& controller)
{
    const LifecycleTrace trace("ChoosePlayerStart", *this);
    Actor* spot = ChoosePlayerStart(controller);
    controller.startSpot_ = spot;
    if (spot)
        controller.SetControlRotation(spot->GetRotation());
    return spot;
}

Actor* GameModeBase::ChoosePlayerStart(Controller& /*controller*/)
{
    // Any spot with this much room is as good as any other, so the first wins.
    constexpr float EnoughRoom = 1.5F;
    std::vector<Vec3> pawns;
    GetWorld().ForEach<Pawn>([&](const Pawn& pawn) {
        if (!pawn.IsA<SpectatorPawn>())
            pawns.push_back(pawn.GetLocation());
    });

    Actor* best = nullptr;
    std::pair bestRank(false, -1.0F);
    GetWorld().ForEach<PlayerStart>([&](PlayerStart& spot) {
        std::pair rank(!url_.startTag.empty() && spot.startTag.GetText() == url_.startTag, EnoughRoom);
        for (const Vec3& pawn : pawns)
            rank.second = std::min(rank.second, glm::distance(pawn, spot.GetLocation()));
        if (rank > bestRank)
        {
            bestRank = rank;
            best = &spot;
        }
    });
    if (!url_.startTag.empty() && !bestRank.first)
        LogWarning("No PlayerStart in {} has the tag '{}'", url_.map, url_.startTag);
    return best;
}

void GameModeBase::RestartPlayer(Controller& controller)
{
    if (!NeedsPawn(controller) || !CanRestartPlayer(controller))
        return;
    const LifecycleTrace trace("RestartPlayer", *this);
    OnRestartPlayer(controller);
    RestartPlayerAtPlayerStart(controller, PickStartSpot(controller));
}

void GameModeBase::RestartPlayerAtPlayerStart(Controller& controller, Actor* startSpot)
{
    if (!NeedsPawn(controller))
        return;
    const LifecycleTrace trace("RestartPlayerAtPlayerStart", *this);
    const SubclassOf<Pawn> type = ChoosePawnClass(controller);
    Pawn* pawn = type ? SpawnPawnAt(*type, controller, startSpot) : nullptr;
    if (!pawn)
        return;
    const LifecycleTrace defaults("SetPlayerDefaults", *this);
    SetPlayerDefaults(*pawn);
}

Pawn* GameModeBase::SpawnPawnAt(const Class& type, Controller& controller, const Actor* startSpot)
{
    // The pawn stands upright, and only the controller takes the spot's pitch.
    Transform place;
    if (startSpot)
    {
        controller.SetControlRotation(startSpot->GetRotation());
        place = {startSpot->GetLocation(), RotationFromDegrees({0, controller.yawDegrees_, 0})};
    }
    auto* pawn = GetWorld().SpawnActor<Pawn>(type, place);
    if (pawn)
        controller.Possess(*pawn);
    return pawn && pawn->GetController() == &controller ? pawn : nullptr;
}
}
