#include "Hero.h"

#include <lantern/testing/TestNetwork.h>

using namespace lantern;

// The whole game runs inside the test, with no window and on a clock that the test moves.
TEST(Hero, RunsUpTheStairsAndTheSlope)
{
    for (const float x : {-4.F, 4.F})
    {
        TestGame game;
        auto& hero = game.GetPawn<Hero>();
        hero.SetLocation({x, 1, 4});
        game.Hold(Key::W, 2.2);
        EXPECT_NEAR(hero.GetMovement().GetFeet().y, 2, 0.05) << x;
    }
}

TEST(Hero, JumpsCrouchesAndRollsByGamepad)
{
    TestGame game;
    const auto& hero = game.GetPawn<Hero>();
    game.Play(0.5);
    game.Hold(Key::GamepadSouth, 0.5);
    EXPECT_GT(hero.GetMovement().GetFeet().y, 1.2);
    EXPECT_EQ(hero.GetMesh().GetState(), Name("Air"));
    game.Hold(Key::GamepadEast, 1);
    EXPECT_EQ(hero.GetMesh().GetState(), Name("Crouch"));

    const Vec3 start = hero.GetLocation();
    game.Hold(Key::GamepadWest, 1);
    EXPECT_NEAR(glm::distance(hero.GetLocation(), start), 3.5, 0.02);
}

TEST(Hero, StartsAgainAfterFallingOutOfTheYard)
{
    TestGame game;
    game.GetPawn().SetLocation({30, 1, 0});
    game.Play(3);
    EXPECT_NEAR(game.GetPawn().GetLocation().x, 0, 0.01);
}

// A host and a client, 150 ms apart.
TEST(Hero, SprintsOnlineWithoutWaitingOrBeingCorrected)
{
    TestNetwork network({.url = "/Game/Maps/Main?listen"}, {.delaySeconds = 0.075});
    TestGame& client = network.Join();
    network.Play(1);
    const CharacterMovementComponent& movement = client.GetPawn<Hero>().GetMovement();
    const int corrections = movement.CountCorrections();

    client.Press(Key::S);
    client.Press(Key::LeftShift);
    network.Step(3);
    EXPECT_GT(glm::length(movement.GetVelocity()), 0);
    network.Play(0.8);
    EXPECT_NEAR(glm::length(movement.GetVelocity()), 9, 0.01);
    client.Release(Key::S);
    network.Play(1.5);
    const auto* onHost = Cast<Hero>(network.GetServer().GetState().GetPlayers().back()->GetPawn());
    EXPECT_NEAR(glm::distance(onHost->GetMovement().GetFeet(), movement.GetFeet()), 0, 0.01);
    EXPECT_EQ(movement.CountCorrections(), corrections);
}

TEST(Hero, RollsAsFarOnADedicatedServerAsOnItsClient)
{
    TestNetwork network({}, {.delaySeconds = 0.075});
    TestGame& client = network.Join();
    network.Play(1);
    const Vec3 start = client.GetPawn().GetLocation();
    client.Press(Key::E);
    network.Play(1.5);
    for (const TestGame* game : {&client, &network.GetServer()})
        EXPECT_NEAR(glm::distance(game->GetState().GetPlayers().front()->GetPawn()->GetLocation(), start), 3.5, 0.01);
}
