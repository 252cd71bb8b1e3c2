#include <lantern/scene/PhysicsScene.h>

namespace lantern
{
physics::Simulation& BodyComponent::PrepareToPush()
{
    LN_VERIFY(scene_, "The body {} is not in a world yet; push it in BeginPlay, or after FinishSpawning", GetName());
    detail::CheckNotInParallelTick("push a body");
    return scene_->Synchronize();
}

Vec3 BodyComponent::GetVelocity() const
{
    return id_ ? scene_->simulation_.GetVelocity(id_) : Vec3(0);
}

Vec3 BodyComponent::GetAngularVelocity() const
{
    return id_ ? scene_->simulation_.GetAngularVelocity(id_) : Vec3(0);
}

bool BodyComponent::IsAwake() const
{
    return id_ && scene_->simulation_.IsAwake(id_);
}

void BodyComponent::SetVelocity(const Vec3& velocity)
{
    PrepareToPush().SetVelocity(id_, velocity);
}

void BodyComponent::SetAngularVelocity(const Vec3& velocity)
{
    PrepareToPush().SetAngularVelocity(id_, velocity);
}

void BodyComponent::AddForce(const Vec3& force)
{
    PrepareToPush().AddForce(id_, force);
}

void BodyComponent::AddForceAt(const Vec3& force, const Vec3& point)
{
    PrepareToPush().AddForce(id_, force, point);
}

void BodyComponent::AddTorque(const Vec3& torque)
{
    PrepareToPush().AddTorque(id_, torque);
}

void BodyComponent::AddImpulse(const Vec3& impulse)
{
    PrepareToPush().AddImpulse(id_, impulse);
}

void BodyComponent::AddImpulseAt(const Vec3& impulse, const Vec3& point)
{
    PrepareToPush().AddImpulse(id_, impulse, point);
}

void BodyComponent::AddAngularImpulse(const Vec3& impulse)
{
    PrepareToPush().AddAngularImpulse(id_, impulse);
}

void BodyComponent::Teleport(const Vec3& location, const Quat& rotation)
{
    SetWorldLocation(location);
    SetWorldRotation(rotation);
    if (id_)
        PrepareToPush().Teleport(id_, {location, rotation});
}
}
