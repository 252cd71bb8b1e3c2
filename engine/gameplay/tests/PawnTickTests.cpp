#include "TickingPlayers.h"

#include <lantern/testing/TestGame.h>

#include <gmock/gmock.h>

namespace lantern::test
{
TEST(PawnTicks, AControllerInALateStageTakesOnlyItsOwnPawnThere)
{
    TestGame game;
    auto& controller = game.Spawn<LateController>();
    auto& own = game.Spawn<CountingPawn>();
    auto& other = game.Spawn<CountingPawn>();
    own.watched = other.watched = controller;
    controller.Possess(own);
    game.Step(2);
    const std::string explained = game.Execute("explain ticks");
    EXPECT_THAT(explained, testing::HasSubstr("one object, apart from its class; after LateController.Tick, which "
                                              "pushed it from PrePhysics"));
    EXPECT_LT(explained.find("CountingPawn.Tick"), explained.find("FrameEnd"));
    controller.Possess(other);
    game.Step();
    EXPECT_THAT(own.ticksSeen, testing::ElementsAre(1, 2, 2));
    EXPECT_THAT(other.ticksSeen, testing::ElementsAre(0, 1, 3));
}
}
