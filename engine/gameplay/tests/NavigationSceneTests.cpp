#include "Hikers.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/Primitives.h>
#include <lantern/scene/NavigationSettings.h>
#include <lantern/testing/TestNetwork.h>
#include <lantern/world/Streaming.h>

#include <gmock/gmock.h>

namespace lantern::test
{
namespace
{
bool IsFieldCrossed(Field& field)
{
    field.GetNavigation().Start();
    field.Step();
    return field.GetNavigation().FindPath(WestEnd, EastEnd).has_value();
}
}

TEST(NavigationScene, DoesNothingUntilItIsAskedAndThenIsReadyInTheNextFrame)
{
    Field field;
    NavigationScene& navigation = field.GetNavigation();
    int changes = 0;
    navigation.onChanged.Add(field.GetWorld(), [&] { ++changes; });
    field.Step(5);
    EXPECT_THAT(field.Execute("explain ticks"), testing::Not(testing::HasSubstr("Navigation")));
    EXPECT_EQ(navigation.FindPath(WestEnd, EastEnd).error().message, "the navmesh is not built yet");
    field.Step();
    EXPECT_TRUE(navigation.IsReady() && navigation.FindPath(WestEnd, EastEnd));
    EXPECT_NEAR(navigation.FindNearestPoint({13, 0, 0}).value().x, 11.6, 0.15);
    field.Step(5);
    EXPECT_EQ(changes, 1);

    const Random before = field.GetWorld().GetRandom();
    const Vec3 point = navigation.FindRandomReachablePoint(WestEnd, 9).value();
    EXPECT_NE(navigation.FindRandomReachablePoint(WestEnd, 9), point);
    field.GetWorld().GetRandom() = before;
    EXPECT_EQ(navigation.FindRandomReachablePoint(WestEnd, 9), point);
}

TEST(NavigationScene, FollowsStaticBodiesAndNoOthers)
{
    Field field;
    EXPECT_TRUE(IsFieldCrossed(field));
    BodyComponent& wall = field.AddWall(30);
    EXPECT_TRUE(field.GetNavigation().FindPath(WestEnd, EastEnd));
    EXPECT_FALSE(IsFieldCrossed(field));

    const std::vector<std::function<void(bool)>> openings{
        [&](bool isOpen) { wall.SetWorldLocation({0, 1, isOpen ? 8 : 0}); },
        [&](bool isOpen) { wall.SetRelativeScale({1, 1, isOpen ? 0.5F : -1}); },
        [&](bool isOpen) { wall.SetMotion(isOpen ? BodyMotion::Kinematic : BodyMotion::Static); },
        [&](bool isOpen) { wall.SetTrigger(isOpen); },
        [&](bool isOpen) { wall.SetMask(isOpen ? 2 : 1); },
        [&](bool isOpen) { wall.SetActive(!isOpen); }};
    for (const auto& [index, setOpen] : std::views::enumerate(openings))
        for (const bool isOpen : {true, false})
        {
            setOpen(isOpen);
            EXPECT_EQ(IsFieldCrossed(field), isOpen) << "opening " << index;
        }
    wall.GetOwner().Destroy();
    EXPECT_TRUE(IsFieldCrossed(field));

    const navigation::BuildCounts before = field.GetNavigation().GetCounts();
    field.AddBox({6, 1, 6}, Vec3(1)).SetSphere(1);
    field.AddBox({-6, 3, 6}, Vec3(1)).SetMotion(BodyMotion::Dynamic);
    field.Step(30);
    EXPECT_EQ(field.GetNavigation().GetCounts().built, before.built + 1);
    EXPECT_EQ(field.GetNavigation().GetCounts().loaded, before.loaded);
}

TEST(NavigationScene, AModelCountsWhereItIsPlacedTurnedAndMirrored)
{
    for (const BodyShape shape : {BodyShape::TriangleMesh, BodyShape::Convex})
    {
        Field field;
        BodyComponent& stage = field.AddBox({40, 5, 0}, Vec3(1));
        stage.SetShape(shape);
        stage.SetModel(shapes::Cube);
        stage.SetRelativeScale({-20, 2, 4});
        stage.SetWorldRotation(RotationFromDegrees({0, 90, 0}));
        EXPECT_TRUE(IsFieldCrossed(field));
        EXPECT_NEAR(field.GetNavigation().FindPath({40, 6, -9}, {40, 6, 9}).value().back().y, 6, 0.06);
        EXPECT_FALSE(field.GetNavigation().FindNearestPoint({46, 6, 0}));
    }
}

TEST(NavigationScene, FollowsALevelThatStreams)
{
    Field field({.content{{"Wall.lmap", R"({"FormatVersion": 1, "Actors": {"Wall": {"Class": "Actor", "Components": {
        "Body": {"Class": "BodyComponent", "Size": [1, 4, 30]}}}}})"}}});
    EXPECT_TRUE(IsFieldCrossed(field));
    field.GetWorld().GetStreaming().LoadLevel("/Game/Wall");
    EXPECT_FALSE(IsFieldCrossed(field));
    field.GetWorld().GetStreaming().UnloadLevel("/Game/Wall");
    EXPECT_TRUE(IsFieldCrossed(field));
}

