#include "Outing.h"

namespace lantern::test
{
namespace
{
testing::AssertionResult AwaitEveryone(Outing& outing, const std::vector<TestGame*>& clients, const std::string& map)
{
    outing.Play(8);
    for (const TestGame* client : clients)
    {
        if (GetMapOf(*client) != map || !client->GetGameInstance<Diary>().ends.empty())
            return testing::AssertionFailure() << "a client is in " << GetMapOf(*client);
        const auto count = [](const TestGame& game) {
            return std::tuple(game.GetState().GetPlayers().size(), game.GetWorld().FindActors<Pawn>().size(),
                              game.GetWorld().FindActors<GameStateBase>().size());
        };
        if (count(*client) != count(outing.server) || client->GetState().GetPlayers().size() != clients.size())
            return testing::AssertionFailure() << "a client has " << testing::PrintToString(count(*client));
        if (client->GetPawn().GetController() != &client->GetController() ||
            client->GetWorld().FindActors<PlayerController>().size() != 1)
            return testing::AssertionFailure() << "a client's pawn is not its own";
    }
    return testing::AssertionSuccess();
}
}

struct ServerTravel : testing::TestWithParam<bool>
{
    Outing outing{GetParam() ? "Camp?Seamless" : "Camp", PoorLink};
    std::vector<TestGame*> clients{&outing.Join(), &outing.Join()};
};

TEST_P(ServerTravel, CarriesTheConnectionsAlsoToTheSameMapTwice)
{
    outing.GetOwn(*clients[0]).GetPlayerState()->score = 4;
    outing.Play(1);
    const Handle<PlayerController> controller = clients[0]->GetController();
    int readyCount = 1;
    for (const std::string map : {"/Game/Hill", "/Game/Hill", "/Game/Camp"})
    {
        // What is on its way now is about the old map.
        outing.server.GetWorld().ForEach<Crate>([](Crate& each) { each.count = 77; });
        outing.server.GetGameInstance().ServerTravel(map);
        ASSERT_TRUE(AwaitEveryone(outing, clients, map));
        EXPECT_EQ(clients[1]->GetGameInstance<Diary>().readyCount, ++readyCount);
        clients[1]->GetWorld().ForEach<Crate>(
            [](const Crate& each) { EXPECT_THAT(each.shown, testing::Not(testing::Contains(77))); });
    }
    EXPECT_EQ(static_cast<bool>(controller), GetParam());
    EXPECT_EQ(clients[0]->GetController().GetPlayerState()->score, GetParam() ? 4 : 0);
}

TEST_P(ServerTravel, CompletesWhicheverSideLoadsFirst)
{
    for (TestGame* slow : {&outing.server, clients[0]})
    {
        outing.server.GetGameInstance().ServerTravel("Hill");
        outing.Step();
        outing.SetFrozen(*slow, true);
        outing.Play(5);
        if (slow != &outing.server)
            EXPECT_EQ(outing.server.GetWorld().FindActors<Pawn>().size(), 1U) << "One who is loading has no pawn yet";
        outing.SetFrozen(*slow, false);
        ASSERT_TRUE(AwaitEveryone(outing, clients, "/Game/Hill"));
    }
}

TEST_P(ServerTravel, CompletesWithAPlayerJoiningOrLeavingOrAnotherTravelAtAnyPoint)
{
    for (int frames = 0; frames < 60; frames += 3)
    {
        clients.push_back(&outing.AddClient());
        outing.Step(frames);
        outing.server.GetGameInstance().ServerTravel("Hill");
        outing.Step(frames % 4);
        clients.front()->GetGameInstance().Disconnect("enough");
        outing.Step(1 + frames % 11);
        outing.server.GetGameInstance().ServerTravel("Camp");
        outing.Step();
        outing.Remove(*clients.front());
        clients.erase(clients.begin());
        outing.Play(8);
        ASSERT_TRUE(AwaitEveryone(outing, clients, "/Game/Camp")) << frames;
    }
}

INSTANTIATE_TEST_SUITE_P(Both, ServerTravel, testing::Bool(),
                         [](const auto& test) { return test.param ? "Seamless" : "Plain"; });

TEST(SeamlessServerTravel, AKeptActorIsTheSameCopyAndHearsOfWhatHappenedOnTheWay)
{
    Outing outing("Camp?Seamless", PoorLink);
    TestGame& client = outing.Join();
    auto& chest = outing.server.GetActor<Crate>("Chest");
    Must(chest.SetOwner(&outing.GetOwn(client)));
    const Handle<Crate> barrel = outing.server.GetActor<Crate>("Barrel");
    chest.AddTag("Keep");
    barrel->AddTag("Keep");
    outing.Play(1);
    const Handle<Crate> copy = client.GetActor<Crate>("Chest");
    TakeDiary(client);

    outing.server.GetGameInstance().ServerTravel("Hill");
    outing.Step();
    chest.count = 6;
    chest.Whisper("wait", nullptr);
    barrel->Destroy();
    ASSERT_TRUE(AwaitEveryone(outing, {&client}, "/Game/Hill"));
    EXPECT_THAT(copy->shown, testing::ElementsAre(3, 6));
    EXPECT_FALSE(FindCrate(client, -2));
    EXPECT_THAT(TakeDiary(client), testing::Contains("Whisper wait false"));

    outing.server.GetGameInstance().ServerTravel("Camp?game=OtherMode");
    ASSERT_TRUE(AwaitEveryone(outing, {&client}, "/Game/Camp"));
    EXPECT_TRUE(client.GetController().IsA<OtherController>());
}

TEST(Hosting, AGameStartsAndStopsBeingAServer)
{
    Outing outing("Camp?listen");
    TestGame& guest = outing.Join();
    outing.server.OpenLevel("Hill");
    outing.Play(1);
    EXPECT_EQ(guest.GetGameInstance<Diary>().ends.at(0).code, DisconnectCode::HostQuit);

    guest.GetGameInstance().HostLevel("Camp?game=HikingMode");
    outing.Step();
    outing.server.GetGameInstance().ConnectToServer("localhost");
    outing.Play(1);
    EXPECT_EQ(outing.server.GetGameInstance().GetNetMode(), NetMode::Client);
    guest.GetGameInstance().HostDedicatedLevel("Hill?game=HikingMode");
    outing.Play(1);
    EXPECT_EQ(guest.GetGameInstance().GetNetMode(), NetMode::DedicatedServer);
    EXPECT_EQ(outing.server.GetState().GetPlayers().size(), 1U);
    EXPECT_EQ(GetMapOf(outing.server), "/Game/Hill");

    outing.server.GetGameInstance().HostLevel("Camp");
    outing.Step();
    EXPECT_THAT(guest.TakeProblems(), testing::HasSubstr("cannot listen"));
    EXPECT_EQ(outing.server.GetGameInstance().GetNetMode(), NetMode::Client);
}

TEST(SeamlessServerTravel, CallsToTheServerOnAKeptActorAllArriveWhicheverSideLoadsFirst)
{
    Outing outing("Camp?Seamless", PoorLink);
    const TestGame& client = outing.Join();
    Crate& crate = outing.Add(1, {}, &outing.GetOwn(client));
    crate.AddTag("Keep");
    outing.Play(1);
    const Handle<Crate> copy = FindCrate(client, 1);
    std::vector<int> sent;
    for (const bool isServerSlow : {false, true})
    {
        outing.server.GetGameInstance().ServerTravel("Hill");
        for (int frame = 0; frame < 120; ++frame, outing.Step())
        {
            outing.SetFrozen(outing.server, isServerSlow && frame > 0 && frame < 60);
            copy->Ask(sent.emplace_back(static_cast<int>(sent.size())));
        }
        outing.Play(4);
        EXPECT_EQ(crate.asked, sent);
    }
}

TEST(SeamlessServerTravel, OneWhoRejoinsAfterItHasTheirIdAndNotTheLastMapsScore)
{
    Outing outing("Camp?Seamless");
    outing.Join();
    TestGame& leaver = outing.Join();
    outing.GetOwn(leaver).GetPlayerState()->score = 12;
    leaver.GetGameInstance().Disconnect("back soon");
    outing.Play(1);
    outing.server.GetGameInstance().ServerTravel("Hill");
    outing.Play(1);
    const TestGame& newcomer = outing.Join();
    leaver.Restart();
    outing.Play(1);
    EXPECT_EQ(newcomer.GetController().GetPlayerState()->playerId, 3);
    EXPECT_EQ(leaver.GetController().GetPlayerState()->playerId, 2);
    EXPECT_EQ(leaver.GetController().GetPlayerState()->score, 0);
}
}
