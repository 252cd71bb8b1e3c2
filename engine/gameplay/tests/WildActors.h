#pragma once

#include <lantern/gameplay/GameMode.h>
#include <lantern/scene/BodyComponent.h>
#include <lantern/world/WorldSubsystem.h>

/// A game whose every hook tells one listener, which may then do anything.
namespace lantern::test
{
class HookListener
{
public:
    virtual ~HookListener() = default;
    virtual void OnHook(Object& object, std::string_view hook) = 0;
    virtual void OnEndPlay(Object& object, EndPlayReason reason) = 0;
    virtual void OnOverlap(BodyComponent& body, BodyComponent& other, bool hasBegun) = 0;
};

inline HookListener& GetListener(const Object& object)
{
    return object.GetServices().Get<HookListener>();
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define WILD_HOOK(Name, ...)                                                                                           \
    void Name(__VA_ARGS__) override                                                                                    \
    {                                                                                                                  \
        GetListener(*this).OnHook(*this, #Name);                                                                       \
    }
#define WILD_PLAY_HOOKS                                                                                                \
    WILD_HOOK(BeginPlay)                                                                                               \
    void EndPlay(EndPlayReason reason) override                                                                        \
    {                                                                                                                  \
        GetListener(*this).OnEndPlay(*this, reason);                                                                   \
    }
#define WILD_ACTOR_HOOKS                                                                                               \
    WILD_HOOK(OnConstruction) WILD_HOOK(PreInitializeComponents) WILD_HOOK(PostInitializeComponents) WILD_PLAY_HOOKS
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
LN_CLASS()
class WildPart : public SceneComponent
{
    LN_BODY(WildPart)
public:
    WildPart() { wantsInitialize = true; }
    WILD_PLAY_HOOKS
    WILD_HOOK(OnRegister)
    WILD_HOOK(Activate)
    WILD_HOOK(InitializeComponent)
    WILD_HOOK(Deactivate)
    WILD_HOOK(OnUnregister)
    void Tick(float /*dt*/) override { GetListener(*this).OnHook(*this, "Tick"); }
};

LN_CLASS()
class WildBody : public BodyComponent
{
    LN_BODY(WildBody)
public:
    void BeginPlay() override
    {
        OnHit().Add(*this, [this](const BodyHit&) { GetListener(*this).OnHook(*this, "OnHit"); });
    }

protected:
    void OnRegister() override
    {
        OnBeginOverlap().Add(*this, [this](BodyComponent& other) { GetListener(*this).OnOverlap(*this, other, true); });
        OnEndOverlap().Add(*this, [this](BodyComponent& other) { GetListener(*this).OnOverlap(*this, other, false); });
    }
};

LN_CLASS()
class WildProp : public Actor
{
    LN_BODY(WildProp)
public:
    WildProp()
    {
        AddComponent<WildPart>("Root");
        WildBody& body = AddComponent<WildBody>("Body");
        body.SetMotion(BodyMotion::Kinematic);
        body.SetTrigger(true);
    }
    WILD_ACTOR_HOOKS
    void Tick(float /*dt*/) override { GetListener(*this).OnHook(*this, "Tick"); }
    void FixedTick(float /*dt*/) override { GetListener(*this).OnHook(*this, "FixedTick"); }

private:
    LN_TICK(Paused)
    void Idle(float /*dt*/) { GetListener(*this).OnHook(*this, "Idle"); }
};

LN_CLASS()
class WildPawn : public Pawn
{
    LN_BODY(WildPawn)
public:
    WildPawn()
    {
        AddComponent<WildBody>("Body").SetMotion(BodyMotion::Dynamic);
        AddComponent<WildPart>("Part");
    }
    WILD_ACTOR_HOOKS
    WILD_HOOK(PossessedBy, Controller&)
    WILD_HOOK(UnPossessed)
    WILD_HOOK(OnDied, Controller*)
    void Tick(float /*dt*/) override { GetListener(*this).OnHook(*this, "Tick"); }
};

LN_CLASS()
class WildBot : public AIController
{
    LN_BODY(WildBot)
public:
    WILD_ACTOR_HOOKS
    WILD_HOOK(OnPossess, Pawn&)
    WILD_HOOK(OnUnPossess, Pawn&)
    LN_TICK(PostPhysics)
    void Tick(float /*dt*/) override { GetListener(*this).OnHook(*this, "Tick"); }
};

LN_CLASS()
class WildPlayerState : public PlayerState
{
    LN_BODY(WildPlayerState)
public:
    WILD_ACTOR_HOOKS
};

LN_CLASS()
class WildCamera : public PlayerCameraManager
{
    LN_BODY(WildCamera)
public:
    WILD_ACTOR_HOOKS
    WILD_HOOK(ModifyView, CameraView&, float)
};

LN_CLASS()
class WildPlayer : public PlayerController
{
    LN_BODY(WildPlayer)
public:
    WildPlayer() { cameraManagerClass = ClassOf<WildCamera>(); }
    WILD_ACTOR_HOOKS
    WILD_HOOK(OnPossess, Pawn&)
    WILD_HOOK(OnUnPossess, Pawn&)
    void Tick(float /*dt*/) override { GetListener(*this).OnHook(*this, "Tick"); }
};

LN_CLASS()
class WildSession : public GameSession
{
    LN_BODY(WildSession)
public:
    WILD_ACTOR_HOOKS
    WILD_HOOK(RegisterPlayer, PlayerController&)
};

LN_CLASS()
class WildState : public GameState
{
    LN_BODY(WildState)
public:
    WILD_ACTOR_HOOKS
    WILD_HOOK(HandleBeginPlay)
    WILD_HOOK(HandleMatchIsWaitingToStart)
    WILD_HOOK(HandleMatchHasStarted)
    WILD_HOOK(HandleMatchHasEnded)
    WILD_HOOK(HandleLeavingMap)
};

LN_CLASS()
class WildMode : public GameMode
{
    LN_BODY(WildMode)
public:
    WildMode()
    {
        pawnClass = ClassOf<WildPawn>();
        playerControllerClass = ClassOf<WildPlayer>();
        playerStateClass = ClassOf<WildPlayerState>();
        gameStateClass = ClassOf<WildState>();
        gameSessionClass = ClassOf<WildSession>();
        respawnSeconds = 0;
    }
    WILD_ACTOR_HOOKS
    WILD_HOOK(InitGame, const Url&)
    WILD_HOOK(InitGameState)
    WILD_HOOK(OnLogin, PlayerController&)
    WILD_HOOK(PostLogin, PlayerController&)
    WILD_HOOK(HandleStartingNewPlayer, PlayerController&)
    WILD_HOOK(OnRestartPlayer, Controller&)
    WILD_HOOK(SetPlayerDefaults, Pawn&)
    WILD_HOOK(OnPawnDied, Pawn&, Controller*, Controller*)
    WILD_HOOK(StartPlay)
    WILD_HOOK(Logout, PlayerController&)
    WILD_HOOK(HandleMatchIsWaitingToStart)
    WILD_HOOK(HandleMatchHasStarted)
    WILD_HOOK(HandleMatchHasEnded)
    WILD_HOOK(HandleMatchAborted)
    WILD_HOOK(HandleLeavingMap)
    WILD_HOOK(HandleSeamlessTravelPlayer, Controller&)
    WILD_HOOK(PostSeamlessTravel)
    // clang-format on

    Actor* ChoosePlayerStart(Controller& controller) override
    {
        Actor* spot = GameMode::ChoosePlayerStart(controller);
        GetListener(*this).OnHook(*this, "ChoosePlayerStart");
        return spot;
    }
    bool CanRestartPlayer(Controller& /*controller*/) override
    {
        GetListener(*this).OnHook(*this, "CanRestartPlayer");
        return true;
    }
    void GetSeamlessTravelActors(std::vector<Handle<Actor>>& kept) override
    {
        for (const Actor* actor : GetWorld().FindActorsWithTag("Kept"))
            kept.emplace_back(actor);
        GetListener(*this).OnHook(*this, "GetSeamlessTravelActors");
    }
};

/// With these, a seamless travel between the two modes replaces each player's controller and state.
LN_CLASS()
class OtherWildPlayer : public WildPlayer
{
    LN_BODY(OtherWildPlayer)
};

LN_CLASS()
class OtherWildPlayerState : public WildPlayerState
{
    LN_BODY(OtherWildPlayerState)
};

LN_CLASS()
class OtherWildMode : public WildMode
{
    LN_BODY(OtherWildMode)
public:
    OtherWildMode()
    {
        playerControllerClass = ClassOf<OtherWildPlayer>();
        playerStateClass = ClassOf<OtherWildPlayerState>();
    }
};

LN_CLASS()
class WildSubsystem : public WorldSubsystem
{
    LN_BODY(WildSubsystem)
public:
    [[nodiscard]] bool ShouldCreate(const Object& world) const override
    {
        return world.GetServices().Find<HookListener>() != nullptr;
    }
    // clang-format off
    WILD_HOOK(Initialize)
    WILD_HOOK(OnWorldBeginPlay)
    WILD_HOOK(Deinitialize)
    // clang-format on
};
}
