#include "Hikers.h"

#include <gmock/gmock.h>

namespace lantern::test
{
TEST(PathFollowing, ABotWalksRoundAWallTheSameWayAtAnyFrameRate)
{
    std::vector<Vec3> ends;
    for (const float rate : {10.F, 60.F, 240.F})
    {
        Field field({.framesPerSecond = rate});
        field.AddWall(14);
        Guide& bot = field.AddBot(WestEnd);
        bot.MoveToLocation(EastEnd);
        EXPECT_EQ(field.Await(bot, 5), MoveResult::Arrived);
        field.Play(1);
        EXPECT_EQ(bot.results.size(), 1);
        ends.push_back(bot.GetPawn()->GetLocation());
    }
    EXPECT_LT(glm::distance(ends.front(), EastEnd), 0.5);
    EXPECT_THAT(ends, testing::Each(ends.front()));
}

TEST(PathFollowing, AGoalOutOfReachFailsBeforeTheBotMoves)
{
    Field field;
    field.AddWall(30);
    Guide& bot = field.AddBot(WestEnd);
    for (const auto& [goal, cause] : {std::pair(EastEnd, "no way leads to the goal"),
                                      {Vec3(-40, 0, 0), "is not on the navmesh"},
                                      {Vec3(NAN), "is not within"}})
    {
        bot.MoveToLocation(goal);
        EXPECT_EQ(field.Await(bot, 0.2), MoveResult::NoPath);
        EXPECT_THAT(bot.GetPathError(), testing::HasSubstr(cause));
    }
    EXPECT_EQ(bot.GetPawn()->GetLocation(), WestEnd);

    Guide& lost = field.AddBot({50, 0, 0});
    lost.MoveToLocation(EastEnd);
    EXPECT_EQ(field.Await(lost, 5), MoveResult::NoPath);
    EXPECT_THAT(lost.GetPathError(), testing::HasSubstr("the start"));
}

TEST(PathFollowing, AGoalAgainstAWallIsReachedAsNearlyAsTheBotFits)
{
    Field field;
    field.AddWall(30);
    Guide& bot = field.AddBot(WestEnd);
    bot.MoveToLocation({-0.26F, 1, 5}, 0);
    EXPECT_EQ(field.Await(bot), MoveResult::Arrived);
    EXPECT_LT(glm::distance(bot.GetPawn()->GetLocation(), Vec3(-0.65F, 0, 5)), 0.2);
}

TEST(PathFollowing, ItPlansAgainWhenTheMeshChanges)
{
    Field field;
    Guide& bot = field.AddBot(WestEnd);
    bot.MoveToLocation(EastEnd);
    field.Play(0.5);
    BodyComponent& wall = field.AddWall(14);
    EXPECT_EQ(field.Await(bot), MoveResult::Arrived);

    bot.MoveToLocation(WestEnd);
    field.Play(0.5);
    wall.SetBox({0.5F, 2, 30});
    EXPECT_EQ(field.Await(bot, 0.2), MoveResult::NoPath);
}

TEST(PathFollowing, ItWaitsForABackgroundBuildAndForADoorThatHasJustOpened)
{
    Field field({.settings{{"Streaming.Wait", "0"}}, .workers = 1});
    BodyComponent& door = field.AddWall(30);
    Guide& bot = field.AddBot(WestEnd);
    bot.MoveToLocation(EastEnd);
    EXPECT_EQ(field.Await(bot, 1e6), MoveResult::NoPath);
    EXPECT_EQ(bot.GetPathError(), "no way leads to the goal");
    door.SetActive(false);
    bot.MoveToLocation(EastEnd);
    EXPECT_EQ(field.Await(bot, 1e6), MoveResult::Arrived);
}

TEST(PathFollowing, ItPlansAgainWhenItIsPushedOff)
{
    Field field;
    field.AddWall(14);
    Guide& bot = field.AddBot({2, 0, -6});
    bot.MoveToLocation(EastEnd);
    field.Play(0.3);
    bot.GetPawn()->SetLocation({-0.7F, 0, -3});
    EXPECT_EQ(field.Await(bot), MoveResult::Arrived);
    EXPECT_LT(glm::distance(bot.GetPawn()->GetLocation(), EastEnd), 0.55);
}

TEST(PathFollowing, ItChasesAWalkerThatRunsJumpsAndCrossesAWall)
{
    Field field;
    field.AddWall(14);
    Guide& hunter = field.AddBot({-8, 0, -10});
    Guide& prey = field.AddBot({-8, 0, 8});
    Pawn& quarry = *prey.GetPawn();
    hunter.MoveToActor(quarry, 0.2F);
    prey.MoveToLocation({-1, 0, 3});
    field.Play(1);
    prey.StopMovement();
    quarry.SetLocation({-1, 9, 3});
    field.Play(0.5);
    quarry.SetLocation({1, 0, 0});
    EXPECT_EQ(field.Await(hunter), MoveResult::Arrived);
    EXPECT_GT(hunter.GetPawn()->GetLocation().x, 0);
    EXPECT_NEAR(glm::distance(hunter.GetPawn()->GetLocation(), quarry.GetLocation()), 0.2 + 2 * 0.34, 0.2);

    quarry.SetLocation(EastEnd);
    hunter.MoveToActor(quarry);
    field.Play(0.2);
    quarry.SetLocation({8, 9, 0});
    EXPECT_EQ(field.Await(hunter), MoveResult::NoPath);
    quarry.SetLocation(WestEnd);
    hunter.MoveToActor(quarry);
    field.Play(0.2);
    quarry.Destroy();
    EXPECT_EQ(field.Await(hunter, 0.1), MoveResult::Aborted);
}

TEST(PathFollowing, ABotKeepsClearOfAPlayersPawn)
{
    Field field;
    auto& player = field.Spawn<Hiker>({.location{0, 0, 4}});
    field.GetController().Possess(player);
    Guide& bot = field.AddBot({-8, 0, 4});
    bot.MoveToLocation({8, 0, 4});
    for (int frame = 0; frame < 300; ++frame)
    {
        field.Step();
        ASSERT_GT(glm::distance(bot.GetPawn()->GetLocation(), player.GetLocation()), 0.66);
    }
    EXPECT_THAT(bot.results, testing::ElementsAre(MoveResult::Arrived));
}

TEST(PathFollowing, ABotThatIsHeldOrWhoseGoalIsTakenIsBlocked)
{
    Field field;
    Guide& bot = field.AddBot(WestEnd);
    Cast<Hiker>(bot.GetPawn())->isHeld = true;
    bot.MoveToLocation(EastEnd);
    EXPECT_EQ(field.Await(bot, 1.9), std::nullopt);
    EXPECT_EQ(field.Await(bot, 0.3), MoveResult::Blocked);

    Cast<Hiker>(bot.GetPawn())->isHeld = false;
    field.Spawn<Hiker>({.location = EastEnd});
    bot.MoveToLocation(EastEnd, 0.1F);
    EXPECT_EQ(field.Await(bot), MoveResult::Blocked);
}

TEST(PathFollowing, OneThatFliesOrFindsNoPathsGoesStraightAndNeedsNoMesh)
{
    Field field;
    field.AddWall(14);
    Guide& bot = field.AddBot(WestEnd);
    bot.findsPaths = false;
    bot.MoveToLocation(EastEnd);
    EXPECT_EQ(field.Await(bot), MoveResult::Blocked);
    bot.findsPaths = true;
    Cast<Hiker>(bot.GetPawn())->isFlying = true;
    bot.MoveToLocation({8, 20, 0});
    EXPECT_EQ(field.Await(bot), MoveResult::Arrived);
    EXPECT_FALSE(field.GetNavigation().IsReady());
}
}
