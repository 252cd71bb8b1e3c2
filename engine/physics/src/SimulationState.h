#pragma once

#include "src/KinematicMoves.h"
#include "src/OverlapTracker.h"
#include "src/StepListener.h"
#include "src/StepQueue.h"

#include <Jolt/Core/TempAllocator.h>

#include <atomic>

namespace lantern::physics
{
class CapsuleCollision;

class Simulation::State final : public Steppable
{
public:
    /// All that is large, made with the first body.
    struct Contents
    {
        explicit Contents(const SimulationSettings& settings);

        BodyTable bodies;
        KinematicMoves moves;
        StepListener listener{bodies};
        OverlapTracker overlaps;
        JPH::TempAllocatorImplWithMallocFallback scratch;
    };

    State(StepThread::Queue& queue, const SimulationSettings& limits);

    void Kick(float seconds);
    Result<> Join();
    void RunStep(PoolJobSystem& jobs) override;

    /// Each waits for a running step. Null before the first body.
    Contents* GetContents();
    const BodyTable* GetBodiesForQuery();
    JPH::Body* FindBody(BodyId id);
    Contents& GetContentsForAdding();

    /// Logs the first failure only, since the same mistake tends to come every frame.
    bool Require(bool isUsable, std::string_view what);

    SimulationSettings settings;
    StepEvents events;
    std::shared_ptr<CapsuleCollision> capsules; ///< Made for the first character.

private:
    StepThread::Queue& queue_;
    std::unique_ptr<Contents> contents_;
    float stepSeconds_ = 0;
    JPH::EPhysicsUpdateError overflow_ = JPH::EPhysicsUpdateError::None;
    bool needsJoin_ = false;
    std::atomic<bool> mayBeStepping_ = false;
    std::atomic<bool> hasWaitingBodies_ = false;
    std::atomic<bool> hasLoggedBadNumber_ = false;
    std::mutex insertionMutex_;
};
}
