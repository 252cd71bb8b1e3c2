#include "WorldFixture.h"

#include <numeric>

namespace lantern::test
{
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(PlayingWorld, AnIntervalKeepsItsRateAndLosesNoTimeAtAnyFrameRate)
{
    for (const int rate : {7, 30, 60, 165})
    {
        const Sleeper& sleeper = *world->SpawnActor<Sleeper>();
        for (int frame = 0; frame < rate * 10; ++frame)
            Frame(1.0F / static_cast<float>(rate));
        EXPECT_EQ(sleeper.ticks.size(), 20) << rate;
        EXPECT_NEAR(std::reduce(sleeper.ticks.begin(), sleeper.ticks.end()), 10, 1e-4) << rate;
    }
}

TEST_F(PlayingWorld, EachObjectCountsItsOwnIntervalButNotWhilePausedOrOff)
{
    Sleeper& early = *world->SpawnActor<Sleeper>();
    Frame(0.25F);
    const Sleeper& late = *world->SpawnActor<Sleeper>();
    world->SetPaused(true);
    Frame(9);
    world->SetPaused(false);
    Frame(0.25F);
    EXPECT_THAT(early.ticks, ElementsAre(0.5F));
    EXPECT_THAT(late.ticks, IsEmpty());

    early.SetTickEnabled(false);
    Frame(4);
    early.SetTickEnabled(true);
    Frame(0.25F);
    EXPECT_THAT(early.ticks, ElementsAre(0.5F));
    EXPECT_THAT(late.ticks, ElementsAre(4.25F)) << "A long frame is not made up for";
}

TEST_F(PlayingWorld, AnObjectSetsItsOwnIntervalsAndLeavesNoneToTheNextInItsPlace)
{
    Sleeper& changed = *world->SpawnActor<Sleeper>();
    const Sleeper& plain = *world->SpawnActor<Sleeper>();
    changed.SetTickInterval(0, "Tick");
    for (int frame = 0; frame < 3; ++frame)
    {
        changed.SetTickInterval(0.75F, "Twice");
        Frame(0.25F);
    }
    EXPECT_THAT(changed.ticks, ElementsAre(0.25F, 0.25F, 0.25F));
    EXPECT_THAT(changed.twice, ElementsAre(0.75F, 0.75F));
    EXPECT_EQ(plain.twice.size(), 6);
    EXPECT_DEATH(changed.SetTickInterval(1, "Tock"), "Sleeper has no tick named Tock");

    changed.Destroy();
    Frame();
    const Sleeper& next = *world->SpawnActor<Sleeper>();
    Frame(0.25F);
    EXPECT_THAT(next.ticks, IsEmpty());
    EXPECT_EQ(next.twice.size(), 2);
}

TEST(ParallelTick, InheritsAnIntervalAndMayChangeItsOwn)
{
    BareWorld bare(3);
    bare.Play();
    for (int made = 0; made < 1000; ++made)
        bare.world->SpawnActor<ParallelSleeper>();
    for (int frame = 0; frame < 7; ++frame)
        bare.Frame(0.25F);
    for (const Sleeper* sleeper : bare.world->FindActors<Sleeper>())
        ASSERT_THAT(sleeper->ticks, ElementsAre(0.5F, 1));
}

TEST_F(PlayingWorld, TickablesRunAfterTheTimersAndEndWithTheirOwners)
{
    auto& metronome = NewObject<Metronome>(*world);
    Busybody& busy = *world->SpawnActor<Busybody>();
    world->AddTickable(metronome, &Metronome::Beat);
    world->GetTimers().SetTimer(busy, 0, [&] { Report(busy, "Timer"); });
    const std::vector<std::string> hooks = RecordFrame();
    EXPECT_THAT(std::span(hooks).last(4),
                ElementsAre("Busybody.Always", "Busybody.Timer", "Metronome.Beat", "Busybody.Twice"));
    const std::vector<ScheduledTick> schedule = world->GetSchedule();
    EXPECT_EQ(schedule[schedule.size() - 2].name, "Metronome");
    busy.Destroy();
    DestroyObject(metronome);
    EXPECT_THAT(RecordFrame(), IsEmpty());
}

TEST_F(PlayingWorld, TickablesTakeIntervalsAndPausesAndMayChangeTheList)
{
    const Lifetime slow;
    const Lifetime restless;
    std::vector<std::string> calls;
    const auto note = [&](std::string_view name) {
        return [&calls, name](float dt) { calls.push_back(Format("{} {}", name, dt)); };
    };
    world->AddTickable(restless, [&](float) {
        world->RemoveTickables(restless);
        world->AddTickable(slow, note("added"), {.runsWhilePaused = true});
    });
    world->AddTickable(restless, note("removed"));
    world->AddTickable(slow, note("slow"), {.interval = 2});
    Frame(1);
    EXPECT_THAT(calls, IsEmpty());
    world->SetPaused(true);
    Frame(3);
    world->SetPaused(false);
    Frame(1);
    EXPECT_THAT(calls, ElementsAre("added 3", "slow 2", "added 1"));
}
}
