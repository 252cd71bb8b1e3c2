#include "Launcher.h"

#include <lantern/core/Json.h>

namespace lantern::test
{
namespace
{
class RealWindow : public testing::Test
{
protected:
    void SetUp() override
    {
        if (RunProgram({"bash", "-c", "command -v Xvfb && command -v xdotool"}).exitStatus != 0)
            GTEST_SKIP() << "Needs Xvfb and xdotool";
    }

    [[nodiscard]] os::ProcessResult Drive(std::string_view script) const
    {
        return RunProgram({Format("{}/tests/scripts/{}", SourceFolder, script), ConfigSwitch, saved.GetPath()});
    }

    Scratch saved;
};
}

TEST_F(RealWindow, ArenaPlaysWithRealKeysAndNoValidationMessage)
{
    EXPECT_THAT(Drive("play-in-window"), Exited(0, "validation gave no message"));
}

TEST_F(RealWindow, ClicksLeadThroughTheMenuIntoAMatchWhereANameOfMarkupShowsAsTyped)
{
    const os::ProcessResult run = Drive("click-through-menu");
    EXPECT_THAT(run, Exited(0, "validation gave no message"));
    EXPECT_THAT(run.output, testing::ContainsRegex(R"("SCORES".*"<b>x</b>")"));
    EXPECT_THAT(run.errors, testing::Not(testing::HasSubstr("error:")));
}

TEST_F(RealWindow, ALevelIsEditedPlayedAndSavedWithRealInputAndThenRunsInTheGame)
{
    const os::ProcessResult run = Drive("edit-in-window");
    ASSERT_THAT(run, Exited(0, "validation gave no message"));
    EXPECT_THAT(run.errors, testing::Not(testing::HasSubstr("error:")));
    const auto readCube = [&](const std::string& step) {
        const std::string_view rest =
            std::string_view(run.output).substr(run.output.find(step + ": ") + step.size() + 1);
        return *Must(Json::Parse(rest.substr(0, rest.find('\n')), step)).Find("Actors")->Find("Cube");
    };
    const auto getAxis = [&](const std::string& step, int axis) {
        return readCube(step).Find("Location")->GetItems()[axis].AsNumber();
    };
    EXPECT_GT(getAxis("moved", 0), getAxis("placed", 0) + 0.5);
    EXPECT_EQ(getAxis("moved", 1), 0.5);
    EXPECT_EQ(getAxis("moved", 2), getAxis("placed", 2));
    EXPECT_THAT(readCube("changed").ToText(), testing::HasSubstr(R"("LifeSpan": 42,)"));
    EXPECT_EQ(readCube("undone").ToText(), readCube("moved").ToText());
    EXPECT_EQ(readCube("redone").ToText(), readCube("changed").ToText());
    // The editor's play session, and then the game.
    const std::string_view played = "Playing /Game/Yard with";
    EXPECT_EQ(run.errors.substr(run.errors.find(played), 30), run.errors.substr(run.errors.rfind(played), 30));
    EXPECT_LT(run.errors.find(played), run.errors.rfind(played));
}

// A slow machine only lowers the count. Without its rests the loop would run thousands of frames.
TEST(IdleEditor, RunsFewFramesWhileItRests)
{
    const Scratch project;
    project.Write("Yard.lproj", R"({"Name": "Yard", "DefaultMap": "/Game/Yard"})");
    project.Write("Content/Yard.lmap", "{}");
    ASSERT_THAT(RunLantern({"edit", project.GetPath(), ConfigSwitch, "--size=320x240", "--seconds=4",
                            "--set=Core.MaxFPS=0", "--trace=" + project / "Trace.json"}),
                Exited(0, ""));
    const Json trace = Must(Json::Parse(project.Read("Trace.json"), "the trace"));
    const auto count = [&](std::string_view name) {
        return std::ranges::count_if(trace.Find("traceEvents")->GetItems(), [&](const Json& event) {
            return event.Find("name") && event.Find("name")->AsString() == name;
        });
    };
    constexpr int RestingFramesPerSecond = 25;
    EXPECT_GT(count("Panels"), 0);
    EXPECT_GE(count("Frame"), count("Panels"));
    EXPECT_LE(count("Frame") - count("Panels"), 2 * 4 * RestingFramesPerSecond);
}

TEST_F(RealWindow, AStormOfResizesAndAQuitInMidFrameAreClean)
{
    const os::ProcessResult run = Drive("resize-storm");
    EXPECT_THAT(run, Exited(0, "validation gave no message"));
    EXPECT_THAT(run.errors, testing::Not(testing::HasSubstr("error:")));
}
}
