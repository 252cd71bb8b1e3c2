#include "Launcher.h"

namespace lantern::test
{
TEST(ScriptSample, RunsWithItsHudAndWithoutIt)
{
    const Scratch saved;
    const std::vector<std::string> command{"run",         SourceFolder + "/samples/fireflies", "?Goal=2",
                                           ConfigSwitch,  "--saved=" + saved.GetPath(),        "--fixed-dt=0.1",
                                           "--frames=150"};
    for (const std::string_view mode : {"--headless", "--size=64x64"})
    {
        std::vector<std::string> arguments = command;
        arguments.emplace_back(mode);
        const os::ProcessResult run = RunLantern(arguments);
        EXPECT_THAT(run, Exited(0, "Bot 1 wins"));
        EXPECT_THAT(run.errors, testing::Not(testing::HasSubstr("error: ")));
    }
}
}
