#pragma once

#include "src/RouteState.h"

#include <recastnavigation/DetourObstacleAvoidance.h>
#include <recastnavigation/DetourProximityGrid.h>

namespace lantern::navigation
{
/// Who is where, and where they meant to go in the last step. Any number of threads may read it.
class Neighbourhood
{
public:
    static constexpr int MaxNeighbours = 6;

    struct Neighbour
    {
        const Agent* agent = nullptr;
        Vec3 intent{0};
        float gap = 0;
    };

    /// `intents` has a velocity for each agent. Both must outlast the step.
    void Fill(std::span<const Agent> agents, std::span<const Vec3> intents);
    /// The nearest, in `found`.
    [[nodiscard]] std::span<const Neighbour> Find(const Agent& agent, std::span<Neighbour, MaxNeighbours> found) const;

private:
    std::span<const Agent> agents_;
    std::span<const Vec3> intents_;
    std::optional<dtProximityGrid> grid_;
    int capacity_ = 0;
    float maxRadius_ = 0;
};

/// What one thread needs to steer agents.
class Avoider
{
public:
    Avoider();

    /// A velocity near `wanted` that runs into nobody soon.
    [[nodiscard]] Vec3 Avoid(const NavMesh::State& mesh, const Neighbourhood& others, const Agent& agent,
                             Route::State& route, const Vec3& wanted);

    dtNavMeshQuery query;

private:
    dtObstacleAvoidanceQuery sampler_;
};
}
