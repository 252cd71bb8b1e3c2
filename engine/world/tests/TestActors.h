#pragma once

#include <lantern/object/AssetPath.h>
#include <lantern/world/World.h>

#include <functional>

namespace lantern::test
{
/// A service that hears of every hook.
struct Observer
{
    std::function<void(Object& object, std::string_view hook)> onHook = [](Object&, std::string_view) {};
};

inline void Report(Object& object, std::string_view hook)
{
    object.GetServices().Get<Observer>().onHook(object, hook);
}

LN_CLASS()
class Part : public SceneComponent
{
    LN_BODY(Part)
public:
    Part()
    {
        wantsInitialize = true;
        SetWantsMoves(true);
    }
    void OnRegister() override { Report(*this, "OnRegister"); }
    void Activate() override { Report(*this, "Activate"); }
    void InitializeComponent() override { Report(*this, "InitializeComponent"); }
    void BeginPlay() override { Report(*this, "BeginPlay"); }
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
    void EndPlay(EndPlayReason /*reason*/) override { Report(*this, "EndPlay"); }
    void OnUnregister() override { Report(*this, "OnUnregister"); }
    LN_TICK(StartDisabled)
    void Extra(float /*dt*/) { Report(*this, "Extra"); }
    void OnMoved() override { moves.push_back(GetWorldLocation()); }
    using SceneComponent::SetSimulatedTransform;

    std::vector<Vec3> moves;
};

LN_CLASS()
class Probe : public Actor
{
    LN_BODY(Probe)
public:
    Probe() { part = AddComponent<Part>("Part"); }
    void OnConstruction() override { Report(*this, "OnConstruction"); }
    void PreInitializeComponents() override { Report(*this, "PreInitializeComponents"); }
    void PostInitializeComponents() override { Report(*this, "PostInitializeComponents"); }
    void BeginPlay() override { Report(*this, "BeginPlay"); }
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
    void EndPlay(EndPlayReason /*reason*/) override { Report(*this, "EndPlay"); }

    LN_PROPERTY()
    int value = 0;
    LN_PROPERTY()
    Handle<Actor> friendOf;
    LN_PROPERTY()
    Handle<Part> part;
    LN_PROPERTY()
    AssetPath model;
};

LN_CLASS()
class Leader : public Actor
{
    LN_BODY(Leader)
public:
    LN_TICK(PostPhysics = Low)
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
};

/// Has a tick of another name, in its follower's stage.
LN_CLASS()
class Schemer : public Leader
{
    LN_BODY(Schemer)
public:
    LN_TICK(PostPhysics = Disabled)
    void Tick(float /*dt*/) override {}
    LN_TICK(PrePhysics = Low)
    void Think(float /*dt*/) { Report(*this, "Think"); }
};

LN_CLASS()
class Statue : public Probe
{
    LN_BODY(Statue)
public:
    Statue() { model = "/Game/Lost.glb"; }
};

LN_CLASS()
class Spark : public Probe
{
    LN_BODY(Spark)
public:
    Spark()
    {
        AddTag("Hot");
        SetLifeSpan(0.5F);
    }
};

LN_CLASS()
class Referee : public GameRules
{
    LN_BODY(Referee)
    void DriveStartPlay() override {}
};

/// Inherits its tick, and is larger than the class that declared it.
LN_CLASS()
class Captain : public Leader
{
    LN_BODY(Captain)
public:
    std::array<char, 40> medals{};
};

LN_CLASS()
class Follower : public Actor
{
    LN_BODY(Follower)
public:
    LN_TICK(PrePhysics = Highest, After = Leader)
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
};

LN_CLASS()
class Busybody : public Actor
{
    LN_BODY(Busybody)
public:
    void FixedTick(float /*dt*/) override { Report(*this, "FixedTick"); }

private:
    LN_TICK(FrameStart, FrameEnd = 3, DuringPhysics = Disabled)
    void Twice(float /*dt*/) { Report(*this, "Twice"); }
    LN_TICK(PostPhysics = High, WhilePaused)
    void Always(float /*dt*/) { Report(*this, "Always"); }
    LN_TICK(Paused)
    void Idle(float /*dt*/) { Report(*this, "Idle"); }
    LN_TICK(StartDisabled)
    void Later(float /*dt*/) { Report(*this, "Later"); }
};

LN_CLASS()
class Chicken : public Actor
{
    LN_BODY(Chicken)
public:
    LN_TICK(After = Egg)
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
};

LN_CLASS()
class Egg : public Actor
{
    LN_BODY(Egg)
public:
    LN_TICK(After = Chicken)
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
};

LN_CLASS()
class Swarmer : public Actor
{
    LN_BODY(Swarmer)
public:
    Swarmer() { AddComponent<Part>("Part").SetTickEnabled(false); }
    LN_TICK(Parallel)
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }

    int number = 0;
};

/// Keeps the `dt` of each tick.
LN_CLASS()
class Sleeper : public Actor
{
    LN_BODY(Sleeper)
public:
    LN_TICK(Interval = 0.5)
    void Tick(float dt) override { ticks.push_back(dt); }
    LN_TICK(FrameStart, FrameEnd)
    void Twice(float dt) { twice.push_back(dt); }

    std::vector<float> ticks;
    std::vector<float> twice;
};

/// Inherits the interval.
LN_CLASS()
class ParallelSleeper : public Sleeper
{
    LN_BODY(ParallelSleeper)
public:
    LN_TICK(Parallel)
    void Tick(float dt) override
    {
        ticks.push_back(dt);
        SetTickInterval(1, "Tick");
    }
};

LN_CLASS()
class Link : public Actor
{
    LN_BODY(Link)
public:
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
};

LN_CLASS()
class Watcher : public Actor
{
    LN_BODY(Watcher)
public:
    LN_TICK(PrePhysics = Highest, After = Link)
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
};

LN_CLASS()
class Critic : public Actor
{
    LN_BODY(Critic)
public:
    LN_TICK(After = Watcher)
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
};

LN_CLASS()
class Shadow : public Actor
{
    LN_BODY(Shadow)
public:
    using Actor::SetTickLeader;
    LN_TICK(PrePhysics = Highest, AfterInStage = Leader)
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
};

/// Its constructor orders and paces its parts.
LN_CLASS()
class Rig : public Actor
{
    LN_BODY(Rig)
public:
    Rig()
    {
        Part& part = AddComponent<Part>("Part");
        part.SetTickInterval(0.5F);
        static_cast<void>(part.AddTickPrerequisite(*this));
    }
    void Tick(float /*dt*/) override { Report(*this, "Tick"); }
};

LN_CLASS()
class Metronome : public Object
{
    LN_BODY(Metronome)
public:
    void Beat(float /*dt*/) { Report(*this, "Beat"); }
};
}
