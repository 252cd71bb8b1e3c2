#include "Launcher.h"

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

TEST_F(RealWindow, AStormOfResizesAndAQuitInMidFrameAreClean)
{
    const os::ProcessResult run = Drive("resize-storm");
    EXPECT_THAT(run, Exited(0, "validation gave no message"));
    EXPECT_THAT(run.errors, testing::Not(testing::HasSubstr("error:")));
}
}
