#include "BareJolt.h"

#include "BareLayers.h"

#include <lantern/physics/detail/Simulation.h>

#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>

namespace lantern::bench
{
struct BareJolt::State
{
    TwoLayers layers;
    // These let every pair through: only moving bodies ask, and they meet everything.
    JPH::ObjectVsBroadPhaseLayerFilter treeFilter;
    JPH::ObjectLayerPairFilter pairFilter;
    JPH::TempAllocatorImpl scratch{std::size_t{128} << 20U};
    JPH::JobSystemThreadPool jobs;
    JPH::PhysicsSystem system;
    std::vector<const JPH::Body*> boxes;
};

BareJolt::BareJolt(const Vec3& floorSize, std::span<const Vec3> boxes, int otherThreads)
    : state_(std::make_unique<State>())
{
    const physics::SimulationSettings limits;
    const physics::BodySettings material;
    State& state = *state_;
    state.jobs.Init(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, otherThreads);
    state.system.Init(limits.maxBodies, 0, limits.maxBodyPairs, limits.maxContacts, state.layers, state.treeFilter,
                      state.pairFilter);
    state.system.SetGravity(ToJolt(limits.gravity));
    JPH::BodyInterface& bodies = state.system.GetBodyInterface();

    JPH::BodyCreationSettings floor(new JPH::BoxShape(ToJolt(floorSize / 2.F)), {0, -floorSize.y / 2, 0},
                                    JPH::Quat::sIdentity(), JPH::EMotionType::Static, StaticLayer);
    floor.mFriction = material.friction;
    bodies.CreateAndAddBody(floor, JPH::EActivation::DontActivate);

    JPH::BodyCreationSettings box(new JPH::BoxShape(JPH::Vec3::sReplicate(0.5F)), JPH::Vec3::sZero(),
                                  JPH::Quat::sIdentity(), JPH::EMotionType::Dynamic, MovingLayer);
    box.mFriction = material.friction;
    box.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    box.mMassPropertiesOverride.mMass = material.mass;
    std::vector<JPH::BodyID> ids;
    for (const Vec3& location : boxes)
    {
        box.mPosition = ToJolt(location);
        ids.push_back(state.boxes.emplace_back(bodies.CreateBody(box))->GetID());
    }
    const int count = static_cast<int>(ids.size());
    bodies.AddBodiesFinalize(ids.data(), count, bodies.AddBodiesPrepare(ids.data(), count), JPH::EActivation::Activate);
    state.system.OptimizeBroadPhase();
}

BareJolt::~BareJolt() = default;

bool BareJolt::Step(float seconds)
{
    return state_->system.Update(seconds, 1, &state_->scratch, &state_->jobs) == JPH::EPhysicsUpdateError::None;
}

Vec3 BareJolt::GetLocation(std::size_t box) const
{
    const JPH::Vec3 location = state_->boxes[box]->GetPosition();
    return {location.GetX(), location.GetY(), location.GetZ()};
}
}
