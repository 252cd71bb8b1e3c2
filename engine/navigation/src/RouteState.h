#pragma once

#include "src/MeshState.h"

#include <lantern/navigation/detail/Crowd.h>

#include <glm/gtc/type_ptr.hpp>
#include <recastnavigation/DetourLocalBoundary.h>
#include <recastnavigation/DetourPathCorridor.h>

namespace lantern::navigation
{
class Route::State
{
public:
    /// First in each step: drops what a change of the mesh has made wrong.
    void CatchUp(NavMesh::State& mesh);
    void Plan(NavMesh::State& mesh, const Agent& agent, float dt);
    /// The velocity along the way, as if nobody else were there. Any thread, with a query of its own.
    Vec3 Follow(const NavMesh::State& mesh, dtNavMeshQuery& query, const Agent& agent, float dt);
    /// The walls near the agent, after Follow.
    const dtLocalBoundary& FindWalls(const NavMesh::State& mesh, dtNavMeshQuery& query, float range);
    void Restart();

    Vec3 goal{0};
    float acceptanceRadius = 0;
    RouteStatus status = RouteStatus::Planning;
    std::string failure;
    float stalledSeconds = 0;
    bool wantsPlan = true;
    int waitedSteps = 0;
    Vec3 wantedVelocity{0}; ///< In the last step.

private:
    void End(RouteStatus end, std::string why = {});
    bool TrackAgent(const NavMesh::State& mesh, dtNavMeshQuery& query, const Agent& agent);
    void TrackGoal(const NavMesh::State& mesh, dtNavMeshQuery& query);
    void NoteProgress(const Agent& agent, const Vec3& heading, float dt);

    std::optional<dtPathCorridor> corridor_;
    dtLocalBoundary walls_;
    LifetimeId meshId_;
    std::uint64_t revision_ = 0;
    Vec3 plannedGoal_{0};
    Vec3 trackedGoal_{0};
    bool isGoalOffMesh_ = false;
    float offMeshSeconds_ = 0;
    float sinceShortcut_ = 0;
    std::optional<Vec3> lastFeet_;
    float progress_ = 0; ///< Since the furthest that it has been.
};
}
