#include "Gym.h"
#include "SampleProject.h"

#include <lantern/scene/NavigationScene.h>

namespace lantern::test
{
namespace
{
struct Bot
{
    Bot(TestGame& played, const Vec3& feet)
        : game(played), controller(game.Spawn<Pathfinder>()), athlete(game.Spawn<Athlete>({feet + Up * 0.9F}))
    {
        controller.Possess(athlete);
    }
    std::optional<MoveResult> WalkTo(const Vec3& goal)
    {
        controller.MoveToLocation(goal, 0.3F);
        return game.PlayUntil([&] { return !controller.IsMoving(); }, 120) ? controller.lastResult : std::nullopt;
    }

    TestGame& game;
    Pathfinder& controller;
    Athlete& athlete;
};

struct SampleLevel : WithSamples, testing::WithParamInterface<const char*>
{
};
}

TEST(Bots, TakeTheStairsToAGoalAboveThemAndFailWhereThereAreNone)
{
    std::string actors = Box("Landing", {-10, 1.8F, -14}, {10, 2, -10}) + Box("Tower", {20, 0, 0}, {24, 2, 4});
    for (int step = 0; step < 8; ++step)
    {
        const auto level = static_cast<float>(step);
        actors += Box(Format("Stair{}", step), {6, 0, -10}, {8, (level + 1) / 4, -7.2F - level * 0.35F});
    }
    Gym gym(actors +
            R"("Navigation": {"Class": "NavigationSettings", "AreaMin": [-14, -9, -14], "AreaMax": [28, 9, 14]},)");
    Bot bot(gym, {-8, 0, -5});
    EXPECT_EQ(bot.WalkTo({-8, 2, -12}), MoveResult::Arrived);
    EXPECT_THAT(bot.athlete.GetFeet(), IsNear(Vec3(-8, 2, -12), 0.4F));
    EXPECT_EQ(bot.WalkTo({22, 2, 2}), MoveResult::NoPath);
    EXPECT_EQ(bot.controller.GetPathError(), "no way leads to the goal");
}

TEST(Bots, ChaseOneWhoIsInTheAirAndSwimOutOfDeepWater)
{
    Gym gym(Box("Water", {5, 0, -8}, {30, 5, 8}, "WaterVolume") + Ramp("Ramp", {14, 0, 0}, 30) +
            R"("Navigation": {"Class": "NavigationSettings", "AreaMin": [-14, -9, -14], "AreaMax": [28, 19, 14]},)");
    const Bot chaser(gym, {-8, 0, 0});
    gym.movement.Launch(Up * 9.0F);
    gym.Play(0.7);
    chaser.controller.MoveToActor(gym.athlete);
    EXPECT_TRUE(gym.PlayUntil([&] { return chaser.controller.lastResult == MoveResult::Arrived; }, 3));

    Bot swimmer(gym, {8, 3.7F, 0});
    gym.Play(1);
    EXPECT_EQ(swimmer.WalkTo({26, 6.93F, 0}), MoveResult::Arrived);
}

TEST_P(SampleLevel, ABotWalksNearlyEveryPathThatTheNavmeshReturns)
{
    Cook(Format("level/recast/{}.obj", GetParam()), "/Game/Level.obj");
    TestGame game({.project = project, .workers = 0});
    game.Spawn<Actor>().AddComponent<BodyComponent>(
        "Body", [](BodyComponent& body) { body.SetTriangleMesh("/Game/Level.obj"); });
    NavigationScene& navigation = NavigationScene::Of(game.GetWorld());
    navigation.Start();
    ASSERT_TRUE(game.PlayUntil([&] { return navigation.IsReady(); }, 1));

    // By polygon and not by area, so that stairs, ledges and corners get more than their share.
    std::vector<Vec3> places;
    Must(navigation.GetMesh())->ForEachPolygon([&](std::span<const Vec3> corners) {
        places.push_back((corners[0] + corners[1] + corners[2]) / 3.0F);
    });
    ASSERT_GT(places.size(), 100);
    Random random(1);
    const auto pick = [&] { return navigation.FindNearestPoint(places[random.Below(places.size())]).value(); };
    Bot bot(game, pick());
    std::string failures;
    int arrivals = 0;
    for (int paths = 0; paths < 100;)
    {
        const Vec3 start = pick();
        const Vec3 goal = pick();
        if (!navigation.FindPath(start, goal))
            continue;
        ++paths;
        bot.athlete.SetLocation(start + Up * 1.1F);
        game.Play(0.5);
        if (bot.WalkTo(goal) == MoveResult::Arrived && glm::distance(bot.athlete.GetFeet(), goal) < 1)
            ++arrivals;
        else
            failures +=
                Format("from ({}, {}, {}) to ({}, {}, {})\n", start.x, start.y, start.z, goal.x, goal.y, goal.z);
        game.Play(0.5);
    }
    EXPECT_GE(arrivals, 99) << failures;
}

INSTANTIATE_TEST_SUITE_P(Bots, SampleLevel, testing::Values("dungeon", "nav_test"));
}
