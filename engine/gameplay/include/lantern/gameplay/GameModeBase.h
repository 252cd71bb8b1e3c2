#pragma once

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

    /// Gives a controller that has no pawn a new one, at the spot that ChoosePlayerStart picks.
    void RestartPlayer(Controller& controller);
    /// With no spot, at the origin.
    void RestartPlayerAtPlayerStart(Controller& controller, Actor* startSpot);

    /// The GameSession exists; no actor is initialised yet. The place to read the URL's options.
    virtual void InitGame(const Url& /*url*/) {}
    virtual void InitGameState() {}
    /// The controller has its PlayerState, but no Player yet.
    virtual void OnLogin(PlayerController& /*player*/) {}
    virtual void PostLogin(PlayerController& /*player*/) {}
    /// Just before the player gets a first pawn.
    virtual void HandleStartingNewPlayer(PlayerController& /*player*/) {}
    virtual void OnRestartPlayer(Controller& /*controller*/) {}
    /// A new pawn has been possessed.
    virtual void SetPlayerDefaults(Pawn& /*pawn*/) {}
    /// Just before play begins.
    virtual void StartPlay() {}
    /// A controller that logged in is being destroyed, while the world goes on.
    virtual void Logout(PlayerController& /*player*/) {}

    /// By default the PlayerStart with the URL's tag, else the first with no pawn near it, else the emptiest.
    virtual Actor* ChoosePlayerStart(Controller& controller);
    /// Null gives no pawn.
    virtual SubclassOf<Pawn> ChoosePawnClass(Controller& /*controller*/) { return pawnClass; }
    virtual bool CanRestartPlayer(Controller& /*controller*/) { return true; }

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

private:
    friend class WorldContext;

    /// Fails on a standard option whose value is wrong.
    static Result<> CheckOptions(const Url& url);
    void DriveInitGame(const Url& url);
    Result<> DriveLogin(Player& player, const Url& url);
    Result<PlayerController*> Login(const Url& url);
    void StartNewPlayer(PlayerController& player);
    Actor* PickStartSpot(Controller& controller);
    Pawn* SpawnPawnAt(const Class& type, Controller& controller, const Actor* startSpot);
    void DriveStartPlay() final;
    void OnFrameworkPreInitialize() final;
    void OnFrameworkTearDown() final;

    Url url_;
    Handle<GameSession> gameSession_;
    Handle<GameNetworkManager> networkManager_;
};

/// Null if it is not a T.
template <class T = GameModeBase>
[[nodiscard]] T* GetGameMode(const Object& context)
{
    detail::CheckNotInParallelTick("reach the GameMode");
    return Cast<T>(detail::GetWorldServicesOf(context).Find<GameModeBase>());
}
}
