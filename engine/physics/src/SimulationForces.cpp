#include "src/SimulationState.h"

namespace lantern::physics
{
namespace
{
/// Wakes and returns the body if it is dynamic and there is something to apply.
JPH::Body* PrepareToPush(Simulation::State& state, BodyId id, const Vec3& push, const std::optional<Vec3>& point = {})
{
    JPH::Body* body = state.FindBody(id);
    if (!body || !body->IsDynamic() || push == Vec3(0) ||
        !state.Require(IsUsable(push) && IsUsable(point.value_or(Vec3(0))), "force or impulse"))
        return nullptr;
    state.GetContents()->bodies.Wake(*body);
    return body;
}

void ChangeVelocity(Simulation::State& state, BodyId id, const Vec3& velocity, void (JPH::Body::*set)(JPH::Vec3Arg))
{
    JPH::Body* body = state.FindBody(id);
    if (!body || body->IsStatic() || !state.Require(IsUsable(velocity), "velocity"))
        return;
    state.GetContents()->moves.Release(*body);
    (body->*set)(ToJolt(velocity));
    const bool isStill = body->GetLinearVelocity().IsNearZero() && body->GetAngularVelocity().IsNearZero();
    if (body->IsKinematic())
        body->SetAllowSleeping(isStill);
    if (!isStill)
        state.GetContents()->bodies.Wake(*body);
}
}

Vec3 Simulation::GetVelocity(BodyId body) const
{
    const JPH::Body* found = state_->FindBody(body);
    return found ? FromJolt(found->GetLinearVelocity()) : Vec3(0);
}

Vec3 Simulation::GetAngularVelocity(BodyId body) const
{
    const JPH::Body* found = state_->FindBody(body);
    return found ? FromJolt(found->GetAngularVelocity()) : Vec3(0);
}

void Simulation::SetVelocity(BodyId body, const Vec3& velocity)
{
    ChangeVelocity(*state_, body, velocity, &JPH::Body::SetLinearVelocityClamped);
}

void Simulation::SetAngularVelocity(BodyId body, const Vec3& velocity)
{
    ChangeVelocity(*state_, body, velocity, &JPH::Body::SetAngularVelocityClamped);
}

void Simulation::AddForce(BodyId body, const Vec3& force, const std::optional<Vec3>& point)
{
    if (JPH::Body* found = PrepareToPush(*state_, body, force, point))
        found->AddForce(ToJolt(force), point ? ToJolt(*point) : found->GetCenterOfMassPosition());
}

void Simulation::AddTorque(BodyId body, const Vec3& torque)
{
    if (JPH::Body* found = PrepareToPush(*state_, body, torque))
        found->AddTorque(ToJolt(torque));
}

void Simulation::AddImpulse(BodyId body, const Vec3& impulse, const std::optional<Vec3>& point)
{
    if (JPH::Body* found = PrepareToPush(*state_, body, impulse, point))
        found->AddImpulse(ToJolt(impulse), point ? ToJolt(*point) : found->GetCenterOfMassPosition());
}

void Simulation::AddAngularImpulse(BodyId body, const Vec3& impulse)
{
    if (JPH::Body* found = PrepareToPush(*state_, body, impulse))
        found->AddAngularImpulse(ToJolt(impulse));
}
}
