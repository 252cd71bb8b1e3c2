#include "Yard.h"

#include <lantern/navigation/detail/Crowd.h>

#include <deque>

namespace lantern::navigation
{
namespace
{
/// Agents that accelerate as a character does, and collide with nothing.
struct Parade : Yard
{
    static constexpr float Dt = 1.F / 60;
    using Yard::Yard;

    Route& Send(const Vec3& from, const Vec3& to)
    {
        routes.emplace_back().SetGoal(to, 0.3F);
        agents.push_back({.feet = from, .route = &routes.back()});
        return routes.back();
    }
    void Play(float seconds)
    {
        for (long step = std::lround(seconds / Dt); step > 0; --step)
        {
            crowd.Steer(mesh, agents, Dt);
            for (Agent& agent : agents)
            {
                const Vec3 change = agent.wantedVelocity - agent.velocity;
                agent.velocity += change / std::max(glm::length(change) / (20.48F * Dt), 1.F);
                agent.feet += agent.velocity * Dt;
                furthestOff = std::max(furthestOff, glm::distance(agent.feet, *mesh.FindNearestPoint(agent.feet, 50)));
                for (const Agent& other : std::span(agents.data(), &agent))
                    nearest = std::min(nearest, glm::distance(agent.feet, other.feet));
            }
        }
    }
    [[nodiscard]] auto Count(RouteStatus status) const { return std::ranges::count(routes, status, &Route::GetStatus); }

    Crowd crowd{pool};
    std::deque<Route> routes;
    std::vector<Agent> agents;
    float nearest = 1e9F;
    float furthestOff = 0;
};
}

TEST(Crowd, AnAgentBrakesForCornersAndStaysOnANarrowWay)
{
    Parade parade;
    parade.builder.RemoveObstacle(Yard::Floor);
    parade.Add({5, -0.5F, 0}, {11.2F, 1, 1.2F});
    parade.Add({10, -0.5F, 1}, {1.2F, 1, 3.2F});
    parade.Add({5, -0.5F, 2}, {11.2F, 1, 1.2F});
    parade.Build();
    const Route& route = parade.Send({0, 0, 0}, {0, 0, 2});
    parade.Play(6);
    EXPECT_EQ(route.GetStatus(), RouteStatus::Arrived);
    EXPECT_LT(glm::distance(parade.agents[0].feet, Vec3(0, 0, 2)), 0.3);
    EXPECT_LT(parade.furthestOff, 0.15);
}

TEST(Crowd, AgentsPassEachOtherAndOneWhoStandsInTheWay)
{
    for (const bool isStanding : {false, true})
    {
        Parade parade;
        parade.Build();
        const Route& route = parade.Send({-8, 0, 3}, {8, 0, 3});
        if (isStanding)
            parade.agents.push_back({.feet = {0, 0, 3}});
        else
            parade.Send({8, 0, 3}, {-8, 0, 3});
        parade.Play(4.5F);
        EXPECT_EQ(route.GetStatus(), RouteStatus::Arrived) << isStanding;
        EXPECT_GT(parade.nearest, 0.66) << isStanding;
    }
}

TEST(Crowd, ManyCrossACircleTheSameWayAtAnyWorkerCount)
{
    const auto cross = [](int workers) {
        Parade parade(workers);
        parade.Add({0, -0.5F, 0}, {56, 1, 56});
        parade.Build();
        for (int index = 0; index < 100; ++index)
        {
            const Vec3 place = RotationFromDegrees({0, 3.6F * index, 0}) * Forward * 25.F;
            parade.Send(place, -place);
        }
        parade.Play(30);
        EXPECT_EQ(parade.Count(RouteStatus::Arrived), 100);
        return parade.agents | std::views::transform(&Agent::feet) | std::ranges::to<std::vector>();
    };
    EXPECT_EQ(cross(0), cross(3));
}

TEST(Crowd, ManyPlansAreSpreadOverStepsAndNoneStarves)
{
    Parade parade;
    for (int pillar = 0; pillar < 64; ++pillar)
        parade.Add(Vec3(glm::ivec3(pillar % 8, 0, pillar / 8)) * 2.5F - Vec3(9, -1, 9), {0.3F, 2, 0.3F});
    parade.Build();
    for (int index = 0; index < 200; ++index)
        parade.Send({-11, 0, -10 + 0.1F * index}, {11, 0, 10 - 0.1F * index});
    parade.Play(Parade::Dt);
    EXPECT_GT(parade.Count(RouteStatus::Planning), 0);
    EXPECT_GT(parade.Count(RouteStatus::Following), 0);
    parade.Play(0.25F);
    EXPECT_EQ(parade.Count(RouteStatus::Following), 200);
}

TEST(Crowd, ARouteOutlivesItsMesh)
{
    Parade first;
    first.Build();
    const Route& route = first.Send({-8, 0, 3}, {8, 0, 3});
    first.Play(0.5F);
    Parade second;
    second.Add({0, 1, 3}, {1, 2, 8});
    second.Build();
    second.agents = first.agents;
    second.Play(5);
    EXPECT_EQ(route.GetStatus(), RouteStatus::Arrived);
    EXPECT_LT(second.furthestOff, 0.15);
}
}
