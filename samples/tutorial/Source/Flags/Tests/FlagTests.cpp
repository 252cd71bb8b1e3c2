#include "Flag.h"
#include "FlagsGameMode.h"

#include <lantern/testing/TestNetwork.h>

using namespace lantern;

namespace
{
/// A dedicated server and two clients, 100 ms away from it.
struct Match : testing::Test
{
    /// Red starts behind its own flag, and faces the blue one.
    void StealBlueFlag()
    {
        red.Press(Key::W);
        ASSERT_TRUE(network.PlayUntil([&] { return IsCarried(blue); }));
        red.Release(Key::W);
    }

    static bool IsCarried(const TestGame& game) { return static_cast<bool>(game.GetActor<Flag>("BlueFlag").carrier); }
    static bool IsHome(const TestGame& game)
    {
        return game.GetActor<Flag>("BlueFlag").GetLocation().z < -9.9F && !IsCarried(game);
    }

    TestNetwork network{{}, {.delaySeconds = 0.05, .loss = 0.02}};
    TestGame& red = network.Join("?Name=Ada");
    TestGame& blue = network.Join("?Name=Bob");
};
}

TEST_F(Match, BringingTheFlagHomeScores)
{
    StealBlueFlag();
    red.Press(Key::S);
    EXPECT_TRUE(network.PlayUntil([&] { return blue.GetState<FlagsGameState>().redScore == 1; }));
    EXPECT_TRUE(network.PlayUntil([&] { return IsHome(red) && IsHome(blue); }));
}

TEST_F(Match, CatchingTheCarrierSendsTheFlagHome)
{
    StealBlueFlag();
    red.Press(Key::S);
    network.Play(1);
    red.Release(Key::S);
    EXPECT_FALSE(IsHome(blue));
    blue.Press(Key::W);
    EXPECT_TRUE(network.PlayUntil([&] { return IsHome(red) && IsHome(blue); }));
    EXPECT_EQ(red.GetState<FlagsGameState>().redScore, 0);
}

TEST_F(Match, TheFlagGoesHomeWhenItsCarrierLeaves)
{
    StealBlueFlag();
    red.Press(Key::S);
    network.Play(1);
    red.Execute("disconnect");
    EXPECT_TRUE(network.PlayUntil([&] { return IsHome(blue); }));
}

TEST_F(Match, TheThirdScoreWinsAndANewMatchFollows)
{
    for (int left = 3; left > 0; --left)
        network.GetServer().GetMode<FlagsGameMode>().Score(Team::Blue);
    EXPECT_TRUE(
        network.PlayUntil([&] { return red.GetState<GameState>().GetMatchState() == MatchState::WaitingPostMatch; }));
    network.Play(8);
    EXPECT_EQ(red.GetState<FlagsGameState>().blueScore, 0);
    EXPECT_NE(GetTeam(red.GetPawn()).value(), GetTeam(blue.GetPawn()).value());
}
