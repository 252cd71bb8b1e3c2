#pragma once

#include "src/BodyTable.h"

#include <Jolt/Physics/Body/BodyActivationListener.h>
#include <Jolt/Physics/Collision/ContactListener.h>

#include <mutex>

namespace lantern::physics
{
/// Hears a step from all of its threads, and puts what happened in a fixed order.
class StepListener final : JPH::ContactListener, JPH::BodyActivationListener
{
public:
    explicit StepListener(BodyTable& bodies) : bodies_(bodies) {}

    void BeginStep(float seconds, StepEvents& events);
    void EndStep();

private:
    void OnContactAdded(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override;
    void OnBodyActivated(const JPH::BodyID& /*id*/, JPH::uint64 /*userData*/) override {}
    void OnBodyDeactivated(const JPH::BodyID& id, JPH::uint64 userData) override;

    BodyTable& bodies_;
    StepEvents* events_ = nullptr;
    JPH::Vec3 fallPerStep_ = JPH::Vec3::sZero();
    std::mutex mutex_;
    IndexSet awake_;
};
}
