#include "WorldFixture.h"

#include <lantern/core/Text.h>
#include <lantern/world/Entities.h>

#include <latch>

namespace lantern::test
{
using testing::ElementsAre;

namespace
{
struct Height
{
    std::uint64_t value = 0;
};
struct Speed
{
    std::uint64_t value = 1;
};
struct Heat
{
    std::uint64_t value = 0;
};

template <class Declared, class T>
concept CanView = requires(Declared entities) { entities.template View<T>(); };
static_assert(CanView<Entities<Height>, Height> && CanView<Entities<Height>, const Height>);
static_assert(CanView<Entities<const Height>, const Height> && !CanView<Entities<const Height>, Height>);
static_assert(!CanView<Entities<Height>, const Speed>);

/// Those that run at the same time are joined by a plus.
std::vector<std::string> ListGroups(const World& world)
{
    std::vector<std::string> groups;
    for (const ScheduledTick& tick : world.GetSchedule())
    {
        if (tick.beside.empty())
            groups.push_back(tick.name);
        else
            groups.back() = Format("{}+{}", Join(tick.beside, "+"), tick.name);
    }
    return groups;
}
}

TEST_F(PlayingWorld, SystemsShareAStepUnlessTheyConflictOrOneFollowsTheOther)
{
    world->SpawnActor<Link>();
    world->AddParallelSystem(*world, {"A"}, [](Entities<Height, const Speed>, float) {});
    world->AddParallelSystem(*world, {"B"}, [](Entities<Heat, const Speed>, float) {});
    world->AddParallelSystem(*world, {"C"}, [](Entities<const Speed>, float) {});
    world->AddParallelSystem(*world, {"D"}, [](Entities<Speed>, float) {});
    world->AddParallelSystem(*world, {"E"}, [](Entities<const Height>, float) {});
    world->AddParallelSystem(*world, {.name = "F", .after = {"E"}}, [](Entities<const Heat>, float) {});
    world->AddParallelSystem(*world, {"G", TickStage::PostPhysics}, [](Entities<const Heat>, float) {});
    world->AddSystem(*world, {"H"}, [](entt::registry&, float) {});
    EXPECT_THAT(ListGroups(*world), ElementsAre("H", "Link.Tick", "A+B+C", "D+E", "F", "G"));
}

TEST_F(PlayingWorld, ASystemTakesAnIntervalAndFollowsAClass)
{
    Leader& leader = *world->SpawnActor<Leader>();
    world->AddSystem(*world, {.name = "Slow", .interval = 0.5F, .after = {"Leader"}},
                     [&](entt::registry&, float dt) { Report(leader, Format("{}", dt)); });
    EXPECT_THAT(Record([&] {
                    Frame(0.25F);
                    Frame(0.25F);
                }),
                ElementsAre("Leader.Tick", "Leader.Tick", "Leader.0.5"));
}

TEST(ParallelSystems, ReallyRunAtTheSameTime)
{
    BareWorld bare(1);
    bare.Play();
    std::latch both(2);
    std::array<std::thread::id, 2> threads;
    const auto meet = [&](std::size_t which) {
        both.arrive_and_wait();
        threads[which] = std::this_thread::get_id();
    };
    bare.world->AddParallelSystem(*bare.world, {"A"}, [&](Entities<Height>, float) { meet(0); });
    bare.world->AddParallelSystem(*bare.world, {"B"}, [&](Entities<Heat>, float) { meet(1); });
    ASSERT_THAT(ListGroups(*bare.world), ElementsAre("A+B"));
    bare.Frame();
    EXPECT_NE(threads[0], threads[1]);
}

TEST(ParallelSystems, GiveTheSameStateAtAnyWorkerCount)
{
    const auto play = [](int workers) {
        BareWorld bare(workers);
        bare.Play();
        World& world = *bare.world;
        const auto add = [](entt::registry& registry, std::uint64_t speed) {
            const entt::entity entity = registry.create();
            registry.emplace<Height>(entity);
            registry.emplace<Speed>(entity, speed);
            registry.emplace<Heat>(entity);
        };
        for (std::uint64_t made = 0; made < 2000; ++made)
            add(world.GetEntities(), made);
        world.AddParallelSystem(world, {"Climb"}, [&](Entities<Height, const Speed> entities, float) {
            entities.Each([&](Height& height, const Speed& speed) {
                height.value += speed.value;
                if (height.value % 97 == 1)
                    entities.Defer([&](entt::registry& registry) { add(registry, 3); });
            });
        });
        world.AddParallelSystem(world, {"Glow"}, [](Entities<Heat, const Speed> entities, float) {
            for (auto [entity, heat] : entities.View<Heat>().each())
            {
                heat.value += entities.Find<const Speed>(entity)->value * 3;
                if (heat.value % 89 == 1)
                    entities.Defer([entity](entt::registry& registry) { registry.destroy(entity); });
            }
        });
        world.AddParallelSystem(world, {"Slow"}, [](Entities<Speed, const Height> entities, float) {
            entities.Each(
                [](Speed& speed, const Height& height) { speed.value = (speed.value + height.value) % 1009; });
        });
        for (int frame = 0; frame < 20; ++frame)
            bare.Frame();
        std::vector<std::tuple<entt::entity, std::uint64_t, std::uint64_t>> state;
        for (const auto [entity, height, heat] : world.GetEntities().view<Height, Heat>().each())
            state.emplace_back(entity, height.value, heat.value);
        return state;
    };
    const auto alone = play(0);
    EXPECT_TRUE(std::ranges::any_of(alone, [](const auto& row) { return entt::to_version(std::get<0>(row)) > 0; }));
    EXPECT_EQ(play(1), alone);
    EXPECT_EQ(play(5), alone);
}

TEST_F(PlayingWorld, AParallelSystemThatReachesForTheWorldIsCaught)
{
    if (!LN_CHECKS)
        GTEST_SKIP() << "Shipping does not check";
    const Handle<Probe> probe = world->SpawnActor<Probe>();
    std::function<void()> work = [&] { EXPECT_EQ(probe.Read()->value, 0); };
    world->AddParallelSystem(*world, {"Rogue"}, [&](Entities<Height>, float) { work(); });
    Frame();
    work = [&] { probe->value = 1; };
    EXPECT_DEATH(Frame(), "reached for a Probe");
    work = [&] { static_cast<void>(world->GetEntities().create()); };
    EXPECT_DEATH(Frame(), "tried to use the entity registry");
}
}
