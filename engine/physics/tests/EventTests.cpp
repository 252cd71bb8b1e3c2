#include "SimulationFixture.h"

namespace lantern::physics
{
namespace
{
using testing::IsEmpty;
using testing::SizeIs;
using Events = SimulationFixture;

TEST_F(Events, AHitIsReportedOnceAndOnlyWhereAskedFor)
{
    const BodyId floor = AddFloor();
    Drop({5, 2, 0});
    const BodyId body = Add({.motion = Motion::Dynamic, .reportsHits = true, .userData = 42}, {0, 2, 0});
    const std::vector<HitEvent> hits = Step(120).hits;
    ASSERT_THAT(hits, SizeIs(1));
    EXPECT_EQ(hits[0].first.id, floor);
    EXPECT_EQ(hits[0].second, (BodyRef{body, 42}));
    EXPECT_THAT(hits[0].normal, IsNear(Up, 1e-3F));
    EXPECT_THAT(hits[0].point, IsNear(Vec3(0), 0.01F));
    EXPECT_NEAR(hits[0].speed, std::sqrt(2 * 9.8F * 1.5F), 0.3F);

    simulation.SetVelocity(body, {1, 0, 0});
    EXPECT_THAT(Step(30).hits, IsEmpty()) << "waking and sliding are no hits";
}

TEST_F(Events, AnOverlapOutlastsSleepAndEndsWithItsBody)
{
    AddFloor();
    const BodyId trigger = Add({.shape = Shape::Box(Vec3(2)).value(), .isTrigger = true}, {0, 0.5F, 0});
    const BodyId body = Add({.motion = Motion::Dynamic, .userData = 42}, {0, 3, 0});
    const Overlap pair{{trigger}, {body, 42}};
    const StepEvents falling = Step(180);
    ASSERT_FALSE(simulation.IsAwake(body));
    EXPECT_NEAR(Locate(body).y, 0.5F, 0.03F);
    EXPECT_THAT(falling.begunOverlaps, testing::ElementsAre(pair));
    EXPECT_THAT(falling.endedOverlaps, IsEmpty());

    ASSERT_TRUE(simulation.ChangeBody(body, {.shape = cube, .motion = Motion::Kinematic, .userData = 42}));
    EXPECT_THAT(Step(60).endedOverlaps, IsEmpty());
    simulation.RemoveBody(body);
    EXPECT_THAT(Step(2).endedOverlaps, testing::ElementsAre(pair));
}

TEST_F(Events, ATeleportOutOfATriggerOnlyEndsTheOverlap)
{
    for (int index = 0; index < 5; ++index)
        Add({.isTrigger = true}, {static_cast<float>(index) * 2, 0, 0});
    const BodyId body = Add({.motion = Motion::Kinematic}, {});
    EXPECT_THAT(Step(60).begunOverlaps, SizeIs(1));
    simulation.Teleport(body, {{20, 0, 0}});
    const StepEvents events = Step(60);
    EXPECT_THAT(events.endedOverlaps, SizeIs(1));
    EXPECT_THAT(events.begunOverlaps, IsEmpty());
}

TEST_F(Events, ANewTriggerFindsSleepersAndObeysItsMask)
{
    AddFloor();
    const BodyId sleeper = Drop({0, 0.5F, 0});
    Add({.motion = Motion::Dynamic, .layer = 1}, {2, 0.5F, 0});
    Step(60);
    Add({.shape = Shape::Sphere(5).value(), .mask = 1, .isTrigger = true}, {});
    const StepEvents events = Step();
    ASSERT_THAT(events.begunOverlaps, SizeIs(1));
    EXPECT_EQ(events.begunOverlaps[0].first.id, sleeper);
    EXPECT_FALSE(simulation.IsAwake(sleeper));
}

TEST_F(Events, TheLastMoveReportedIsWhereABodySleeps)
{
    AddFloor();
    const BodyId body = Drop({0, 1, 0});
    Pose reported;
    for (int step = 0; step < 120; ++step)
    {
        Step();
        for (const MovedBody& moved : simulation.GetEvents().moved)
            reported = moved.pose;
    }
    EXPECT_THAT(simulation.GetEvents().moved, IsEmpty());
    EXPECT_EQ(reported, simulation.GetPose(body));
}

TEST_F(Events, ATeleportDuringAStepComesAfterIt)
{
    const BodyId body = Drop({});
    simulation.Kick(StepSeconds);
    simulation.Teleport(body, {{7, 7, 7}});
    EXPECT_LT(simulation.GetVelocity(body).y, 0);
    ASSERT_TRUE(simulation.Join());
    EXPECT_EQ(simulation.GetEvents().moved.at(0).pose.location, Vec3(7));
}
}
}
