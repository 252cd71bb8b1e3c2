#include "BareCrowd.h"

#include "BareLayers.h"

#include <lantern/core/Check.h>
#include <lantern/core/Random.h>
#include <lantern/navigation/detail/MeshSettings.h>

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

namespace lantern::bench
{
namespace
{
const navigation::MeshSettings Sizes;

/// In one tile, with Lantern's default settings.
void BuildNavMesh(const Plaza& plaza, dtNavMesh& result)
{
    const Vec3 low = plaza.boxes.front().min;
    const Vec3 high = plaza.boxes.front().max + Up * 10.F;
    const int width = static_cast<int>((high.x - low.x) / Sizes.cellSize);
    const int depth = static_cast<int>((high.z - low.z) / Sizes.cellSize);
    const int height = static_cast<int>(std::ceil(Sizes.agentHeight / Sizes.cellHeight));
    const int climb = static_cast<int>(Sizes.stepHeight / Sizes.cellHeight);
    rcContext context;
    rcHeightfield solid;
    bool isMade = rcCreateHeightfield(&context, solid, width, depth, &low.x, &high.x, Sizes.cellSize, Sizes.cellHeight);
    for (const Bounds& box : plaza.boxes)
    {
        const glm::ivec3 first((box.min - low) / Vec3(Sizes.cellSize, Sizes.cellHeight, Sizes.cellSize));
        const glm::ivec3 last((box.max - low) / Vec3(Sizes.cellSize, Sizes.cellHeight, Sizes.cellSize));
        for (int z = first.z; z <= std::min(last.z, depth - 1); ++z)
            for (int x = first.x; x <= std::min(last.x, width - 1); ++x)
                isMade &= rcAddSpan(&context, solid, x, z, 0, static_cast<unsigned short>(last.y), RC_WALKABLE_AREA, 1);
    }
    rcFilterLedgeSpans(&context, height, climb, solid);
    rcCompactHeightfield open;
    rcContourSet outlines;
    rcPolyMesh mesh;
    isMade = isMade && rcBuildCompactHeightfield(&context, height, climb, solid, open) &&
             rcErodeWalkableArea(&context, static_cast<int>(std::ceil(Sizes.agentRadius / Sizes.cellSize)), open) &&
             rcBuildDistanceField(&context, open) && rcBuildRegions(&context, open, 0, 64, 400) &&
             rcBuildContours(&context, open, 1.1F, 64, outlines) && rcBuildPolyMesh(&context, outlines, 6, mesh);
    std::fill_n(mesh.flags, mesh.npolys, 1);
    dtNavMeshCreateParams parts{.verts = mesh.verts,
                                .vertCount = mesh.nverts,
                                .polys = mesh.polys,
                                .polyFlags = mesh.flags,
                                .polyAreas = mesh.areas,
                                .polyCount = mesh.npolys,
                                .nvp = mesh.nvp,
                                .bmin = {low.x, low.y, low.z},
                                .bmax = {high.x, high.y, high.z},
                                .walkableHeight = Sizes.agentHeight,
                                .walkableRadius = Sizes.agentRadius,
                                .walkableClimb = Sizes.stepHeight,
                                .cs = Sizes.cellSize,
                                .ch = Sizes.cellHeight,
                                .buildBvTree = true};
    unsigned char* data = nullptr;
    int size = 0;
    LN_VERIFY(isMade && dtCreateNavMeshData(&parts, &data, &size) &&
                  dtStatusSucceed(result.init(data, size, DT_TILE_FREE_DATA)),
              "Recast made no navmesh of the plaza");
}
}

struct BareCrowd::State
{
    struct Walker
    {
        JPH::Ref<JPH::CharacterVirtual> character;
        Vec3 goal{0};
    };

    void SendOn(int index)
    {
        const Vec3 reach(1);
        Vec3& goal = walkers[index].goal = plaza.goals[random.Below(plaza.goals.size())];
        dtPolyRef polygon = 0;
        crowd.getNavMeshQuery()->findNearestPoly(&goal.x, &reach.x, crowd.getFilter(0), &polygon, nullptr);
        LN_VERIFY(crowd.requestMoveTarget(index, polygon, &goal.x), "A goal is not on the bare navmesh");
    }

