#include "Spinner.h"

#include <lantern/core/Files.h>
#include <lantern/engine/Application.h>
#include <lantern/world/World.h>

#include <gtest/gtest.h>

using namespace lantern;

// The whole game runs inside the test, with no window and on a clock that the test moves.
TEST(Spinner, TurnsAtItsSpeedAndBackAgain)
{
    const TemporaryFolder saved;
    const auto game = Application::Start({.project = LN_PROJECT_DIR, .isHeadless = true, .saved = saved.GetPath()});
    ASSERT_TRUE(game) << game.error().message;
    Spinner* spinner = (*game)->GetEngine().GetWorld()->SpawnActor<Spinner>();
    const auto playOneSecond = [&] {
        for (int frame = 0; frame < 60; ++frame)
            (*game)->RunFrame(1.0F / 60);
        return glm::degrees(glm::angle(spinner->GetRotation()));
    };

    spinner->degreesPerSecond = 60;
    EXPECT_NEAR(playOneSecond(), 60, 0.1);
    spinner->degreesPerSecond = 20;
    spinner->Reverse();
    EXPECT_NEAR(playOneSecond(), 40, 0.1);
}
