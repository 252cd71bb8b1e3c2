#include "Launcher.h"

#include <lantern/core/detail/Memory.h>

namespace lantern::test
{
namespace
{
struct RecordedRun : testing::Test
{
    [[nodiscard]] os::ProcessResult Run(std::vector<std::string> arguments) const
    {
        arguments.insert(arguments.begin(), {"run", ConfigSwitch, "--saved=" + saved.GetPath()});
        return RunLantern(std::move(arguments));
    }

    /// `recorded` is what the run printed.
    void ExpectRepeat(const std::string& recorded, std::vector<std::string> arguments) const
    {
        const os::ProcessResult replay = Run(std::move(arguments));
        EXPECT_THAT(replay, Exited(0, "Replayed"));
        EXPECT_THAT(replay.output, testing::MatchesRegex("state hash: [0-9a-f]{16}\n"));
        EXPECT_THAT(recorded, testing::HasSubstr(replay.output));
    }

    [[nodiscard]] os::ProcessResult Drive(std::string_view script) const
    {
        return RunProgram({Format("{}/tests/scripts/{}", SourceFolder, script), ConfigSwitch, saved.GetPath()});
    }

    Scratch saved;
    std::string file = saved / "Run.lreplay";
};
}

TEST_F(RecordedRun, AnArenaMatchRepeatsAtAnyWorkerCountAndCanBeWatched)
{
    const os::ProcessResult run =
        Run({"Arena?Autoplay", "--headless", "--record", file, "--workers=3", "--fixed-dt=0.02", "--frames=1200",
             "--set=Arena.MatchSeconds=12", "--set=Streaming.Wait=1"});
    ASSERT_THAT(run, Exited(0, "Playing /Game/Maps/Forge"));
    for (const char* workers : {"1", "2", "8"})
        ExpectRepeat(run.output, {"--headless", "--replay", file, "--workers", workers});

    ExpectRepeat(run.output,
                 {"--replay", file, "--size=160x90", "--set=Render.SkipFrames=1", "--screenshot", saved / "End.png"});
    EXPECT_TRUE(IsFile(saved / "End.png"));
    EXPECT_THAT(Run({"--headless", "--replay", file, "--set=Arena.MatchSeconds=11"}),
                Exited(1, "differs from the recording before the first frame: the actor Arena"));
}

TEST_F(RecordedRun, AServerAndItsClientEachRepeat)
{
    const os::ProcessResult run = Drive("record-online");
    ASSERT_THAT(run, Exited(0, "Ada has joined"));
    for (const std::string name : {"server", "client"})
    {
        ExpectRepeat(saved.Read(name + ".txt"), {"--headless", "--workers=2", "--replay", saved / (name + ".lreplay")});
        EXPECT_FALSE(saved.Read(name + ".lreplay").contains("swordfish"));
    }
    EXPECT_THAT(Run({"--server", "--replay", saved / "server.lreplay"}), Exited(0, "Ada has gone: enough"));
}

TEST_F(RecordedRun, ClicksAndKeysInAWindowRepeatWithNoScreen)
{
    if (RunProgram({"bash", "-c", "command -v Xvfb && command -v xdotool"}).exitStatus != 0)
        GTEST_SKIP() << "Needs Xvfb and xdotool";
    const os::ProcessResult run = Drive("record-in-window");
    ASSERT_THAT(run, Exited(0, "Listening on 127.0.0.1"));
    ExpectRepeat(run.output, {"--headless", "--replay", file, "--workers=8"});
    ExpectRepeat(run.output, {"--replay", file, "--set=Render.SkipFrames=1"});

    // The password was "%%%", and a typed character takes four bytes.
    EXPECT_FALSE(saved.Read("Run.lreplay").contains(std::string_view("%\0\0\0", 4)));
    EXPECT_TRUE(saved.Read("Run.lreplay").contains(std::string_view("x\0\0\0", 4)));
}

TEST_F(RecordedRun, ACrashReportHasARecordingThatCrashesAtTheSamePlace)
{
    if (!LN_CHECKS || detail::IsSanitized)
        GTEST_SKIP() << "Shipping has no debug commands, and sanitizers catch faults themselves";
    const os::ProcessResult run = Drive("crash-server");
    ASSERT_THAT(run, Exited(128 + 11, "To repeat the run: --replay " + saved / "Crashes/crash-"));
    const std::vector<std::string> names = ListFolder(saved / "Crashes");
    ASSERT_THAT(names, testing::ElementsAre(testing::EndsWith(".lreplay"), testing::EndsWith(".txt")));
    EXPECT_THAT(saved.Read("Crashes/" + names[1]), testing::HasSubstr(names[0]));

    const os::ProcessResult replay = Run({"--server", "--replay", saved / ("Crashes/" + names[0])});
    EXPECT_THAT(replay, Exited(128 + 11, "CrashOnPurpose"));
    // The scores that the operator asked for in the same line depend on every frame before.
    const auto findScores = [](const std::string& log) {
        const std::size_t start = log.find('\n', log.find("> arena.scores")) + 1;
        const std::string line = log.substr(start, log.find('\n', start) - start);
        return line.substr(std::min(line.find("Bot"), line.size()));
    };
    EXPECT_THAT(findScores(run.errors), testing::ContainsRegex("Bot.* [1-9]"));
    EXPECT_EQ(findScores(replay.errors), findScores(run.errors));
}
}
