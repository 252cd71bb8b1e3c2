#include "Stopwatch.h"
#include "TestSupport.h"

#include <lantern/testing/TestGame.h>
#include <lantern/testing/TestNetwork.h>

#include <gtest/gtest-spi.h>

namespace lantern::test
{
namespace
{
using testing::HasSubstr;

TestOptions WithStopwatch()
{
    return {.url = "Timed", .content = {{"Maps/Timed.lmap", R"({"Actors": {"Watch": {"Class": "Stopwatch"}}})"}}};
}

auto Stops(const std::string& cause)
{
    return testing::ThrowsMessage<std::runtime_error>(HasSubstr(cause));
}
}

TEST(TestGame, TheClockMovesOnlyAsAsked)
{
    TestGame game(WithStopwatch());
    const auto& watch = game.GetActor<Stopwatch>("Watch");
    EXPECT_TRUE(watch.HasBegunPlay());
    game.Play(0);
    EXPECT_EQ(watch.frames, 0);
    game.Play(2);
    game.Step(3);
    game.Play(1e-6);
    EXPECT_EQ(watch.frames, 124);

    game.SetFramesPerSecond(8);
    EXPECT_TRUE(game.PlayUntil([&] { return watch.seconds > 3; }));
    EXPECT_EQ(watch.frames, 132);
    EXPECT_FALSE(game.PlayUntil([] { return false; }, 1));
    EXPECT_EQ(watch.frames, 140);
}

TEST(TestGame, InputReachesThePlayer)
{
    TestGame game;
    const Vec3 start = game.GetPawn().GetLocation();
    game.MoveMouse({90 / game.GetController().mouseSensitivity, 0});
    game.Hold(Key::W, 0.5);
    game.Play(1);
    EXPECT_THAT(game.GetPawn().GetLocation() - start, IsAt(Vec3(3, 0, 0)));
    game.Tap(Key::E);
    game.Play(1);
    EXPECT_THAT(game.GetPawn().GetLocation() - start, IsAt(Vec3(3, 0.1F, 0)));
}

TEST(TestGame, ItsContentLiesOverTheProjectsWhichStaysUntouched)
{
    const Scratch project;
    project.Write("P.lproj", R"({"Name": "P", "DefaultMap": "Timed"})");
    project.Write("Content/Maps/Timed.lmap", "{}");
    project.Write("Content/Other.lmap", R"({"Actors": {"Own": {"Class": "Actor"}}})");
    TestGame game({.content = WithStopwatch().content, .project = project.GetPath()});
    EXPECT_TRUE(game.GetWorld().FindActor("Watch"));
    game.OpenLevel("Other");
    EXPECT_TRUE(game.GetWorld().FindActor("Own"));
    EXPECT_THAT(ListFolder(project.GetPath()), testing::ElementsAre("Content", "P.lproj"));
}

TEST(TestGame, GamesRunSideBySideAndARestartKeepsWhatWasSaved)
{
    TestGame first(WithStopwatch());
    TestGame second(WithStopwatch());
    Must(WriteFile(first.GetEngine().GetSavedFolder() + "/Config/User.ini", "[Core]\nMaxFPS=31"));
    first.Execute("quit");
    first.Play(1);
    second.Step(5);
    EXPECT_TRUE(first.HasExited());
    EXPECT_EQ(first.GetActor<Stopwatch>("Watch").frames, 1);
    EXPECT_EQ(second.GetActor<Stopwatch>("Watch").frames, 5);

    first.Restart();
    second.Restart();
    EXPECT_FALSE(first.HasExited());
    EXPECT_THAT(first.Execute("Core.MaxFPS"), HasSubstr("31"));
    EXPECT_THAT(second.Execute("Core.MaxFPS"), testing::Not(HasSubstr("31")));
}

TEST(TestGame, WhatCannotBeDoneStopsTheTestWithTheCause)
{
    EXPECT_THAT([] { TestGame({.url = "Nowhere"}); }, Stops("The game did not start: Nowhere"));
    EXPECT_THAT([] { TestGame({.settings = {{"Core.MaxFSP", "1"}}}); }, Stops("did you mean 'Core.MaxFPS'"));
    EXPECT_THAT([] { TestGame({.content = {{"../A.lmap", ""}}}); }, Stops("a path within /Game"));
    EXPECT_THAT([] { TestGame({.framesPerSecond = 0}); }, Stops("frames per second"));
    EXPECT_THAT([] { TestGame({.isServer = true}).GetPawn().Die(); }, Stops("no local player 0: the game has 0"));

    TestGame game(WithStopwatch());
    EXPECT_THAT([&] { game.GetActor("Wach").Destroy(); }, Stops("no actor named 'Wach'"));
    EXPECT_THAT([&] { game.GetActor<Pawn>("Watch").Die(); }, Stops("is a Stopwatch, not a Pawn"));
    EXPECT_THAT([&] { game.Execute("fly"); }, Stops("'fly'"));
    EXPECT_THAT([&] { game.Play(-1); }, Stops("seconds to play"));
    EXPECT_THAT([&] { game.OpenLevel("Tined"); }, Stops("did you mean 'Timed'"));
    EXPECT_THAT(game.TakeProblems(), HasSubstr("Travel failed"));
}

TEST(TestGame, AnErrorFailsTheTestUnlessItIsTaken)
{
    const auto run = [](const auto& play) {
        TestGame game;
        play(game);
    };
    EXPECT_NONFATAL_FAILURE(run([](TestGame&) { LogError("The door is stuck"); }), "The door is stuck");
    EXPECT_NONFATAL_FAILURE(run([](TestGame& game) { game.GetEngine().ExitWithError(Failure("No power").error()); }),
                            "No power");
    run([](TestGame& game) {
        LogError("Expected");
        EXPECT_EQ(game.TakeProblems(), "Expected\n");
        LogWarning("Only a warning");
    });
}

TEST(TestNetwork, CountsFramesAsAGameDoes)
{
    TestNetwork network;
    const Engine& server = network.GetServer().GetEngine();
    network.Play(0);
    EXPECT_EQ(server.GetFrameNumber(), 0);
    network.Play(0.001);
    EXPECT_EQ(server.GetFrameNumber(), 1);
    network.Play(0.5);
    EXPECT_EQ(server.GetFrameNumber(), 31);
    EXPECT_THAT([&] { network.Play(-1); }, Stops("The seconds to play"));
}
}
