#include "WorldFixture.h"

namespace lantern::test
{
using testing::ElementsAre;

struct Time : PlayingWorld
{
    void Frames(int frames, float dt = World::FixedStepSeconds)
    {
        while (frames-- > 0)
            Frame(dt);
    }

    TimerManager& timers = world->GetTimers();
    Lifetime owner;
    int calls = 0;
    std::function<void()> count = [this] { ++calls; };
};

TEST_F(Time, ATimerFiresOnceInTheFrameThatReachesItAtAnyFrameRate)
{
    for (const int rate : {24, 30, 60, 144, 165})
    {
        calls = 0;
        const TimerHandle timer = timers.SetTimer(owner, 2, count);
        Frames(rate * 2 - 1, 1.0F / rate);
        EXPECT_EQ(calls, 0) << rate;
        EXPECT_NEAR(timer.GetRemaining(), 1.0 / rate, 1e-5);
        Frame(1.0F / rate);
        EXPECT_EQ(calls, 1) << rate;
        EXPECT_FALSE(timer.IsActive());
    }
}

TEST_F(Time, TimersFireAfterThePostPhysicsTicksByTimeAndThenAsTheyWereSet)
{
    Busybody& busy = *world->SpawnActor<Busybody>();
    for (const auto& [name, seconds] : {std::pair("C", 0.01), {"A", 0.005}, {"B", 0.005}})
        timers.SetTimer(busy, seconds, [&busy, name] { Report(busy, name); });
    EXPECT_THAT(RecordFrame(), ElementsAre("Busybody.Twice", "Busybody.FixedTick", "Busybody.Always", "Busybody.A",
                                           "Busybody.B", "Busybody.C", "Busybody.Twice"));
}

TEST_F(Time, ARepeatingTimerDoesNotDriftAndCatchesUpOnlySoFar)
{
    const TimerHandle timer = timers.SetTimer(owner, 0.1, count, {.repeats = true, .firstDelay = 1});
    Frames(400, 0.025F);
    EXPECT_EQ(calls, 91);
    Frame(0.35F);
    EXPECT_EQ(calls, 94);
    calls = 0;
    Frame(1000);
    EXPECT_EQ(calls, TimerManager::MaxCallsPerFrame);
    timer.Clear();

    calls = 0;
    timers.SetTimer(owner, 0, count, {.repeats = true});
    Frames(3);
    EXPECT_EQ(calls, 3);
}

TEST_F(Time, APauseStopsAllTimersButTheRealTimeOnes)
{
    int realCalls = 0;
    const TimerHandle timer = timers.SetTimer(owner, 1, count);
    timers.SetTimer(owner, 0.25, [&] { ++realCalls; }, {.repeats = true, .isRealTime = true});
    Frame(0.25F);
    world->SetPaused(true);
    timers.SetTimer(owner, 0, count);
    Frames(8, 0.25F);
    EXPECT_EQ(calls, 0);
    EXPECT_EQ(realCalls, 9);
    EXPECT_EQ(timer.GetRemaining(), 0.75);
    EXPECT_EQ(world->GetDeltaTime(), 0);
    world->SetPaused(false);
    Frames(3, 0.25F);
    EXPECT_EQ(calls, 2);
    EXPECT_EQ(world->GetTime(), 1);
    EXPECT_EQ(world->GetRealTime(), 3);
}

TEST_F(Time, DilationScalesTicksTimersAndPhysicsButNotRealTime)
{
    float ticked = 0;
    int realCalls = 0;
    world->AddSystem(owner, {"Sum"}, [&](entt::registry&, float dt) { ticked += dt; });
    timers.SetTimer(owner, 0.1, count, {.repeats = true});
    timers.SetTimer(owner, 0.1, [&] { ++realCalls; }, {.repeats = true, .isRealTime = true});
    world->SetTimeDilation(0.5F);
    Frames(120);
    EXPECT_NEAR(ticked, 1, 1e-4);
    EXPECT_EQ(calls, 10);
    EXPECT_EQ(realCalls, 20);
    EXPECT_EQ(world->GetStepNumber(), 60);
    world->SetTimeDilation(3);
    Frames(60);
    EXPECT_NEAR(world->GetTime(), 4, 1e-4);
    EXPECT_EQ(world->GetStepNumber(), 240);
    world->SetTimeDilation(-1);
    EXPECT_EQ(world->GetTimeDilation(), World::MinTimeDilation);
}

TEST_F(Time, ATimerDiesWithItsOwnerOrItsWorld)
{
    Probe& probe = *world->SpawnActor<Probe>();
    const TimerHandle owned = timers.SetTimer(*probe.part, 0.5, count);
    timers.SetTimer(probe, 0.5, count);
    timers.SetTimer(probe, 0.25, &Actor::Destroy);
    const TimerHandle lasting = timers.SetTimer(owner, 5, count);
    Frame(1);
    EXPECT_EQ(calls, 0);
    EXPECT_FALSE(owned.IsActive());
    EXPECT_EQ(timers.CountTimers(), 1);
    driver.reset();
    EXPECT_FALSE(lasting.IsActive());
    lasting.Clear();
}

TEST_F(Time, OneTimerCanBeHeldAndAllOfAnOwnersCleared)
{
    const TimerHandle timer = timers.SetTimer(owner, 1, count, {.repeats = true});
    Frame(0.25F);
    timer.SetPaused(true);
    Frame(5);
    EXPECT_EQ(timer.GetRemaining(), 0.75);
    timer.SetPaused(false);
    Frame(0.75F);
    EXPECT_EQ(calls, 1);
    timers.SetTimer(*world, 1, count);
    timers.ClearTimers(owner);
    Frame(5);
    EXPECT_EQ(calls, 2);
}

TEST_F(Time, ACallbackMayClearAndSetAnyTimerAndNeverLoops)
{
    TimerHandle self;
    TimerHandle other;
    std::function<void()> again = [&] {
        ++calls;
        timers.SetTimer(owner, 0, again);
    };
    self = timers.SetTimer(owner, 0.001,
                           [&, held = std::string(99, 'x')] {
                               self.Clear();
                               other.Clear();
                               again();
                               EXPECT_EQ(held.size(), 99);
                           },
                           {.repeats = true});
    other = timers.SetTimer(owner, 0.002, [] { ADD_FAILURE(); });
    Frames(3);
    EXPECT_EQ(calls, 3);
}

TEST_F(Time, LongTimersOfTheDeadDoNotPileUp)
{
    const auto held = std::make_shared<int>();
    for (int round = 0; round < 5000; ++round)
    {
        const Lifetime brief;
        timers.SetTimer(brief, 1e6, [held] {});
        Frame();
    }
    EXPECT_LT(held.use_count(), 200);
}
}
