#pragma once

#include <lantern/engine/Engine.h>
#include <lantern/gameplay/GameModeBase.h>

/// A game that notes every hook, and never calls a base.
namespace lantern::test
{
using Journal = std::vector<std::string>;

/// Where the engine that boots next keeps its journal.
inline Journal* nextJournal = nullptr;

LN_CLASS()
class NotingEngine : public Engine
{
    LN_BODY(NotingEngine)
public:
    Journal* journal = nextJournal;
};

inline void Note(const Object& object, std::string_view hook)
{
    const std::string_view name = object.GetClass().GetName();
    if (const auto* engine = Cast<NotingEngine>(&GetEngine(object)))
        engine->journal->push_back(Format("{}.{}", name.substr(name.starts_with("Noting") ? 6 : 0), hook));
}

LN_CLASS()
class NotingInstance : public GameInstance
{
    LN_BODY(NotingInstance)
public:
    void Init() override { Note(*this, "Init"); }
    void OnStart() override { Note(*this, "OnStart"); }
    void PreloadContent(const Url& /*url*/) override { Note(*this, "PreloadContent"); }
    void OnMapLoaded(World& /*world*/) override { Note(*this, "OnMapLoaded"); }
    void OnTravelFailed(const Error& error) override { Note(*this, "OnTravelFailed " + error.message); }
    void Shutdown() override { Note(*this, "Shutdown"); }
};

LN_CLASS()
class NotingPart : public SceneComponent
{
    LN_BODY(NotingPart)
public:
    NotingPart() { wantsInitialize = true; }
    void OnRegister() override { Note(*this, "OnRegister"); }
    void Activate() override { Note(*this, "Activate"); }
    void InitializeComponent() override { Note(*this, "InitializeComponent"); }
    void BeginPlay() override { Note(*this, "BeginPlay"); }
    void EndPlay(EndPlayReason /*reason*/) override { Note(*this, "EndPlay"); }
};

LN_CLASS()
class NotingProp : public Actor
{
    LN_BODY(NotingProp)
public:
    NotingProp() { AddComponent<NotingPart>("Part"); }
    void OnConstruction() override { Note(*this, "OnConstruction"); }
    void PreInitializeComponents() override { Note(*this, "PreInitializeComponents"); }
    void PostInitializeComponents() override { Note(*this, "PostInitializeComponents"); }
    void BeginPlay() override { Note(*this, "BeginPlay"); }
    void EndPlay(EndPlayReason reason) override
    {
        const bool hasRules = GetGameMode(*this) && GetGameState(*this);
        Note(*this, Format("EndPlay {}{}", reason == EndPlayReason::Quit ? "Quit" : "LevelTransition",
                           hasRules ? "" : " alone"));
    }

private:
    LN_TICK(FrameStart)
    void First(float /*dt*/) { Note(*this, "FrameStart"); }
    LN_TICK(Paused)
    void Idle(float /*dt*/) { Note(*this, "Paused"); }
    void FixedTick(float /*dt*/) override { Note(*this, "FixedTick"); }
    LN_TICK(DuringPhysics)
    void During(float /*dt*/) { Note(*this, "DuringPhysics"); }
    LN_TICK(PostPhysics)
    void After(float /*dt*/) { Note(*this, "PostPhysics"); }
    LN_TICK(FrameEnd)
    void Last(float /*dt*/) { Note(*this, "FrameEnd"); }
};

LN_CLASS()
class NotingPawn : public Pawn
{
    LN_BODY(NotingPawn)
public:
    NotingPawn() { AddComponent<SceneComponent>("Root"); }
    void PossessedBy(Controller& /*controller*/) override { Note(*this, "PossessedBy"); }
    void UnPossessed() override { Note(*this, "UnPossessed"); }
    LN_TICK(PrePhysics = Highest)
    void Tick(float /*dt*/) override { Note(*this, "Tick"); }
};

LN_CLASS()
class NotingController : public PlayerController
{
    LN_BODY(NotingController)
public:
    void PostInitializeComponents() override { Note(*this, GetPlayerState() ? "PostInitializeComponents" : "NoState"); }
    void OnPossess(Pawn& /*pawn*/) override { Note(*this, "OnPossess"); }
    LN_TICK(PrePhysics = Low)
    void Tick(float /*dt*/) override { Note(*this, "Tick"); }
};

LN_CLASS()
class NotingSession : public GameSession
{
    LN_BODY(NotingSession)
public:
    void RegisterPlayer(PlayerController& /*player*/) override { Note(*this, "RegisterPlayer"); }
};

LN_CLASS()
class NotingState : public GameStateBase
{
    LN_BODY(NotingState)
public:
    void HandleBeginPlay() override { Note(*this, "HandleBeginPlay"); }
};

LN_CLASS()
class NotingMode : public GameModeBase
{
    LN_BODY(NotingMode)
public:
    NotingMode()
    {
        pawnClass = ClassOf<NotingPawn>();
        playerControllerClass = ClassOf<NotingController>();
        gameSessionClass = ClassOf<NotingSession>();
        gameStateClass = ClassOf<NotingState>();
    }
    void InitGame(const Url& /*url*/) override { Note(*this, GetGameSession() ? "InitGame" : "NoSession"); }
    void InitGameState() override
    {
        Note(*this, GetGameState(*this) && GetNetworkManager() ? "InitGameState" : "NoState");
    }
    void OnLogin(PlayerController& /*player*/) override { Note(*this, "OnLogin"); }
    void PostLogin(PlayerController& player) override { Note(*this, player.GetPlayer() ? "PostLogin" : "NoPlayer"); }
    void HandleStartingNewPlayer(PlayerController& /*player*/) override { Note(*this, "HandleStartingNewPlayer"); }
    void OnRestartPlayer(Controller& /*controller*/) override { Note(*this, "OnRestartPlayer"); }
    void SetPlayerDefaults(Pawn& /*pawn*/) override { Note(*this, "SetPlayerDefaults"); }
    void StartPlay() override { Note(*this, "StartPlay"); }
    void Logout(PlayerController& /*player*/) override { Note(*this, "Logout"); }
    Actor* ChoosePlayerStart(Controller& controller) override
    {
        Note(*this, "ChoosePlayerStart");
        return GameModeBase::ChoosePlayerStart(controller);
    }
};

/// Has a place and a tick, for counting what many of them cost.
LN_CLASS()
class Drifter : public Actor
{
    LN_BODY(Drifter)
public:
    Drifter()
    {
        AddComponent<SceneComponent>("Root");
        AddComponent<SceneComponent>("Child");
    }
    LN_TICK(Parallel)
    void Tick(float dt) override { SetLocation(GetLocation() + Up * dt); }
};
}
