#include "src/SimulationState.h"

#include <algorithm>

namespace lantern::physics
{
namespace
{
/// Where a step has ended and its events are still unread, they must not undo a later move.
void AmendMovedBody(StepEvents& events, BodyId id, const Pose& pose)
{
    const auto found =
        std::ranges::lower_bound(events.moved, id, {}, [](const MovedBody& each) { return each.body.id; });
    if (found != events.moved.end() && found->body.id == id)
        found->pose = pose;
}
}

Simulation::Simulation(StepThread& thread, const SimulationSettings& settings)
    : state_(std::make_unique<State>(*thread.queue_, settings))
{
}

Simulation::~Simulation()
{
    state_->GetContents();
}

void Simulation::Kick(float seconds)
{
    state_->Kick(seconds);
}

Result<> Simulation::Join()
{
    return state_->Join();
}

const StepEvents& Simulation::GetEvents() const
{
    state_->GetContents();
    return state_->events;
}

Result<BodyId> Simulation::AddBody(const BodySettings& settings, const Pose& pose)
{
    return state_->GetContentsForAdding().bodies.Add(settings, pose);
}

Result<> Simulation::ChangeBody(BodyId body, const BodySettings& settings)
{
    JPH::Body* found = state_->FindBody(body);
    return found ? state_->GetContentsForAdding().bodies.Change(*found, settings) : Result<>();
}

void Simulation::RemoveBody(BodyId body)
{
    JPH::Body* found = state_->FindBody(body);
    if (!found)
        return;
    State::Contents& contents = *state_->GetContents();
    contents.moves.Release(*found);
    contents.bodies.Remove(*found);
}

bool Simulation::Contains(BodyId body) const
{
    return state_->FindBody(body) != nullptr;
}

Pose Simulation::GetPose(BodyId body) const
{
    const JPH::Body* found = state_->FindBody(body);
    return found ? BodyTable::GetPose(*found) : Pose();
}

void Simulation::Teleport(BodyId body, const Pose& pose)
{
    JPH::Body* found = state_->FindBody(body);
    if (!found || !state_->Require(IsUsable(pose), "pose"))
        return;
    State::Contents& contents = *state_->GetContents();
    contents.moves.CancelMove(body);
    contents.bodies.Jump(*found, pose);
    contents.bodies.Wake(*found);
    AmendMovedBody(state_->events, body, pose);
}

void Simulation::Move(BodyId body, const Pose& pose)
{
    JPH::Body* found = state_->FindBody(body);
    if (!found || !found->IsKinematic() || !IsUsable(pose))
    {
        Teleport(body, pose);
        return;
    }
    State::Contents& contents = *state_->GetContents();
    contents.moves.NoteStart(contents.bodies, *found);
    contents.bodies.SetPose(*found, pose);
    AmendMovedBody(state_->events, body, pose);
}

bool Simulation::IsAwake(BodyId body) const
{
    const JPH::Body* found = state_->FindBody(body);
    return found && !found->IsStatic() && (found->IsActive() || !found->IsInBroadPhase());
}

Vec3 Simulation::GetGravity() const
{
    return state_->settings.gravity;
}

void Simulation::SetGravity(const Vec3& gravity)
{
    State::Contents* contents = state_->GetContents();
    if (!state_->Require(IsUsable(gravity), "gravity"))
        return;
    state_->settings.gravity = gravity;
    if (!contents)
        return;
    contents->bodies.system.SetGravity(ToJolt(gravity));
    for (std::uint32_t index = 0; index < contents->bodies.CountSlots(); ++index)
        if (JPH::Body* body = contents->bodies.At(index))
            contents->bodies.Wake(*body);
}

std::uint64_t Simulation::HashState() const
{
    const State::Contents* contents = state_->GetContents();
    std::uint64_t hash = JPH::HashBytes(nullptr, 0);
    for (std::uint32_t index = 0; contents && index < contents->bodies.CountSlots(); ++index)
        if (const JPH::Body* body = contents->bodies.At(index))
        {
            const Pose pose = BodyTable::GetPose(*body);
            const Vec3 velocities[] = {FromJolt(body->GetLinearVelocity()), FromJolt(body->GetAngularVelocity())};
            static_assert(sizeof(pose) == 7 * sizeof(float), "Padding would be hashed");
            hash = JPH::HashBytes(velocities, sizeof(velocities), JPH::HashBytes(&pose, sizeof(pose), hash));
        }
    return hash;
}
}
