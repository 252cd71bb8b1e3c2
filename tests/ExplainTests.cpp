#include "Launcher.h"

#include <lantern/core/Json.h>

namespace lantern::test
{
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

namespace
{
/// One text for each entry of a list in the command's output, made of those keys' values.
std::vector<std::string> ReadRows(const os::ProcessResult& run, std::string_view list,
                                  std::initializer_list<std::string_view> keys)
{
    EXPECT_THAT(run, Exited(0, ""));
    const Json output = Must(Json::Parse(run.output, "the output"));
    std::vector<std::string> rows;
    for (const Json& entry : output.Find(list)->GetItems())
    {
        std::string& row = rows.emplace_back();
        for (const std::string_view key : keys)
            row += (row.empty() ? "" : " ") + entry.Find(key)->AsString();
    }
    return rows;
}
}

TEST(Explain, BootListsTheClientsStepsAndEachPhasesModules)
{
    const std::vector<std::string> steps =
        ReadRows(RunLantern({"explain", "boot", "--json", ConfigSwitch}), "steps", {"name"});
    EXPECT_EQ(steps.front(), "CrashHandler");
    EXPECT_THAT(steps, Contains("Renderer"));
    EXPECT_THAT(RunLantern({"explain", "boot", "--server", ConfigSwitch}).output,
                testing::AllOf(HasSubstr("loads GameplayExtras"), testing::Not(HasSubstr("\nRenderer"))));
}

TEST(Explain, TicksGivesEveryClassWithItsReason)
{
    const auto ticks = ReadRows(RunLantern({"explain", "ticks", "--json", "--headless", ConfigSwitch}), "ticks",
                                {"stage", "name", "reason"});
    EXPECT_THAT(ticks, Contains("PrePhysics Coin.Tick priority 128; parallel"));
    EXPECT_THAT(ticks, Contains("PrePhysics DefaultPawn.Fly priority 128; after ArenaPlayerController.Tick, "
                                "BotController.Tick, AIController.Steer, BotController.Steer"));
}

TEST(Explain, PluginsReadsDescriptorsOnlyAndExitsWithTwoOnABrokenRule)
{
    const Scratch folder;
    folder.Write("P.lproj", R"({"Name": "P", "Modules": ["NeverBuilt"]})");
    folder.Write("Plugins/A/A.lplugin", R"({"Dependencies": ["GameplayExtras"], "Modules": ["A"]})");
    const std::vector<std::string> command{"explain", "plugins", folder.GetPath(), "--json"};
    EXPECT_THAT(ReadRows(RunLantern(command), "load_order", {"module", "phase", "reason"}),
                ElementsAre("GameplayExtras PreEngineInit needed by A",
                            "A PreEngineInit on by default; after GameplayExtras",
                            "NeverBuilt Project the project's own"));
    EXPECT_FALSE(IsFolder(folder / "Intermediates"));
    folder.Write("Plugins/A/A.lplugin", R"({"Dependencies": ["A"]})");
    EXPECT_THAT(RunLantern(command), Exited(2, "A.lplugin:1: plugins need each other in a cycle: A -> A"));
    EXPECT_THAT(RunLantern({"explain", "life"}), Exited(2, "boot|plugins|ticks"));
}

TEST(Explain, AnotherEnginesDescriptorsResolveSensibly)
{
    const std::optional<std::string> data = os::GetEnvironment("LANTERN_TEST_DATA");
    if (!data)
        GTEST_SKIP() << "Needs LANTERN_TEST_DATA";
    const Scratch folder;
    folder.Write("P.lproj", R"({"Name": "P", "Plugins": ["DLSS", "MCP", "ReflectionExample"]})");
    for (const std::string& file : ListFilesBelow(*data + "/descriptors"))
        if (file.ends_with(".lplugin"))
            folder.Write("Plugins/" + file, Must(ReadFile(Format("{}/descriptors/{}", *data, file), SIZE_MAX)));
    std::vector<std::string> command{"explain", "plugins", folder.GetPath(), "--json"};
    EXPECT_THAT(RunLantern(command), Exited(2, "Networking -> NetworkingRuntime: the phase Earliest"));

    Must(RemovePath(folder / "Plugins/Networking"));
    const os::ProcessResult run = RunLantern(command);
    EXPECT_EQ(run.errors, "");
    EXPECT_THAT(ReadRows(run, "load_order", {"plugin"}), ElementsAre("GameplayExtras", "ReflectionExample"));
    EXPECT_THAT(ReadRows(run, "skipped", {"plugin", "reason"}),
                ElementsAre(HasSubstr("Agones it is off by default"),
                            HasSubstr("DLSS it supports only the platform Windows"), "LevelTools it is editor-only",
                            "MCP it is editor-only", HasSubstr("NsightPerf it supports only"),
                            "RenderDoc it is editor-only", HasSubstr("has the unknown type 'Reflection'")));
    command.emplace_back("--editor");
    EXPECT_EQ(ReadRows(RunLantern(command), "load_order", {"plugin", "phase"}).front(), "RenderDoc Core");
}
}
