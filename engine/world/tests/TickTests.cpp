#include "WorldFixture.h"

#include <lantern/world/detail/FixedSimulation.h>

#include <entt/entity/registry.hpp>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(PlayingWorld, TicksRunByStageAndPriorityAndOnlyWhereDeclared)
{
    world->SpawnActor<Actor>();
    Busybody& busy = *world->SpawnActor<Busybody>();
    world->SpawnActor<Follower>();
    EXPECT_THAT(RecordFrame(), ElementsAre("Busybody.Twice", "Follower.Tick", "Busybody.FixedTick", "Busybody.Always",
                                           "Busybody.Twice"));
    world->SetPaused(true);
    const double time = world->GetTime();
    EXPECT_THAT(RecordFrame(), ElementsAre("Busybody.Idle", "Busybody.Always"));
    EXPECT_EQ(world->GetTime(), time);

    world->SetPaused(false);
    busy.SetTickEnabled(false);
    busy.SetTickEnabled("Later", true);
    EXPECT_THAT(RecordFrame(), ElementsAre("Follower.Tick", "Busybody.Later"));
}

TEST_F(PlayingWorld, APrerequisitePushesATickBehindEverySubclass)
{
    world->SpawnActor<Follower>();
    world->SpawnActor<Captain>();
    world->SpawnActor<Captain>();
    world->SpawnActor<Leader>();
    EXPECT_THAT(RecordFrame(), ElementsAre("Captain.Tick", "Captain.Tick", "Leader.Tick", "Follower.Tick"));
    EXPECT_EQ(world->GetSchedule().back().stage, TickStage::PostPhysics);
}

TEST_F(PlayingWorld, APrerequisiteClassIncludesItsOtherTicksInThatStage)
{
    world->SpawnActor<Follower>();
    world->SpawnActor<Schemer>();
    EXPECT_THAT(RecordFrame(), ElementsAre("Schemer.Think", "Follower.Tick"));
}

TEST_F(PlayingWorld, AComponentKeepsItsTickSwitchesWhileInactive)
{
    Part& part = world->SpawnActor<Actor>()->AddComponent<Part>("Part");
    part.SetTickEnabled("Tick", false);
    part.SetActive(false);
    part.SetTickEnabled("Extra", true);
    EXPECT_THAT(RecordFrame(), ElementsAre());
    part.SetActive(true);
    EXPECT_THAT(RecordFrame(), ElementsAre("Part.Extra"));
}

TEST_F(PlayingWorld, ACycleIsRefusedByNameAndBothStillTick)
{
    world->SpawnActor<Egg>();
    world->SpawnActor<Chicken>();
    const Complaints complaints;
    EXPECT_THAT(RecordFrame(), ElementsAre("Egg.Tick", "Chicken.Tick"));
    EXPECT_THAT(complaints.text, HasSubstr("cycle: Chicken.Tick after Egg.Tick after Chicken.Tick"));
}

TEST_F(PlayingWorld, DestroyingAndSpawningInATickCostsNobodyElseTheirs)
{
    std::vector<Handle<Leader>> leaders(200);
    std::ranges::generate(leaders, [&] { return world->SpawnActor<Leader>(); });
    std::vector<Handle<Object>> ticked;
    observer.onHook = [&](Object& object, std::string_view) {
        ticked.emplace_back(object);
        if (ticked.size() > 1)
            return;
        for (const std::size_t victim : {0, 1, 150})
            leaders[victim]->Destroy();
        for (int more = 0; more < 5000; ++more)
            world->SpawnActor<Leader>();
    };
    Frame();
    EXPECT_EQ(ticked.size(), 198);
    EXPECT_EQ(RecordFrame().size(), 5197);
}

TEST_F(PlayingWorld, FixedStepsFollowTheClockAndCatchUpOnlySoFar)
{
    for (const int rate : {30, 60, 165, 240})
    {
        const std::uint64_t before = world->GetStepNumber();
        for (int frame = 0; frame < rate * 2; ++frame)
            Frame(1.0F / static_cast<float>(rate));
        EXPECT_EQ(world->GetStepNumber() - before, 120) << rate;
    }
    Frame(5);
    Frame();
    EXPECT_EQ(world->GetStepNumber(), 480 + World::MaxStepsPerFrame + 1);
}

