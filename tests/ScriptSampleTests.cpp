#include "Launcher.h"

#include <lantern/core/Text.h>

#include <thread>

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

TEST(ScriptSample, ReloadsInTheEditorFromAMistakeOn)
{
    const Scratch project;
    project.Write("Game.lproj", R"({"Name": "Game", "DefaultMap": "/Game/Hall"})");
    project.Write("Content/Hall.lmap", R"({"Actors": {"Lamp": {"Class": "Lamp", "Watts": 60}}})");
    const auto save = [&](std::string_view construction) {
        project.Write("Scripts/Lamp.cs", Format(R"(public partial class Lamp : Actor {{
            [Property(Edit = true)] public partial int Watts {{ get; set; }}
            public override void OnConstruction() {{ {} }} }})",
                                                construction));
    };
    save("Mistake();");
    const std::jthread author([&](const std::stop_token& stop) {
        const auto waitFor = [&](std::string_view text) {
            while (!stop.stop_requested() &&
                   !ReadFile(project / "Saved/Logs/Game.log", SIZE_MAX).value_or("").contains(text))
                os::SleepSeconds(0.02);
        };
        waitFor("error CS0103");
        save(R"(Log.Info($"first lamp of {Watts}");)");
        waitFor("first lamp of 60");
        save(R"(Log.Info($"second lamp of {Watts}"); GetEngine().RequestExit();)");
    });

    const std::string dotnet(Trim(RunProgram({SourceFolder + "/scripts/install-dotnet"}).output));
    const os::ProcessResult run =
        RunProgram({os::GetEngineBinaryFolder() + "/lantern-player", "--editor", "--project=" + project.GetPath(),
                    "--size=320x240", "--seconds=120", "--set=Render.SkipFrames=1", "--set=Scripts.Dotnet=" + dotnet});
    EXPECT_THAT(run, Exited(0, "second lamp of 60"));
}
}
