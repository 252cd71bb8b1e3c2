#pragma once

#include <lantern/gameplay/GameNetworkManager.h>
#include <lantern/gameplay/GameSession.h>
#include <lantern/gameplay/GameStateBase.h>
#include <lantern/gameplay/Pawn.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/gameplay/Url.h>

namespace lantern
{
/// The rules of a game, with no match: players get a pawn as soon as they log in.
/// The engine drives each step and then calls the hook of its name, so no override need call its base.
LN_CLASS()
class GAMEPLAY_API GameModeBase : public GameRules
{
    LN_BODY(GameModeBase)
public:
    GameModeBase();

    /// The URL that this map was opened with.
    [[nodiscard]] const Url& GetUrl() const { return url_; }
    [[nodiscard]] GameSession* GetGameSession() const { return gameSession_.Get(); }
    [[nodiscard]] GameNetworkManager* GetNetworkManager() const { return networkManager_.Get(); }

    /// Gives a controller that has no pawn a new one, at the spot that ChoosePlayerStart picks. A spectator gets a
    /// SpectatorPawn. Under a GameMode, nobody else gets one outside the match.
    void RestartPlayer(Controller& controller);
    /// With no spot, at the origin.
    void RestartPlayerAtPlayerStart(Controller& controller, Actor* startSpot);

    /// Takes a player out of the game, to fly on from their present view. Their pawn stays, with no controller.
    void StartSpectating(PlayerController& player);
    /// Brings a spectator into the game through RestartPlayer. Fails, changing nothing, if the game is full.
    [[nodiscard]] Result<> StopSpectating(PlayerController& player);

    /// The GameSession exists; no actor is initialised yet. The place to read the URL's options.
    virtual void InitGame(const Url& /*url*/) {}
    virtual void InitGameState() {}
    /// For a remote player whom the GameSession has approved, before they load the map. An error refuses them.
    virtual Result<> PreLogin(const LoginRequest& /*request*/) { return {}; }
    /// The controller has its PlayerState, but no Player yet.
    virtual void OnLogin(PlayerController& /*player*/) {}
    virtual void PostLogin(PlayerController& /*player*/) {}
    /// Just before the player gets a first pawn.
    virtual void HandleStartingNewPlayer(PlayerController& /*player*/) {}
    virtual void OnRestartPlayer(Controller& /*controller*/) {}
    /// A new pawn has been possessed.
    virtual void SetPlayerDefaults(Pawn& /*pawn*/) {}
    /// After Pawn::Die. `victim` is the controller that it had, if any.
    virtual void OnPawnDied(Pawn& /*pawn*/, Controller* /*victim*/, Controller* /*killer*/) {}
    /// Just before play begins.
    virtual void StartPlay() {}
    /// A controller that logged in is being destroyed, while the world goes on. Its pawn goes too, unless this lets
    /// go of it.
    virtual void Logout(PlayerController& /*player*/) {}

    /// A seamless travel is about to leave this map. `kept` starts with the controllers of players and bots; add what
    /// else should come, or take bots out. What is attached to a kept actor comes with it.
    virtual void GetSeamlessTravelActors(std::vector<Handle<Actor>>& /*kept*/) {}
    /// A player or bot has come from the last map, with their PlayerState. For a player it takes the place of OnLogin
    /// and PostLogin, and HandleStartingNewPlayer follows.
    virtual void HandleSeamlessTravelPlayer(Controller& /*controller*/) {}
    /// All of them have come, and StartPlay is next.
    virtual void PostSeamlessTravel() {}

    /// By default the first PlayerStart that is free, else the emptiest; among those with the controller's startTag or
    /// else the URL's, if there is one.
    virtual Actor* ChoosePlayerStart(Controller& controller);
    /// By default the controller's pawnClass, else this one's. Null gives no pawn.
    virtual SubclassOf<Pawn> ChoosePawnClass(Controller& controller);
    /// A respawn that it refuses is tried again in each frame.
    virtual bool CanRestartPlayer(Controller& /*controller*/) { return true; }

    /// Null gives no pawn, as does a null spectatorClass. For the other classes, null is the framework's own.
    LN_PROPERTY(Edit)
    SubclassOf<Pawn> pawnClass;
    LN_PROPERTY(Edit)
    SubclassOf<PlayerController> playerControllerClass;
    LN_PROPERTY(Edit)
    SubclassOf<PlayerState> playerStateClass;
    LN_PROPERTY(Edit)
    SubclassOf<GameStateBase> gameStateClass;
    LN_PROPERTY(Edit)
    SubclassOf<GameSession> gameSessionClass;
    LN_PROPERTY(Edit)
    SubclassOf<GameNetworkManager> networkManagerClass;
    LN_PROPERTY(Edit)
    SubclassOf<SpectatorPawn> spectatorClass;
    /// As if every login had the option SpectatorOnly.
    LN_PROPERTY(Edit)
    bool startPlayersAsSpectators = false;
    /// From the death or destruction of a player's pawn to RestartPlayer, by the world's clock. Below 0 is never.
    /// Bots are players if they have a PlayerState.
    LN_PROPERTY(Edit)
    float respawnSeconds = -1;
    /// Makes GameInstance::ServerTravel seamless.
    LN_PROPERTY(Edit)
    bool useSeamlessTravel = false;
    /// Plays while a seamless travel loads the next map's models.
    LN_PROPERTY(Edit)
    std::string transitionMap = "/Engine/Maps/Empty";

private:
    friend class GameInstance;
    friend class GameMode;
    friend class NetServer;
    friend class Pawn;
    friend class Travellers;
    friend class WorldContext;

    /// Fails on a standard option whose value is wrong.
    static Result<> CheckOptions(const Url& url);
    void DriveInitGame(const Url& url);
    Result<> DriveLogin(Player& player, const Url& url);
    Result<PlayerController*> Login(Player& joining, const Url& url);
    void StartNewPlayer(PlayerController& player);
    Actor* PickStartSpot(Controller& controller);
    [[nodiscard]] Pawn* FindPlacedPawn(const Controller& controller) const;
    Pawn* SpawnPawnFor(Controller& controller, const Class& type, const Transform& place);
    void GiveSpectatorPawn(Controller& controller, const Transform& place);
    static Transform FaceAsSpotDoes(Controller& controller, const Actor* startSpot);
    void ScheduleRespawn(Controller& controller);
    LN_TICK(PostPhysics)
    void RespawnPlayers(float dt);
    void DriveStartPlay() final;
    void BeginWorldPlay();
    [[nodiscard]] virtual bool IsOpenForPawns() const { return true; }
    virtual void OnFrameworkStartPlay() {}
    /// A travel is sure to go ahead.
    virtual void OnFrameworkLeaveMap() {}
    void OnFrameworkPreInitialize() final;
    void OnFrameworkTearDown() final;

    Url url_;
    Handle<GameSession> gameSession_;
    Handle<GameNetworkManager> networkManager_;
    std::vector<Handle<Controller>> respawning_;
    std::vector<Handle<PlayerState>> arriving_; ///< From the last map, for the GameState that is still to come.
    int lastMapsLastPlayerId_ = 0;
    bool acceptsLogins_ = false;
    bool hasBegunWorldPlay_ = false;
};

/// Null if it is not a T.
template <class T = GameModeBase>
[[nodiscard]] T* GetGameMode(const Object& context)
{
    detail::CheckNotInParallelTick("reach the GameMode");
    return Cast<T>(detail::GetWorldServicesOf(context).Find<GameModeBase>());
}
}