    const Plaza& plaza;
    Random random{2};
    TwoLayers layers;
    JPH::ObjectVsBroadPhaseLayerFilter treeFilter;
    JPH::ObjectLayerPairFilter pairFilter;
    JPH::TempAllocatorImpl scratch{std::size_t{16} << 20U};
    JPH::JobSystemSingleThreaded jobs{JPH::cMaxPhysicsJobs};
    JPH::PhysicsSystem system;
    dtNavMesh mesh;
    dtCrowd crowd;
    std::vector<Walker> walkers;
    Mileage mileage;
};

BareCrowd::BareCrowd(const Plaza& plaza) : state_(new State{plaza})
{
    constexpr JPH::uint Room = 4096;
    const int count = static_cast<int>(plaza.starts.size());
    State& state = *state_;
    state.system.Init(Room, 0, Room, Room, state.layers, state.treeFilter, state.pairFilter);
    for (const Bounds& box : plaza.boxes)
        state.system.GetBodyInterface().CreateAndAddBody({new JPH::BoxShape(ToJolt((box.max - box.min) / 2.F)),
                                                          ToJolt((box.min + box.max) / 2.F), JPH::Quat::sIdentity(),
                                                          JPH::EMotionType::Static, StaticLayer},
                                                         JPH::EActivation::DontActivate);
    BuildNavMesh(plaza, state.mesh);
    state.crowd.init(count, Sizes.agentRadius, &state.mesh);
    // As many samples as Lantern takes, where Detour's default has 5 levels of them.
    dtObstacleAvoidanceParams sampling = *state.crowd.getObstacleAvoidanceParams(0);
    sampling.adaptiveDepth = 3;
    sampling.horizTime = 1;
    state.crowd.setObstacleAvoidanceParams(0, &sampling);

    JPH::CharacterVirtualSettings capsule;
    capsule.mShape = capsule.mInnerBodyShape =
        new JPH::CapsuleShape(Sizes.agentHeight / 2 - Sizes.agentRadius, Sizes.agentRadius);
    capsule.mShapeOffset = {0, Sizes.agentHeight / 2, 0};
    capsule.mSupportingVolume = {JPH::Vec3::sAxisY(), -Sizes.agentRadius};
    capsule.mInnerBodyLayer = MovingLayer;
    capsule.mMaxSlopeAngle = glm::radians(Sizes.maxSlopeDegrees);
    const dtCrowdAgentParams agent{.radius = Sizes.agentRadius,
                                   .height = Sizes.agentHeight,
                                   .maxAcceleration = 20.48F,
                                   .maxSpeed = 6,
                                   .collisionQueryRange = 3,
                                   .pathOptimizationRange = 30 * Sizes.agentRadius,
                                   .updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS};
    for (int index = 0; index < count; ++index)
    {
        const Vec3& start = plaza.starts[index];
        state.walkers.push_back(
            {new JPH::CharacterVirtual(&capsule, ToJolt(start), JPH::Quat::sIdentity(), &state.system)});
        state.SendOn(state.crowd.addAgent(&start.x, &agent));
    }
    state.system.OptimizeBroadPhase();
}

BareCrowd::~BareCrowd() = default;

void BareCrowd::Step(float seconds)
{
    State& state = *state_;
    const JPH::Vec3 gravity(0, -9.8F, 0);
    const JPH::CharacterVirtual::ExtendedUpdateSettings stairs{.mWalkStairsStepUp{0, Sizes.stepHeight, 0}};
    state.crowd.update(seconds, nullptr);
    for (int index = 0; index < std::ssize(state.walkers); ++index)
    {
        JPH::CharacterVirtual& character = *state.walkers[index].character;
        dtCrowdAgent& agent = *state.crowd.getEditableAgent(index);
        const JPH::Vec3 before = character.GetPosition();
        const float rise = character.IsSupported() ? 0 : character.GetLinearVelocity().GetY();
        character.SetLinearVelocity(JPH::Vec3(agent.vel[0], rise, agent.vel[2]) + gravity * seconds);
        character.ExtendedUpdate(seconds, gravity, stairs, {}, {}, {}, {}, state.scratch);

        const JPH::Vec3 after = character.GetPosition();
        const Vec3 feet(after.GetX(), after.GetY(), after.GetZ());
        std::copy_n(&feet.x, 3, agent.npos);
        state.mileage.Add(feet - Vec3(before.GetX(), before.GetY(), before.GetZ()));
        if (glm::distance(feet, state.walkers[index].goal) < GoalRadius)
            state.SendOn(index);
    }
    state.system.Update(seconds, 1, &state.scratch, &state.jobs);
}

Mileage BareCrowd::GetMileage() const
{
    return state_->mileage;
}
}
