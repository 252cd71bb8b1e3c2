#include "src/Avoidance.h"

#include <lantern/core/TaskPool.h>

#include <algorithm>
#include <mutex>
#include <ranges>

namespace lantern::navigation
{
struct Crowd::State
{
    // The budget counts polygons and not time, so that every run plans the same routes in the same step.
    void Plan(NavMesh::State& mesh, std::span<Agent> agents, float dt)
    {
        constexpr std::uint64_t PolygonsPerStep = 4096;
        waiting.clear();
        for (Agent& agent : agents)
            if (agent.route)
            {
                Route::State& route = *agent.route->state_;
                route.CatchUp(mesh);
                route.waitedSteps = route.wantsPlan ? route.waitedSteps + 1 : 0;
                if (route.wantsPlan)
                    waiting.emplace_back(-route.waitedSteps, &agent);
            }
        std::ranges::sort(waiting);
        const std::uint64_t limit = mesh.searchedPolygons + PolygonsPerStep;
        for (const Agent* agent : waiting | std::views::values)
            if (mesh.searchedPolygons < limit)
                agent->route->state_->Plan(mesh, *agent, dt);
    }

    void Follow(const NavMesh::State& mesh, std::span<Agent> agents, float dt)
    {
        std::unique_ptr<Avoider> avoider = TakeAvoider();
        // Following searches nothing, so the least number of nodes will do.
        constexpr int Nodes = 64;
        avoider->query.init(&mesh.mesh, Nodes);
        for (Agent& agent : agents)
        {
            agent.wantedVelocity = Vec3(0);
            if (!agent.route)
                continue;
            Route::State& route = *agent.route->state_;
            const bool isFollowing = route.status == RouteStatus::Following;
            route.wantedVelocity = isFollowing ? route.Follow(mesh, avoider->query, agent, dt) : Vec3(0);
            if (glm::length(route.wantedVelocity) > 0)
                agent.wantedVelocity = avoider->Avoid(mesh, neighbourhood, agent, route, route.wantedVelocity);
        }
        const std::scoped_lock lock(mutex);
        avoiders.push_back(std::move(avoider));
    }

    std::unique_ptr<Avoider> TakeAvoider()
    {
        const std::scoped_lock lock(mutex);
        if (avoiders.empty())
            return std::make_unique<Avoider>();
        std::unique_ptr<Avoider> avoider = std::move(avoiders.back());
        avoiders.pop_back();
        return avoider;
    }

    TaskPool& pool;
    Neighbourhood neighbourhood;
    std::vector<Vec3> intents;
    std::vector<std::pair<int, const Agent*>> waiting;
    std::mutex mutex;
    std::vector<std::unique_ptr<Avoider>> avoiders;
};

Crowd::Crowd(TaskPool& pool) : state_(std::make_unique<State>(pool)) {}

Crowd::~Crowd() = default;

void Crowd::Steer(const NavMesh& mesh, std::span<Agent> agents, float dt)
{
    State& state = *state_;
    state.Plan(*mesh.state_, agents, dt);
    state.intents.clear();
    for (const Agent& agent : agents)
        state.intents.push_back(agent.route ? agent.route->state_->wantedVelocity : agent.velocity);
    state.neighbourhood.Fill(agents, state.intents);

    constexpr std::size_t AgentsPerTask = 64;
    state.pool.ParallelFor(agents.size(), AgentsPerTask, [&](std::size_t begin, std::size_t end) {
        state.Follow(*mesh.state_, agents.subspan(begin, end - begin), dt);
    });
}
}