TEST(NavigationScene, ItsSettingsMayChangeAndBadOnesAreNamedOnce)
{
    Field field;
    field.AddWall(21).SetLayer(3);
    auto& settings = field.Spawn<NavigationSettings>();
    field.Step();
    EXPECT_TRUE(field.GetNavigation().IsReady() && IsFieldCrossed(field));
    settings.agentRadius = 0.9F;
    EXPECT_FALSE(IsFieldCrossed(field));
    settings.agentMask = 1;
    EXPECT_TRUE(IsFieldCrossed(field));

    settings.agentRadius = NAN;
    Guide& bot = field.AddBot(WestEnd);
    bot.MoveToLocation(EastEnd);
    EXPECT_EQ(field.Await(bot), MoveResult::NoPath);
    EXPECT_THAT(bot.GetPathError(), testing::StartsWith("NavigationSettings make no navmesh: AgentRadius is"));
    field.Step(3);
    const std::string problems = field.TakeProblems();
    EXPECT_THAT(problems, testing::HasSubstr("AgentRadius"));
    EXPECT_EQ(problems.find("AgentRadius"), problems.rfind("AgentRadius"));
}

TEST(NavigationScene, ItIsCachedInTheSavedFolderAndRebuiltWhereThatIsDamaged)
{
    Field field;
    EXPECT_TRUE(IsFieldCrossed(field));
    const std::string folder = field.GetEngine().GetSavedFolder() + "/Navigation";
    const std::string path = JoinPath(folder, ListFolder(folder).at(0));
    ASSERT_TRUE(WriteFile(path, "This is no tile of a navmesh"));
    field.Restart();
    field.AddFloor();
    EXPECT_TRUE(IsFieldCrossed(field));
    EXPECT_EQ(field.GetNavigation().GetCounts().loaded, 3);
    EXPECT_EQ(field.GetNavigation().GetCounts().built, 1);
    EXPECT_THAT(field.TakeProblems(), testing::HasSubstr(path + ": it is damaged"));
}

TEST(NavigationScene, AClientBuildsNone)
{
    TestNetwork network({.url = "/Game/Yard", .content{{"Yard.lmap", R"({"FormatVersion": 1, "Actors": {
        "Navigation": {"Class": "NavigationSettings"},
        "Floor": {"Class": "Actor", "Components": {"Body": {"Class": "BodyComponent", "Size": [9, 1, 9]}}}}})"}}});
    const TestGame& client = network.Join();
    network.Play(0.5);
    EXPECT_EQ(NavigationScene::Of(network.GetServer().GetWorld()).GetCounts().built, 4);
    EXPECT_TRUE(client.GetWorld().HasBegunPlay());
    EXPECT_FALSE(NavigationScene::Of(client.GetWorld()).IsReady());
}

TEST(NavigationScene, TheMeshOfTheLastMapIsGoneAfterSeamlessTravel)
{
    Field field({.content{{"Void.lmap", R"({"FormatVersion": 1})"}}});
    EXPECT_TRUE(IsFieldCrossed(field));
    const Handle<World> world = field.GetWorld();
    field.GetMode().useSeamlessTravel = true;
    field.GetGameInstance().ServerTravel("/Game/Void");
    field.Step(5);
    ASSERT_EQ(world.Get(), &field.GetWorld());
    EXPECT_FALSE(field.GetNavigation().IsReady());
    EXPECT_FALSE(IsFieldCrossed(field));
    field.AddFloor();
    EXPECT_TRUE(IsFieldCrossed(field));
}
}
