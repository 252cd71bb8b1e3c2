#include "Outing.h"

#include <lantern/object/ClassRegistry.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

namespace
{
// Why the client is out, once it is in a map that works.
Disconnection AwaitEnd(Outing& outing, const TestGame& client)
{
    const std::vector<Disconnection>& ends = client.GetGameInstance<Diary>().ends;
    EXPECT_TRUE(outing.PlayUntil([&] { return !ends.empty(); }));
    outing.Step(2);
    EXPECT_EQ(client.GetGameInstance().GetNetMode(), NetMode::Standalone);
    EXPECT_TRUE(client.GetPawn().HasAuthority());
    EXPECT_EQ(ends.size(), 1U);
    return ends.empty() ? Disconnection() : ends.front();
}
}

TEST(Joining, EachSideHasItsPartOfTheFramework)
{
    Outing outing("Camp?listen?Name=Host", PoorLink);
    const TestGame& ada = outing.Join("?Name=Ada");
    const TestGame& bob = outing.Join("?Name=Bob");
    outing.Play(3);
    EXPECT_EQ(outing.server.GetGameInstance().GetNetMode(), NetMode::ListenServer);
    EXPECT_EQ(ada.GetGameInstance().GetNetMode(), NetMode::Client);
    EXPECT_FALSE(GetGameMode(ada.GetWorld()) || ada.GetWorld().FindActor<GameSession>());
    EXPECT_EQ(ada.GetWorld().FindActors<PlayerController>().size(), 1U);
    EXPECT_EQ(ada.GetPawn<Hiker>().held, 1);
    for (const TestGame* game : {&std::as_const(outing.server), &ada, &bob})
    {
        std::vector<std::string> names;
        for (const PlayerState* player : game->GetState().GetPlayers())
            names.push_back(player->GetPawn()->GetPlayerState()->playerName);
        EXPECT_THAT(names, ElementsAre("Host", "Ada", "Bob"));
        EXPECT_EQ(game->GetGameInstance<Diary>().readyCount, 1);
        EXPECT_EQ(game->GetState<GameState>().GetMatchState(), MatchState::InProgress);
        EXPECT_NEAR(game->GetState().GetServerTime(), outing.server.GetWorld().GetTime(), 0.05);
    }
    EXPECT_NEAR(bob.GetState().GetPlayers()[1]->ping, 185, 45) << "The link, and up to a frame on each side";
}

TEST(Joining, DeathRespawningTheMatchAndThePauseReachClients)
{
    Outing outing;
    outing.server.GetMode().respawnSeconds = 1;
    const TestGame& client = outing.Join();
    outing.Play(0.5);
    const Handle<Hiker> first = client.GetPawn<Hiker>();
    outing.GetOwn(client).GetPawn()->Die();
    outing.Play(2);
    EXPECT_EQ(std::pair(first->held, first->deaths), std::pair(0, 1));
    EXPECT_EQ(client.GetPawn<Hiker>().held, 1);

    std::vector<MatchState> states;
    client.GetState<GameState>().onMatchStateChanged.Add(client.GetWorld(),
                                                         [&](MatchState state) { states.push_back(state); });
    outing.server.GetMode<GameMode>().EndMatch();
    outing.server.GetWorld().SetPaused(true);
    outing.Play(1);
    EXPECT_THAT(states, ElementsAre(MatchState::WaitingPostMatch));
    EXPECT_TRUE(client.GetWorld().IsPaused());
    EXPECT_EQ(client.GetState<GameState>().GetElapsedSeconds(),
              outing.server.GetState<GameState>().GetElapsedSeconds());
}

TEST(Joining, EachRefusalHasItsCodeAndLeavesAWorkingMap)
{
    using enum DisconnectCode;
    Outing outing("Camp?Password=sesame?MaxPlayers=1", PoorLink);
    const auto tryJoin = [&](std::string_view options, const std::function<void(TestOptions&)>& adjust = {}) {
        const TestGame& client = outing.AddClient(options, adjust);
        const Disconnection why = AwaitEnd(outing, client);
        outing.Remove(client);
        EXPECT_FALSE(why.text.empty());
        return why.code;
    };
    EXPECT_EQ(tryJoin(""), WrongPassword);
    EXPECT_EQ(tryJoin("?Password=barley"), WrongPassword);
    EXPECT_EQ(tryJoin("?Password=sesame?Rude"), Refused);
    EXPECT_EQ(
        tryJoin("?Password=sesame", [](TestOptions& options) { options.settings.emplace_back("Net.Version", "2"); }),
        WrongVersion);
    EXPECT_EQ(tryJoin("?Password=sesame", [](TestOptions& options) { options.content.erase("Camp.lmap"); }),
              MissingContent);
    EXPECT_EQ(tryJoin("", [](TestOptions& options) { options.url = "127.0.0.1:9"; }), Unreachable);
    EXPECT_EQ(tryJoin("?ServerKey=" + outing.server.GetGameInstance().GetOnlineSession().GetPlayerIdentity()),
              WrongServerKey);
    outing.Join("?Password=sesame?ServerKey=" + outing.server.GetGameInstance().GetOnlineSession().GetServerKey());
    EXPECT_EQ(tryJoin("?Password=sesame"), Full);
}

