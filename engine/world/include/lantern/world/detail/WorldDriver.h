#pragma once

#include <lantern/world/World.h>

namespace lantern
{
/// Owns a world, and takes it through its lifecycle and its frames. The engine has one for each world.
class WORLD_API WorldDriver
{
public:
    /// The heap's services need a TaskPool for parallel ticks, and those of detail/Maps.h to load a map.
    explicit WorldDriver(ObjectHeap& heap);
    /// Ends play with Quit, unless End came first.
    ~WorldDriver();
    WorldDriver(const WorldDriver&) = delete;
    WorldDriver& operator=(const WorldDriver&) = delete;

    [[nodiscard]] World& GetWorld() const { return world_; }

    /// Gives the world default settings if no map did, and seeds its random numbers.
    void Initialize();
    [[nodiscard]] Result<> CreateSubsystems(std::span<const Class* const> classes);
    /// Takes every actor to that phase, one whole pass for each phase on the way.
    void AdvanceTo(detail::PlayPhase phase) { world_.AdvanceTo(phase); }
    void StartPlay(GameRules& rules) { world_.StartPlay(rules); }
    /// Every actor ends play and is destroyed.
    void End(EndPlayReason reason);
    /// Ends all but the kept actors, which go on playing, and leaves the world ready for another map.
    void ClearForTravel(std::span<const Handle<Actor>> kept);

    void BeginFrame(float dt);
    void RunStage(TickStage stage);
    /// Runs the steps that are due, leaving the last for KickPhysics. `isInFrame` says that it will be joined
    /// before this frame is drawn.
    void RunFixedSteps(bool isInFrame);
    void KickPhysics();
    void JoinPhysics();

private:
    void Settle();

    World& world_;
    float dt_ = 0;
    double unsteppedSeconds_ = 0;
    bool isPaused_ = false;
    bool isStepDue_ = false;
    bool isStepRunning_ = false;
};
}