TEST(FixedSteps, WhatTheyMoveIsDrawnAtASteadySpeedAtAnyFrameRate)
{
    struct Conveyor final : FixedSimulation
    {
        void Kick(float step) override { distance += step; }
        void Join() override { part->SetSimulatedTransform(Right * distance, {1, 0, 0, 0}); }
        Handle<Part> part;
        float distance = 0;
    };
    for (const float dt : {1 / 25.0F, 1 / 60.0F, 1 / 75.0F, 1 / 165.0F})
    {
        Conveyor conveyor;
        BareWorld bare;
        bare.Play();
        conveyor.part = bare.world->SpawnActor<Probe>()->part;
        bare.world->SetSimulation(&conveyor);
        float last = 0;
        for (int frame = 0; frame < 60; ++frame)
        {
            bare.Frame(dt);
            const float drawn = conveyor.part->GetDrawnTransform().location.x;
            if (frame > 8)
                ASSERT_NEAR(drawn - last, dt, 1e-4) << "frame " << frame << " of " << dt;
            last = drawn;
        }
        conveyor.part->SetRelativeLocation(Up);
        EXPECT_THAT(conveyor.part->GetDrawnTransform().location, IsAt(Up)) << "A teleport is not smeared";
    }
}

TEST_F(PlayingWorld, ASystemSharesTheScheduleAndEndsWithItsOwner)
{
    const entt::entity entity = world->GetEntities().create();
    world->GetEntities().emplace<float>(entity);
    Leader& owner = *world->SpawnActor<Leader>();
    world->AddSystem(owner, {"Age", TickStage::PostPhysics}, [](entt::registry& entities, float dt) {
        entities.view<float>().each([dt](float& age) { age += dt; });
    });
    EXPECT_EQ(world->GetSchedule().front().name, "Age");
    Frame(0.25F);
    owner.Destroy();
    Frame(0.25F);
    EXPECT_EQ(world->GetEntities().get<float>(entity), 0.25F);
}

TEST(ParallelTick, SpawnsDestroysAndMovesGiveTheSameWorldAtAnyWorkerCount)
{
    const auto play = [](int workers) {
        BareWorld bare(workers);
        bare.Play();
        int spawned = 0;
        const auto spawn = [&] { bare.world->SpawnActor<Swarmer>()->number = ++spawned; };
        while (spawned < 3000)
            spawn();
        bare.observer.onHook = [&](Object& object, std::string_view hook) {
            auto* self = hook == "Tick" ? Cast<Swarmer>(&object) : nullptr;
            if (!self)
                return;
            self->SetLocation(self->GetLocation() + Up);
            if (self->number % 7 == 0)
                self->Destroy();
            if (self->number % 11 == 0)
                bare.world->Defer(spawn);
        };
        for (int frame = 0; frame < 5; ++frame)
            bare.Frame();
        std::vector<std::pair<int, std::size_t>> state;
        bare.world->ForEach<Swarmer>(
            [&](const Swarmer& each) { state.emplace_back(each.number, each.FindComponent<Part>()->moves.size()); });
        return state;
    };
    const auto alone = play(0);
    EXPECT_EQ(alone.front(), std::pair(1, std::size_t{5}));
    EXPECT_GT(std::ranges::max(alone).first, 4000);
    EXPECT_EQ(play(1), alone);
    EXPECT_EQ(play(7), alone);
}

TEST_F(PlayingWorld, AParallelTickThatReachesBeyondItselfIsCaught)
{
    if (!LN_CHECKS)
        GTEST_SKIP() << "Shipping does not check";
    Probe* bystander = world->SpawnActor<Probe>();
    const Handle<Probe> handle = bystander;
    world->SpawnActor<Swarmer>();
    const Handle<Swarmer> sibling = world->SpawnActor<Swarmer>();
    const auto inTick = [&](FunctionRef<void()> work) {
        observer.onHook = [&](Object& object, std::string_view) {
            if (object.IsA<Swarmer>())
                work();
        };
        Frame();
        observer = {};
    };
    inTick([&] { EXPECT_EQ(handle.Read()->value, 0); });
    EXPECT_DEATH(inTick([&] { handle->value = 1; }),
                 "tick of a Swarmer may write only itself, but reached for a Probe");
    EXPECT_DEATH(inTick([&] { bystander->SetLocation(Up); }), "reached for a Probe");
    EXPECT_DEATH(inTick([&] { world->SpawnActor<Actor>(); }), "tried to spawn an actor. Use World::Defer");
    EXPECT_DEATH(inTick([&] { static_cast<void>(sibling.Read()); }), "read another Swarmer");
}
}
