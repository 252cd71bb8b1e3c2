// One game, written in each language, must say the same things in the same order. To add a language, write its classes
// into fixtures/game, and name its GameMode at the end of this file.

#include "ScenarioInCpp.h"
#include "ScriptFixture.h"

namespace lantern::test
{
namespace
{
using Notes = std::vector<std::string>;

TestOptions OpenScenario(std::string_view mode)
{
    return WithScripts(FixtureGame, Format("/Engine/Maps/Empty?game={}?Word=hello", mode));
}

Notes PlayAlone(std::string_view mode)
{
    TestGame game(OpenScenario(mode));
    game.Play(1.5);
    game.Tap(Key::Space);
    game.Play(1);
    return TakeNotes(game);
}

std::pair<Notes, Notes> PlayOnline(std::string_view mode)
{
    TestNetwork network(OpenScenario(mode));
    TestGame& client = network.Join();
    network.Play(1.5);
    client.Press(Key::Space);
    network.Play(1);
    return {TakeNotes(network.GetServer()), TakeNotes(client)};
}
}

class Scenario : public testing::TestWithParam<const char*>
{
};

TEST_P(Scenario, RunsAloneAsInCpp)
{
    const Notes expected{"Mode.InitGame hello",
                         "Mode.InitGameState",
                         "Mode.PostLogin",
                         "Dial.OnRegister",
                         "OnConstruction",
                         "PreInitializeComponents",
                         "Dial.Activate",
                         "Dial.InitializeComponent",
                         "PostInitializeComponents",
                         "Mode.SetPlayerDefaults",
                         "Mode.StartPlay",
                         "Mode.BeginPlay",
                         "Dial.BeginPlay",
                         "BeginPlay 1",
                         "Total 1",
                         "Tick 1",
                         "FixedTick",
                         "Dial.Tick",
                         "Tick 2",
                         "Ray Ball at 1.75",
                         "Overlap Ball",
                         "Total 101",
                         "Ring ding",
                         "Total 108",
                         "EndPlay 0 with 108",
                         "Dial.EndPlay 0",
                         "Dial.OnUnregister"};
    EXPECT_EQ(PlayAlone("CppScenario"), expected);
    EXPECT_EQ(PlayAlone(GetParam()), expected);
}

TEST_P(Scenario, RunsWithAClientAsInCpp)
{
    const auto [server, client] = PlayOnline(GetParam());
    EXPECT_THAT(server, testing::IsSupersetOf({"Overlap Ball", "Ring ding", "EndPlay 0 with 108"}));
    EXPECT_THAT(client, testing::IsSupersetOf({"BeginPlay 1", "Total 101", "Ring ding", "EndPlay 0 with 108"}));
    const auto [cppServer, cppClient] = PlayOnline("CppScenario");
    EXPECT_EQ(server, cppServer);
    EXPECT_EQ(client, cppClient);
}

INSTANTIATE_TEST_SUITE_P(In, Scenario, testing::Values("SharpScenario", "GraphScenario"),
                         [](const auto& each) { return std::string(each.param); });
}
