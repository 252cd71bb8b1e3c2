#include "src/SimulationState.h"

#include <lantern/core/Check.h>
#include <lantern/core/Log.h>

#include <algorithm>

namespace lantern::physics
{
namespace
{
/// Jolt takes room for its full limits each step, and touches only what it fills.
JPH::uint GetScratchSize(const SimulationSettings& settings)
{
    const std::size_t size =
        (std::size_t{2} << 20U) + std::size_t{settings.maxContacts} * 1024 + settings.maxBodies * 128;
    return static_cast<JPH::uint>(std::min<std::size_t>(size, std::size_t{1} << 30U));
}
}

Simulation::State::Contents::Contents(const SimulationSettings& settings)
    : bodies(settings), scratch(GetScratchSize(settings))
{
}

Simulation::State::State(StepThread::Queue& queue, const SimulationSettings& limits) : settings(limits), queue_(queue)
{
    for (std::uint32_t* limit : {&settings.maxBodies, &settings.maxBodyPairs, &settings.maxContacts})
        *limit = std::clamp(*limit, 1U, SimulationSettings::MaxLimit);
    if (!Require(IsUsable(settings.gravity), "gravity"))
        settings.gravity = SimulationSettings().gravity;
}

void Simulation::State::Kick(float seconds)
{
    LN_VERIFY(!needsJoin_, "Join a physics step before kicking the next");
    LN_VERIFY(seconds > 0 && seconds <= 1, "A physics step lasts more than 0 and at most 1 second, not {}", seconds);
    needsJoin_ = true;
    // Waking the thread costs more than a small frame does, so a world with no bodies stops after its first step.
    if (std::exchange(stepSeconds_, seconds) > 0 && !contents_)
        return;
    mayBeStepping_ = true;
    queue_.Add(*this);
}

Result<> Simulation::State::Join()
{
    GetContents();
    needsJoin_ = false;
    using enum JPH::EPhysicsUpdateError;
    const JPH::EPhysicsUpdateError overflow = std::exchange(overflow_, None);
    if ((overflow & (ManifoldCacheFull | ContactConstraintsFull)) != None)
        return Failure("physics ran out of room for contacts, so bodies may pass through each other; raise "
                       "Physics.MaxContacts from {}",
                       settings.maxContacts);
    if (overflow != None)
        return Failure("physics ran out of room for pairs of bodies, so they may pass through each other; raise "
                       "Physics.MaxBodyPairs from {}",
                       settings.maxBodyPairs);
    return {};
}

void Simulation::State::RunStep(PoolJobSystem& jobs)
{
    if (!contents_)
        return;
    events.moved.clear();
    events.hits.clear();
    events.endedOverlaps.clear();
    events.begunOverlaps.clear();

    auto& [bodies, moves, listener, overlaps, scratch] = *contents_;
    bodies.InsertWaitingBodies();
    hasWaitingBodies_ = false;
    moves.BeforeStep(bodies, stepSeconds_);
    listener.BeginStep(stepSeconds_, events);
    jobs.BeginStep(bodies.system.GetNumActiveBodies(JPH::EBodyType::RigidBody));
    overflow_ = bodies.system.Update(stepSeconds_, 1, &scratch, &jobs);
    jobs.EndStep();
    bodies.NoteStep();
    moves.AfterStep(bodies);
    listener.EndStep();
    overlaps.Update(bodies, events);
}

Simulation::State::Contents* Simulation::State::GetContents()
{
    if (mayBeStepping_.load(std::memory_order_acquire)) [[unlikely]]
    {
        queue_.WaitFor(*this);
        mayBeStepping_ = false;
    }
    return contents_.get();
}

const BodyTable* Simulation::State::GetBodiesForQuery()
{
    if (!GetContents())
        return nullptr;
    if (hasWaitingBodies_.load(std::memory_order_acquire))
    {
        const std::scoped_lock lock(insertionMutex_);
        if (hasWaitingBodies_)
            contents_->bodies.InsertWaitingBodies();
        hasWaitingBodies_ = false;
    }
    return &contents_->bodies;
}

JPH::Body* Simulation::State::FindBody(BodyId id)
{
    return GetContents() ? contents_->bodies.Find(id) : nullptr;
}

Simulation::State::Contents& Simulation::State::GetContentsForAdding()
{
    if (!GetContents())
        contents_ = std::make_unique<Contents>(settings);
    hasWaitingBodies_ = true;
    return *contents_;
}

bool Simulation::State::Require(bool isUsable, std::string_view what)
{
    if (!isUsable && !hasLoggedBadNumber_.exchange(true))
        LogError("Physics ignored a {} that is not finite or far too large; it will not report more of them", what);
    return isUsable;
}
}
