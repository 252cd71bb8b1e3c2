#include "NewProject.h"

#include <lantern/core/Json.h>

namespace lantern::test
{
using testing::HasSubstr;
using testing::Not;

namespace
{
// The boot steps and the modules' starts and stops, in the order that they ended.
std::vector<std::string> ListStartsAndStops(const NewProject& game, std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(), {"run", "--frames=1", "--size=64x64", "--trace=Saved/Trace.json"});
    EXPECT_THAT(game.Lantern(arguments), Exited(0, "Welcome to Whole"));
    const Json trace = Must(Json::Parse(game.Read("Saved/Trace.json"), "the trace"));
    std::vector<std::string> steps;
    for (const Json& event : trace.Find("traceEvents")->GetItems())
    {
        const Json* category = event.Find("cat");
        if (category && category->AsString() == "module")
            steps.push_back(
                Format("{} {}", event.Find("name")->AsString(), event.Find("args")->Find("module")->AsString()));
        else if (category && (category->AsString() == "boot" || category->AsString() == "shutdown"))
            steps.emplace_back(event.Find("name")->AsString());
    }
    return steps;
}
}

TEST(Monolithic, RunsTheSameStepsWithNoLibraryOfTheEngineOrTheGame)
{
    const NewProject game("à part/Whole");
    for (const char* plugin : {"Early", "Screen"})
        ASSERT_THAT(game.Lantern({"new-plugin", ".", plugin}), Exited(0, ""));
    game.Replace("Plugins/Early/Early.lplugin", "PreEngineInit", "Core");
    game.Replace("Plugins/Screen/Screen.lplugin", "Runtime", "Client");
    // Only the map names this class.
    game.Write("Plugins/Early/Source/Early/Unnamed.h", R"(#include <lantern/world/Actor.h>
        LN_CLASS() class Unnamed : public lantern::Actor { LN_BODY(Unnamed) };)");
    game.Replace("Content/Maps/Main.lmap", R"("Sun": {)", R"("Extra": {"Class": "Unnamed"}, "Sun": {)");

    const std::vector<std::string> drawn = ListStartsAndStops(game, {});
    const std::vector<std::string> headless = ListStartsAndStops(game, {"--headless"});
    EXPECT_THAT(drawn, testing::IsSupersetOf({"Renderer", "StartupModule Client", "StartupModule Screen"}));
    EXPECT_THAT(headless, testing::Contains("StartupModule Early"));
    Must(RemovePath(game / "Binaries"));
    EXPECT_EQ(ListStartsAndStops(game, {"--monolithic"}), drawn);
    EXPECT_EQ(ListStartsAndStops(game, {"--monolithic", "--headless"}), headless);
    EXPECT_THAT(game.Lantern({"test", "--monolithic"}), Exited(0, ""));

    // The loader tells of every library, be it linked or opened later.
    const auto runTelling = [&](const char* program) {
        return RunProgram(
            {"env", "LD_DEBUG=files", "PATH=" + game / "Binaries/Development", program, "--headless", "--frames=1"},
            game.GetPath());
    };
    const os::ProcessResult client = runTelling("Whole");
    EXPECT_THAT(client, Exited(0, "Early has started"));
    EXPECT_THAT(client.errors, Not(HasSubstr("Screen has started")));
    EXPECT_THAT(client.errors, Not(HasSubstr("libLantern")));
    const os::ProcessResult server = runTelling("Whole-Headless");
    EXPECT_THAT(server, Exited(0, "libJolt"));
    for (const char* library : {"libLantern", "libSDL", "libvulkan", "libpng", "libopenal"})
        EXPECT_THAT(server.errors, Not(HasSubstr(library)));

    ASSERT_THAT(game.Lantern({"new-plugin", ".", "Later"}), Exited(0, ""));
    ASSERT_THAT(game.Play(), Exited(0, "Later has started"));
    EXPECT_THAT(runTelling("Whole"), Exited(2, "the module Later is not part of"));
    EXPECT_THAT(game.Play({"--monolithic", "--modular"}), Exited(2, "not both"));
}
}
