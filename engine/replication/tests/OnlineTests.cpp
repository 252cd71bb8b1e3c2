#include "Outing.h"

#include <lantern/object/ClassRegistry.h>
#include <lantern/replication/detail/Layout.h>

namespace lantern::test
{
using testing::HasSubstr;

struct Sessions : testing::TestWithParam<const char*>
{
};

TEST_P(Sessions, AGameIsFoundAndJoinedAndNotFoundOnceItEnds)
{
    TestOptions options = GetOutingOptions("Camp?listen?ServerName=Base camp?Password=x");
    options.settings.emplace_back("Engine.OnlineSessionClass", GetParam());
    TestNetwork network(options, PoorLink);
    const TestGame& seeker = network.AddClient("", [](TestOptions& own) { own.url = "Empty"; });
    const auto search = [&] {
        std::optional<std::vector<SessionListing>> found;
        network.Play(1.5);
        seeker.GetGameInstance().GetOnlineSession().Find(seeker.GetGameInstance(),
                                                         [&](const auto& listings) { found = listings; });
        EXPECT_TRUE(network.PlayUntil([&] { return found.has_value(); }, 2));
        return found.value_or(std::vector<SessionListing>());
    };
    const SessionListing expected{"Base camp",
                                  "/Game/Camp",
                                  1,
                                  16,
                                  true,
                                  "127.0.0.1:7777",
                                  network.GetServer().GetGameInstance().GetOnlineSession().GetServerKey()};
    ASSERT_THAT(search(), testing::ElementsAre(expected));
    seeker.GetGameInstance().GetOnlineSession().Join(expected, "?Password=x");
    network.Play(3);
    EXPECT_EQ(search().at(0).players, 2);
    network.GetServer().OpenLevel("Empty");
    EXPECT_TRUE(search().empty());
}

INSTANTIATE_TEST_SUITE_P(Each, Sessions, testing::Values("LanSession", "MemorySession", "StoreSession"),
                         [](const auto& test) { return test.param; });

TEST(OnlineSessions, APluginsOneApprovesLogins)
{
    TestOptions options = GetOutingOptions("Camp");
    options.settings.emplace_back("Engine.OnlineSessionClass", "StoreSession");
    TestNetwork network(options);
    const TestGame& pirate = network.AddClient("", [](TestOptions& own) { own.settings.pop_back(); });
    network.Play(1);
    EXPECT_EQ(pirate.GetGameInstance<Diary>().ends.at(0).text, "not bought");
}

TEST(Layouts, AClassThatIsMissingOrDiffersIsNamed)
{
    const TestGame game;
    const auto& classes = game.GetEngine().GetServices().Get<ClassRegistry>();
    net::Writer own;
    net::WriteLayouts(own, classes);
    const auto check = [&](const std::string& bytes) {
        net::Reader reader(bytes);
        return Refusal(net::CheckLayouts(reader, classes));
    };
    EXPECT_EQ(check(own.bytes), "(accepted)");
    std::string other = own.bytes;
    other.back() ^= 1;
    EXPECT_THAT(check(other), HasSubstr("replicates other members"));
    other = own.bytes;
    other[1] ^= 1;
    EXPECT_THAT(check(other), HasSubstr("which the client lacks"));
}

TEST(LoadBots, JoinMoveAndEndWithTheirConnections)
{
    TestGame server({.url = "?game=GameModeBase", .workers = 0, .isServer = true});
    server.Execute("net.bots 5");
    server.Play(5);
    ASSERT_EQ(server.GetState().GetPlayers().size(), 5U);
    for (const PlayerState* bot : server.GetState().GetPlayers())
        EXPECT_GT(glm::length(bot->GetPawn()->GetLocation()), 0.1F) << bot->playerName.Get();
    server.Execute("net.kick 2");
    server.Play(1);
    EXPECT_EQ(server.GetEngine().GetGames().size(), 5U);
}

TEST(Simulation, TheConsoleAddsDelayInPlay)
{
    Outing outing;
    TestGame& client = outing.Join();
    client.Execute("Net.Simulate.DelayMs 100");
    outing.Play(15);
    EXPECT_NEAR(client.GetController().GetPlayerState()->ping, 225, 30);
}

TEST(Explaining, TellsSpawnedActorsApart)
{
    Outing outing("Empty");
    outing.Join();
    outing.Add(1, {1, 2, 3});
    outing.Add(2, {900, 0, 0});
    outing.Play(0.2);
    EXPECT_THAT(outing.server.Execute("net.why Crate"),
                testing::AllOf(testing::ContainsRegex("Crate#[0-9]+ at .1, 2, 3. to 1 Player 1: yes"),
                               testing::ContainsRegex("Crate#[0-9]+ at .900, 0, 0. to 1 Player 1: no")));
}
}