TEST(Joining, EachWayOutHasItsCodeAndLeavesAWorkingMap)
{
    Outing outing("Camp", PoorLink);
    const TestGame& kicked = outing.Join();
    outing.server.Execute("net.kick 1 too slow");
    const Disconnection why = AwaitEnd(outing, kicked);
    EXPECT_EQ(std::pair(why.code, why.text), std::pair(DisconnectCode::Kicked, std::string("too slow")));

    const TestGame& leaver = outing.Join();
    leaver.GetGameInstance().Disconnect("bedtime");
    EXPECT_EQ(AwaitEnd(outing, leaver).code, DisconnectCode::Left);

    const TestGame& abandoned = outing.Join();
    outing.SetFrozen(outing.server, true);
    EXPECT_EQ(AwaitEnd(outing, abandoned).code, DisconnectCode::TimedOut);
    outing.SetFrozen(outing.server, false);
    outing.Play(20);
    EXPECT_TRUE(outing.server.GetState().GetPlayers().empty());
    EXPECT_EQ(outing.server.GetWorld().FindActor<Pawn>(), nullptr);

    const TestGame& last = outing.Join();
    outing.server.Execute("quit");
    outing.Step();
    outing.server.Restart();
    EXPECT_EQ(AwaitEnd(outing, last).code, DisconnectCode::HostQuit);
}

TEST(Joining, ABanOutlastsTheServerAndCanBeLifted)
{
    Outing outing;
    TestGame& client = outing.Join();
    outing.server.Execute("net.ban 1 cheating");
    EXPECT_EQ(AwaitEnd(outing, client).code, DisconnectCode::Banned);
    outing.server.Restart();
    client.Restart();
    EXPECT_EQ(AwaitEnd(outing, client).text, "cheating");
    outing.server.Execute("net.unban " + client.GetGameInstance().GetOnlineSession().GetPlayerIdentity());
    client.Restart();
    EXPECT_TRUE(outing.PlayUntil([&] { return client.GetGameInstance<Diary>().readyCount == 1; }));
}

TEST(Joining, ABanWhoseReasonIsNotUtf8StillOutlastsTheServer)
{
    Outing outing;
    TestGame& client = outing.Join();
    outing.server.Execute("net.ban 1 caf\xE9");
    EXPECT_EQ(AwaitEnd(outing, client).code, DisconnectCode::Banned);
    outing.server.Restart();
    client.Restart();
    EXPECT_EQ(AwaitEnd(outing, client).code, DisconnectCode::Banned);
}

TEST(Joining, OneWhoCrashedRejoinsAFullGameWithTheirPlayerState)
{
    Outing outing("Camp?MaxPlayers=2");
    outing.Join();
    TestGame& client = outing.Join("?Name=Ada");
    outing.GetOwn(client).GetPlayerState()->score = 12;
    TakeDiary(outing.server);
    outing.GetLink().tap = [](const net::Address&, const net::Address&, std::vector<std::uint8_t>&) { return false; };
    client.Restart();
    outing.GetLink().tap = nullptr;
    outing.Play(2);
    EXPECT_THAT(TakeDiary(outing.server), ElementsAre("Logout Ada", "PostLogin Ada"));
    EXPECT_EQ(client.GetController().GetPlayerState()->score, 12);
    EXPECT_EQ(client.GetController().GetPlayerState()->playerId, 2);
}

TEST(Joining, ANameStaysTextAndThePasswordStaysHome)
{
    Outing outing("Camp?Password=open-sesame");
    const TestGame& client = outing.Join("?Password=open-sesame?Name=A%1B[2J%0A%FF%E2%80%AE{}" + std::string(99, 'x'));
    EXPECT_EQ(client.GetController().GetPlayerState()->playerName,
              "A\uFFFD[2J\uFFFD\uFFFD\uFFFD{}" + std::string(22, 'x'));
    EXPECT_FALSE(Cast<RemotePlayer>(outing.GetOwn(client).GetPlayer())->GetLogin().url.FindOption("Password"));
}

TEST(Joining, AClassThatTheClientLacksSendsItHomeWithTheName)
{
    Outing outing;
    const TestGame& client = outing.AddClient("", [](TestOptions& options) { options.content.erase("Big.lclass"); });
    outing.Play(1);
    outing.server.GetWorld().SpawnActor<Crate>(*Must(LoadClass<Crate>(outing.server.GetWorld(), "Big")));
    const Disconnection why = AwaitEnd(outing, client);
    EXPECT_EQ(why.code, DisconnectCode::MissingContent);
    EXPECT_THAT(why.text, HasSubstr("'Big'"));
}

TEST(Joining, CutAtEveryStepItHarmsNobodyAndLeavesNothing)
{
    Outing outing;
    outing.server.Execute("Net.LoadSeconds 5; Net.RejoinSeconds 0");
    const TestGame& bystander = outing.Join();
    const auto countObjects = [&] {
        return std::tuple(
            outing.server.GetWorld().GetHeap().CountObjects(), outing.server.GetMode().GetHeap().CountObjects(),
            std::ranges::count(outing.server.Execute("net.players"), '\n'), bystander.GetWorld().CountActors());
    };
    outing.Play(1);
    const auto before = countObjects();
    bool hasJoined = false;
    for (int frames = 1; !hasJoined; ++frames)
    {
        const TestGame& client = outing.AddClient();
        outing.Step(frames);
        hasJoined = client.GetPlayer().GetController() != nullptr;
        outing.SetFrozen(client, true);
        outing.Play(17);
        ASSERT_EQ(countObjects(), before) << frames;
        outing.Remove(client);
    }
    EXPECT_TRUE(bystander.GetGameInstance<Diary>().ends.empty());
}
}
