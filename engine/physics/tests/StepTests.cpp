#include "SimulationFixture.h"

#include <lantern/core/detail/Memory.h>

#include <latch>

namespace lantern::physics
{
namespace
{
using testing::HasSubstr;

void AddPile(Rig& rig, int count)
{
    rig.AddFloor();
    rig.Add({.shape = Shape::Sphere(4).value(), .isTrigger = true}, {});
    for (int index = 0; index < count; ++index)
    {
        const Vec3 cell(index % 8, index / 64, index / 8 % 8);
        rig.Add({.motion = Motion::Dynamic, .reportsHits = true}, cell * 1.3F + Vec3(cell.y * 0.4F, 1, 0));
    }
}

TEST(Steps, GiveTheSameStateAndEventsAtAnyWorkerCount)
{
    const auto run = [](int workers) {
        Rig rig(workers);
        AddPile(rig, 320);
        const StepEvents events = rig.Step(60);
        std::vector<std::tuple<BodyId, BodyId, float>> hits;
        hits.reserve(events.hits.size());
        for (const HitEvent& hit : events.hits)
            hits.emplace_back(hit.first.id, hit.second.id, hit.speed);
        EXPECT_GT(hits.size(), 100);
        EXPECT_FALSE(events.begunOverlaps.empty());
        return std::tuple(rig.simulation.HashState(), hits, events.begunOverlaps, events.endedOverlaps);
    };
    const auto alone = run(0);
    EXPECT_NE(std::get<0>(alone), Rig().simulation.HashState());
    EXPECT_TRUE(run(1) == alone);
    EXPECT_TRUE(run(4) == alone);
}

TEST(Steps, AllocateLittleHoweverManyBodiesThereAre)
{
    for (const int count : {200, 2000})
    {
        Rig rig(2);
        AddPile(rig, count);
        rig.Step(10);
        const detail::AllocationCounter allocations;
        for (int step = 0; step < 10; ++step)
        {
            rig.simulation.Kick(StepSeconds);
            ASSERT_TRUE(rig.simulation.Join());
        }
        EXPECT_LE(allocations.GetCount(), 10 * 12) << count << " bodies";
    }
}

TEST(Steps, EndWhileEveryWorkerIsBusy)
{
    std::latch release(1);
    Rig rig(1);
    rig.pool.Submit([&] { release.wait(); });
    AddPile(rig, 200);
    rig.Step(3);
    release.count_down();
    EXPECT_EQ(rig.simulation.GetEvents().moved.size(), 200);
}

TEST(Steps, OfSeveralSimulationsShareAThreadAndNothingElse)
{
    Rig rig;
    const BodyId falls = rig.Drop({});
    Simulation other(rig.thread, {.gravity = Up});
    const BodyId rises = other.AddBody({.shape = rig.cube, .motion = Motion::Dynamic}, {}).value();
    other.Kick(StepSeconds);
    rig.Step();
    EXPECT_LT(rig.Locate(falls).y, 0);
    EXPECT_GT(other.GetPose(rises).location.y, 0);
}

TEST(Steps, GoOnWhenAnEarlierRuntimeEnds)
{
    auto first = std::make_unique<Rig>();
    Rig second;
    first.reset();
    second.AddFloor();
    const BodyId body = second.Drop({0, 1, 0});
    second.Step(60);
    EXPECT_NEAR(second.Locate(body).y, 0.5F, 0.03F);
}

TEST(Steps, NameTheLimitThatOverflowed)
{
    const auto overflow = [](const SimulationSettings& settings) {
        Rig rig(0, settings);
        rig.AddFloor();
        for (int index = 0; index < 2000; ++index)
            rig.Drop({index % 50 * 1.5F, 0.5F, index / 50 * 1.5F}); // NOLINT(bugprone-integer-division): a grid
        rig.simulation.Kick(StepSeconds);
        return rig.simulation.Join().error_or(Error()).message;
    };
    EXPECT_THAT(overflow({.maxContacts = 100}), HasSubstr("Physics.MaxContacts from 100"));

    Rig rig(0, {.maxBodies = 1});
    rig.AddFloor();
    EXPECT_THAT(rig.simulation.AddBody({.shape = rig.cube}, {}).error().message, HasSubstr("Physics.MaxBodies"));
}
}
}
