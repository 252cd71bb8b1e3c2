#include "SimulationFixture.h"

namespace lantern::physics
{
namespace
{
using Queries = SimulationFixture;

TEST_F(Queries, FindNothingInAnEmptySimulation)
{
    EXPECT_FALSE(simulation.Raycast({}, Up));
    EXPECT_FALSE(simulation.Sweep(cube, {}, Up));
    EXPECT_TRUE(simulation.FindOverlaps(cube, {}).empty());
}

TEST_F(Queries, ARayFindsTheNearestBodyThatTheFilterAllows)
{
    const BodyId trigger = Add({.isTrigger = true}, {2, 0, 0});
    const BodyId near = Add({.layer = 3, .group = 9}, {4, 0, 0});
    const BodyId far = Drop({6, 0, 0});
    const auto cast = [&](const QueryFilter& filter) { return simulation.Raycast({}, {10, 0, 0}, filter).value(); };
    const QueryHit hit = cast({});
    EXPECT_EQ(hit.body.id, near);
    EXPECT_FLOAT_EQ(hit.distance, 3.5F);
    EXPECT_THAT(hit.point, IsNear(Vec3(3.5F, 0, 0), 1e-5F));
    EXPECT_THAT(hit.normal, IsNear(-Right, 1e-5F));
    EXPECT_EQ(cast({.layers = 1}).body.id, far);
    EXPECT_EQ(cast({.ignoredBody = near}).body.id, far);
    EXPECT_EQ(cast({.ignoredGroup = 9}).body.id, far);
    EXPECT_EQ(cast({.includesTriggers = true}).body.id, trigger);
    EXPECT_FALSE(simulation.Raycast({}, {3, 0, 0}));
    EXPECT_EQ(simulation.Raycast({4, 0, 0}, {4, 5, 0}).value().distance, 0);
}

TEST_F(Queries, ATieGoesToTheLowerId)
{
    const BodyId first = Drop({4, 0, 0});
    for (int count = 0; count < 20; ++count)
        Add({}, {4, 0, 0});
    EXPECT_EQ(simulation.Raycast({}, {10, 0, 0}).value().body.id, first);
    EXPECT_EQ(simulation.Sweep(cube, {}, {10, 0, 0}).value().body.id, first);
}

TEST_F(Queries, ASweepStopsWhereItsShapeTouches)
{
    const BodyId floor = AddFloor();
    const QueryHit hit = simulation.Sweep(Shape::Capsule(0.5F, 2).value(), {{3, 5, 0}}, {3, -5, 0}).value();
    EXPECT_EQ(hit.body.id, floor);
    EXPECT_NEAR(hit.distance, 4, 1e-3F);
    EXPECT_THAT(hit.point, IsNear(Vec3(3, 0, 0), 1e-2F));
    EXPECT_THAT(hit.normal, IsNear(Up, 1e-3F));
    EXPECT_FALSE(simulation.Sweep(cube, {{0, 0.49F, 0}}, {0, 5, 0})) << "leaving a body is no hit";
}

TEST_F(Queries, OverlapsAreSortedAndNameEachBodyOnce)
{
    const Vec3 points[] = {{-5, 0, -5}, {-5, 0, 5}, {5, 0, 5}, {5, 0, -5}};
    const std::uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const BodyId body = Drop({1, 0, 0});
    const BodyId mesh = Add({.shape = Shape::TriangleMesh(points, indices).value()}, {});
    Drop({3, 0, 0});
    EXPECT_THAT(simulation.FindOverlaps(Shape::Sphere(1).value(), {}),
                testing::ElementsAre(BodyRef{body}, BodyRef{mesh}));
}

TEST_F(Queries, SeeAMoveAtOnce)
{
    for (const Motion motion : {Motion::Static, Motion::Kinematic, Motion::Dynamic})
    {
        const BodyId body = Add({.motion = motion}, {});
        Step();
        simulation.Move(body, {{2, 0, 0}});
        EXPECT_FALSE(simulation.Raycast({0, 5, 0}, {0, -5, 0}));
        EXPECT_TRUE(simulation.Raycast({2, 5, 0}, {2, -5, 0}));
        simulation.RemoveBody(body);
        EXPECT_FALSE(simulation.Raycast({2, 5, 0}, {2, -5, 0}));
    }
}

TEST_F(Queries, RunOnManyThreadsDuringAStep)
{
    Add({}, {0, -50, 0});
    simulation.Kick(StepSeconds);
    std::atomic<int> hits = 0;
    pool.ParallelFor(1000, 10, [&](std::size_t, std::size_t) { hits += simulation.Raycast({}, {0, -99, 0}) ? 1 : 0; });
    EXPECT_EQ(hits, 100);
}

TEST(QueriesBetweenSpawns, NeverExhaustTheBroadPhase)
{
    Rig rig(0, {.maxBodies = 3000});
    std::deque<BodyId> bodies;
    for (int index = 0; index < 20000; ++index)
    {
        if (bodies.size() == 3000)
        {
            rig.simulation.RemoveBody(bodies.front());
            bodies.pop_front();
        }
        const Vec3 location(static_cast<float>(index) * 2, 0, 0);
        bodies.push_back(rig.Add({}, location));
        ASSERT_EQ(rig.simulation.Raycast(location + Up, location).value().body.id, bodies.back());
    }
}
}
}
