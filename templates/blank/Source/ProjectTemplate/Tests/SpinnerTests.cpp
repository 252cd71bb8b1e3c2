#include "Spinner.h"

#include <lantern/testing/TestGame.h>

using namespace lantern;

// The whole game runs inside the test, with no window and on a clock that the test moves.
TEST(Spinner, TurnsAtItsSpeedAndBackAgain)
{
    TestGame game;
    auto& spinner = game.Spawn<Spinner>();
    const auto getDegrees = [&] { return glm::degrees(glm::angle(spinner.GetRotation())); };

    spinner.degreesPerSecond = 60;
    game.Play(1);
    EXPECT_NEAR(getDegrees(), 60, 0.1);
    spinner.degreesPerSecond = 20;
    game.Hold(Key::Space, 1);
    EXPECT_NEAR(getDegrees(), 40, 0.1);
}

TEST(Player, FliesAheadWhileWIsHeld)
{
    TestGame game({.url = "/Game/Maps/Main"});
    const auto& pawn = game.GetPawn<DefaultPawn>();
    const Vec3 start = pawn.GetLocation();
    game.Hold(Key::W, 0.5);
    game.Play(1);
    EXPECT_NEAR(glm::distance(pawn.GetLocation(), start), pawn.speed * 0.5, 0.01);
}
