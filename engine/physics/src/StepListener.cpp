#include "src/StepListener.h"

#include <algorithm>
#include <tuple>

namespace lantern::physics
{
void StepListener::BeginStep(float seconds, StepEvents& events)
{
    events_ = &events;
    fallPerStep_ = bodies_.system.GetGravity() * seconds;
    bodies_.system.SetContactListener(bodies_.hitReporters.Count() > 0 ? this : nullptr);
    bodies_.system.SetBodyActivationListener(this);
}

void StepListener::EndStep()
{
    JPH::PhysicsSystem& system = bodies_.system;
    system.SetBodyActivationListener(nullptr);
    for (const JPH::BodyID id : std::span(system.GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody),
                                          system.GetNumActiveBodies(JPH::EBodyType::RigidBody)))
        awake_.Add(id.GetIndex());
    awake_.ForEach([&](std::uint32_t index) {
        const JPH::Body& body = *bodies_.At(index);
        if (body.IsDynamic() || HasOwnVelocity(body))
            events_->moved.push_back({bodies_.GetRef(body), BodyTable::GetPose(body)});
        bodies_.changed.Add(index);
    });
    awake_.Clear();

    // A body can strike several triangles of a mesh at once. The hardest blow stands for them all.
    std::vector<HitEvent>& hits = events_->hits;
    std::ranges::sort(hits, {}, [](const HitEvent& hit) {
        return std::tuple(hit.first.id.index, hit.second.id.index, -hit.speed,
                          std::array{hit.point.x, hit.point.y, hit.point.z, hit.normal.x, hit.normal.y, hit.normal.z});
    });
    const auto getPair = [](const HitEvent& hit) { return std::pair(hit.first.id, hit.second.id); };
    hits.erase(std::ranges::unique(hits, {}, getPair).begin(), hits.end());
}

void StepListener::OnContactAdded(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                                  JPH::ContactSettings& /*settings*/)
{
    if (!bodies_.hitReporters.Contains(first.GetID().GetIndex()) &&
        !bodies_.hitReporters.Contains(second.GetID().GetIndex()))
        return;
    JPH::Vec3 point = JPH::Vec3::sZero();
    for (const JPH::Vec3& each : manifold.mRelativeContactPointsOn1)
        point += each;
    point = manifold.mBaseOffset + point / static_cast<float>(manifold.mRelativeContactPointsOn1.size());

    // A contact is also new when a body wakes or slides onto another triangle, closing only by one step's fall.
    constexpr float MinSpeed = 0.1F;
    const auto getFall = [&](const JPH::Body& body) {
        return body.IsDynamic() ? std::abs(body.GetMotionProperties()->GetGravityFactor()) : 0;
    };
    const JPH::Vec3 normal = manifold.mWorldSpaceNormal;
    const float speed = (first.GetPointVelocity(point) - second.GetPointVelocity(point)).Dot(normal);
    if (speed < MinSpeed + std::abs(fallPerStep_.Dot(normal)) * std::max(getFall(first), getFall(second)))
        return;

    HitEvent hit{bodies_.GetRef(first), bodies_.GetRef(second), FromJolt(point), FromJolt(normal), speed};
    if (hit.second < hit.first)
        hit = {hit.second, hit.first, hit.point, -hit.normal, speed};
    const std::scoped_lock lock(mutex_);
    events_->hits.push_back(hit);
}

void StepListener::OnBodyDeactivated(const JPH::BodyID& id, JPH::uint64 /*userData*/)
{
    const std::scoped_lock lock(mutex_);
    awake_.Add(id.GetIndex());
}
}
