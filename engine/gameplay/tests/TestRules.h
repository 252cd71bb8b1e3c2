#pragma once

#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameMode.h>
#include <lantern/gameplay/SpringArmComponent.h>
#include <lantern/scene/BodyComponent.h>

#include <functional>

namespace lantern::test
{
/// Notes the hooks of the classes below, and lets a test act from inside them.
LN_CLASS()
class Witness : public GameInstance
{
    LN_BODY(Witness)
public:
    static void Note(const Object& object, const std::string& hook)
    {
        auto* witness = GetGameInstance<Witness>(object);
        witness->notes.push_back(hook);
        if (witness->onHook)
            witness->onHook(hook);
    }
    std::vector<std::string> TakeNotes() { return std::exchange(notes, {}); }

    std::vector<std::string> notes;
    std::function<void(const std::string&)> onHook;
};

LN_CLASS()
class Walker : public Pawn
{
    LN_BODY(Walker)
public:
    Walker() { AddComponent<SceneComponent>("Root"); }
    void Tick(float dt) override { SetLocation(GetLocation() + GetMoveInput() * (speed * dt)); }
    void BeginPlay() override { Witness::Note(*this, "Pawn.BeginPlay"); }
    void PossessedBy(Controller& /*controller*/) override { Witness::Note(*this, "Pawn.PossessedBy"); }
    void UnPossessed() override { Witness::Note(*this, "Pawn.UnPossessed"); }
    void OnDied(Controller* /*killer*/) override { Witness::Note(*this, "Pawn.OnDied"); }

    float speed = 2;
};

/// A body that floats, with a camera on an arm.
LN_CLASS()
class Followed : public Pawn
{
    LN_BODY(Followed)
public:
    Followed()
    {
        auto& body = AddComponent<BodyComponent>("Body");
        body.SetMotion(BodyMotion::Dynamic);
        body.SetGravityFactor(0);
        AddComponent<CameraComponent>("Camera").AttachTo(AddComponent<SpringArmComponent>("Arm")).value();
    }
    LN_TICK(FrameEnd = Low)
    void MoveLast(float /*dt*/)
    {
        if (lateStep != Vec3(0))
            SetLocation(GetLocation() + lateStep);
    }

    Vec3 lateStep{0};
};

LN_CLASS()
class Bot : public AIController
{
    LN_BODY(Bot)
public:
    Bot() { wantsPlayerState = true; }
    void OnMoveCompleted(MoveResult result) override { results.push_back(result); }
    void OnPossess(Pawn& /*pawn*/) override
    {
        ++held;
        Witness::Note(*this, "Bot.OnPossess");
    }
    void OnUnPossess(Pawn& /*pawn*/) override
    {
        --held;
        Witness::Note(*this, "Bot.OnUnPossess");
    }

    std::vector<MoveResult> results;
    int held = 0;
};

LN_CLASS()
class WalkingMode : public GameModeBase
{
    LN_BODY(WalkingMode)
public:
    WalkingMode() { pawnClass = ClassOf<Walker>(); }
    void InitGame(const Url& url) override { startPlayersAsSpectators = url.IsOptionOn("Watch"); }
    void OnLogin(PlayerController& player) override
    {
        player.GetPlayerState()->isSpectator |= player.GetPlayerState()->playerName == "Guest";
        Witness::Note(*this, "Mode.OnLogin");
    }
    void PostLogin(PlayerController& /*player*/) override { Witness::Note(*this, "Mode.PostLogin"); }
    void Logout(PlayerController& /*player*/) override { Witness::Note(*this, "Mode.Logout"); }
    bool CanRestartPlayer(Controller& /*controller*/) override { return allowsRestarts; }
    void OnPawnDied(Pawn& /*pawn*/, Controller* victim, Controller* killer) override
    {
        lastVictim = victim;
        lastKiller = killer;
        Witness::Note(*this, "Mode.OnPawnDied");
    }

    bool allowsRestarts = true;
    Handle<Controller> lastVictim;
    Handle<Controller> lastKiller;
};

LN_CLASS()
class MatchBoard : public GameState
{
    LN_BODY(MatchBoard)
public:
    void HandleMatchIsWaitingToStart() override { Witness::Note(*this, "State.Waiting"); }
    void HandleMatchHasStarted() override { Witness::Note(*this, "State.Started"); }
    void HandleMatchHasEnded() override { Witness::Note(*this, "State.Ended"); }
    void HandleMatchAborted() override { Witness::Note(*this, "State.Aborted"); }
    void HandleLeavingMap() override { Witness::Note(*this, "State.Leaving"); }
};

LN_CLASS()
class MatchMode : public GameMode
{
    LN_BODY(MatchMode)
public:
    MatchMode()
    {
        pawnClass = ClassOf<Walker>();
        gameStateClass = ClassOf<MatchBoard>();
    }
    void InitGame(const Url& url) override { minPlayers = url.GetIntegerOption("Needs", 1, 0, 9).value(); }
    bool ReadyToEndMatch() override { return isWon || GameMode::ReadyToEndMatch(); }
    void HandleMatchIsWaitingToStart() override { Witness::Note(*this, "Mode.Waiting"); }
    void HandleMatchHasStarted() override { Witness::Note(*this, "Mode.Started"); }
    void HandleMatchHasEnded() override { Witness::Note(*this, "Mode.Ended"); }
    void HandleMatchAborted() override { Witness::Note(*this, "Mode.Aborted"); }
    void HandleLeavingMap() override { Witness::Note(*this, "Mode.Leaving"); }

    bool isWon = false;
};

LN_CLASS()
class ShakingCamera : public PlayerCameraManager
{
    LN_BODY(ShakingCamera)
public:
    void ModifyView(CameraView& view, float /*dt*/) override { view.location += Up; }
};

LN_CLASS()
class OwnController : public PlayerController
{
    LN_BODY(OwnController)
public:
    OwnController() { cameraManagerClass = ClassOf<ShakingCamera>(); }
};

LN_CLASS()
class OwnPlayerState : public PlayerState
{
    LN_BODY(OwnPlayerState)
};

LN_CLASS()
class OwnSpectator : public SpectatorPawn
{
    LN_BODY(OwnSpectator)
};

LN_CLASS()
class OwnPlayer : public LocalPlayer
{
    LN_BODY(OwnPlayer)
};

LN_CLASS()
class LockedSession : public GameSession
{
    LN_BODY(LockedSession)
public:
    Result<> ApproveLogin(const Url& url) override
    {
        return url.FindOption("Name") == "Mallory" ? Failure("banned") : Result<>();
    }
};

/// Chooses every class, and a pawn by the player's name.
LN_CLASS()
class ChoosyMode : public GameModeBase
{
    LN_BODY(ChoosyMode)
public:
    ChoosyMode()
    {
        playerControllerClass = ClassOf<OwnController>();
        playerStateClass = ClassOf<OwnPlayerState>();
        gameStateClass = ClassOf<MatchBoard>();
        gameSessionClass = ClassOf<LockedSession>();
        spectatorClass = ClassOf<OwnSpectator>();
        networkManagerClass = nullptr;
    }
    SubclassOf<Pawn> ChoosePawnClass(Controller& controller) override
    {
        if (controller.GetPlayerState()->playerName == "Ada")
            return ClassOf<Walker>();
        return GameModeBase::ChoosePawnClass(controller);
    }
};
}
