#include "TestSupport.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/engine/Application.h>
#include <lantern/engine/Matches.h>
#include <lantern/engine/ServerMonitor.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/http/detail/Http.h>
#include <lantern/transport/MemoryNetwork.h>

namespace lantern::test
{
/// A dedicated server of a blank project and its clients, on a link in memory.
struct Server : testing::Test
{
    struct Client
    {
        std::unique_ptr<Application> application;
        std::optional<DisconnectCode> end;

        [[nodiscard]] GameInstance& GetGame() const { return *application->GetEngine().GetGameInstance(); }
        [[nodiscard]] bool IsPlaying() const
        {
            return !end && GetGame().GetNetMode() == NetMode::Client && GetGame().GetLocalPlayers()[0]->GetController();
        }
    };

    Server()
    {
        folder.Write("Content/Other.lmap", "{}");
        options.project = folder.Write("P.lproj", R"({"Name": "P"})");
    }

    Result<> TryStart(std::vector<std::pair<std::string, std::string>> variables, std::string url = "")
    {
        options.variables = std::move(variables);
        options.url = std::move(url);
        server = LN_TRY(Application::Start(options));
        return {};
    }

    void Step(int frames = 120)
    {
        for (; frames > 0; --frames)
        {
            link.Advance(1.0 / 60);
            isRunning = server && server->RunFrame(1.0F / 60);
            for (const Client& client : clients)
                client.application->RunFrame(1.0F / 60);
        }
    }

    void Connect(Client& client, std::string_view portAndOptions)
    {
        client.end.reset();
        client.GetGame().ConnectToServer(Format("127.0.0.1:{}", portAndOptions));
        for (int left = 100; left > 0 && !client.end && !client.IsPlaying(); --left)
            Step(30);
    }

    Client& Join(std::string_view portAndOptions)
    {
        Client& client = clients.emplace_back(Must(Application::Start({.project = options.project,
                                                                       .isHeadless = true,
                                                                       .network = &link,
                                                                       .workers = 0,
                                                                       .variables = {{"Streaming.Wait", "1"}}})));
        Engine& engine = client.application->GetEngine();
        engine.onDisconnected.Add(engine,
                                  [&client](GameInstance&, const Disconnection& why) { client.end = why.code; });
        Connect(client, portAndOptions);
        return client;
    }

    Result<std::string> Execute(std::string_view line) const { return server->GetEngine().GetConsole().Execute(line); }
    [[nodiscard]] http::Response Get(const std::string& path) const
    {
        return Must(http::Send("127.0.0.1", httpPort, {"GET", path}, 60));
    }

    std::uint16_t httpPort = 0;
    LogListener listener{[this](LogLevel, std::string_view line) {
        if (line.starts_with("Health and metrics are at http://127.0.0.1:"))
            httpPort = ParseInteger(Split(line, ':').back()).value_or(0);
    }};
    Scratch folder;
    net::MemoryNetwork link;
    LaunchOptions options{.isServer = true, .bind = "127.0.0.1", .network = &link, .workers = 0};
    std::unique_ptr<Application> server;
    std::deque<Client> clients;
    bool isRunning = false;
};

TEST_F(Server, EachMatchHasItsOwnPortPlayersMapAndPassword)
{
    Must(TryStart({{"Server.Matches", "3"}}, "?Password=a"));
    const Client& ada = Join("7777?Name=Ada?Password=a");
    const Client& bob = Join("7778?Name=Bob?Password=a");
    EXPECT_THAT(Must(Execute("net.players")), testing::HasSubstr("Ada"));
    EXPECT_THAT(Must(Execute("match 2 net.players")),
                testing::AllOf(testing::HasSubstr("Bob"), testing::Not(testing::HasSubstr("Ada"))));
    EXPECT_THAT(Must(Execute("match all net.players")), testing::HasSubstr("Match 3: No client"));

    const Handle<World> untouched = ada.GetGame().GetWorld();
    Must(Execute("match 2 servertravel Other?Password=b"));
    Step();
    EXPECT_TRUE(untouched && ada.IsPlaying() && bob.IsPlaying());
    EXPECT_EQ(Must(Execute("match")), "Match 1: port 7777, /Engine/Maps/Empty, 1 players\n"
                                      "Match 2: port 7778, /Game/Other, 1 players\n"
                                      "Match 3: port 7779, /Engine/Maps/Empty, 0 players");
    EXPECT_EQ(Join("7778?Password=a").end, DisconnectCode::WrongPassword);
    EXPECT_TRUE(Join("7779?Password=a").IsPlaying());
    for (const char* wrong : {"match 4 pause", "match 2", "match two pause", "match.end 4", "match.end"})
        EXPECT_THAT(Refusal(Execute(wrong)), testing::HasSubstr("that 'match' lists")) << wrong;
}

TEST_F(Server, ABanHoldsInItsMatchAloneAlsoAfterARestart)
{
    Must(TryStart({{"Server.Matches", "2"}}));
    Client& client = Join("7778");
    const GameStateBase& state = *GetGameState(*GetMatches(server->GetEngine())[1].game);
    Must(Execute(Format("match 2 net.ban {} \"no; never\"", state.GetPlayers()[0]->playerId.Get())));
    Step();
    EXPECT_THAT(folder.Read("Saved/Matches/2/Bans.json"), testing::HasSubstr("no; never"));

    server.reset();
    Must(TryStart({{"Server.Matches", "2"}}));
    Connect(client, "7778");
    EXPECT_EQ(client.end, DisconnectCode::Banned);
    Connect(client, "7777");
    EXPECT_TRUE(client.IsPlaying());
}

TEST_F(Server, AMatchEndsAloneAndTheLastEndsTheServer)
{
    Must(TryStart({{"Server.Matches", "3"}}));
    const Client& first = Join("7777");
    const Client& third = Join("7779?Name=Cy");
    Must(Execute("match.end 1; match.end 2"));
    Step();
    EXPECT_EQ(first.end, DisconnectCode::HostQuit);
    EXPECT_TRUE(isRunning && third.IsPlaying());
    EXPECT_TRUE(server->GetEngine().GetServices().Get<ServerMonitor>().IsReady());
    EXPECT_THAT(Must(Execute("net.players")), testing::HasSubstr("Cy"));
    Must(Execute("match.end 3"));
    Step();
    EXPECT_FALSE(isRunning);
    EXPECT_TRUE(server->Stop());
}

TEST_F(Server, StoppingTellsTheClientsOfEveryMatch)
{
    Must(TryStart({{"Server.Matches", "2"}}));
    Join("7777");
    Join("7778");
    server.reset();
    Step();
    for (const Client& client : clients)
        EXPECT_EQ(client.end, DisconnectCode::HostQuit);
}

TEST_F(Server, PortsThatCannotBeHadStopTheBoot)
{
    const auto taken = Must(link.Open(net::Address::Loopback(7778)));
    const Result<> started = TryStart({{"Server.Matches", "2"}});
    ASSERT_FALSE(started);
    EXPECT_THAT(started.error().message, testing::StartsWith("match 2: cannot listen"));
    EXPECT_THAT(Refusal(TryStart({{"Server.Matches", "2"}}, "?Port=65535")), testing::HasSubstr("do not fit"));

    const auto other = Must(http::Server::Listen("127.0.0.1", 0, [](const auto&) { return http::Response(); }));
    const Result<> served = TryStart({{"Server.HttpPort", Format("{}", other->GetPort())}});
    ASSERT_FALSE(served);
    EXPECT_THAT(served.error().message, testing::ContainsRegex("Server.HttpPort.*the port is in use"));
}

TEST_F(Server, HealthFollowsTheHeartbeat)
{
    Must(TryStart({}));
    EXPECT_EQ(httpPort, 0) << "it is off unless asked for";
    server.reset();
    Must(TryStart({{"Server.HttpPort", "0"}, {"Server.HealthSeconds", "600"}}));
    EXPECT_EQ(Get("/health").status, 200);
    EXPECT_EQ(Get("/ready").status, 503);
    Step(1);
    EXPECT_EQ(Get("/ready").body, "{\"healthy\":true,\"ready\":true}\n");
    EXPECT_EQ(Get("/").status, 404);

    Must(Execute("Server.HealthSeconds 0.1"));
    Step(1);
    for (int left = 3000; left > 0 && Get("/health").status == 200; --left)
        os::SleepSeconds(0.02);
    EXPECT_EQ(Get("/health").status, 503);
    EXPECT_THAT(Get("/metrics").body, testing::HasSubstr("\nlantern_healthy 0\n"));
    Must(Execute("Server.HealthSeconds 600"));
    Step(1);
    EXPECT_EQ(Get("/health").status, 200);
}

TEST_F(Server, MetricsTellMatchesApartAndTakeAGamesOwn)
{
    Must(TryStart({{"Server.HttpPort", "0"}, {"Server.Matches", "2"}}));
    const Complaints complaints;
    Engine& engine = server->GetEngine();
    engine.GetServices().Get<ServerMonitor>().onCollectMetrics.Add(engine, [](Metrics& metrics) {
        metrics.AddGauge("coins", "a\\b\n\"c\"", 1.5, {{"who", "a\\b\n\"c\"\xFF"}});
        metrics.AddGauge("two words", "", 1);
        metrics.AddGauge("lantern_matches", "", 9);
    });
    Join("7778");
    Step();
    const std::string text = Get("/metrics").body;
    for (const char* line :
         {"lantern_players{match=\"1\"} 0", "lantern_players{match=\"2\"} 1", "lantern_connections{match=\"2\"} 1",
          "lantern_sent_bytes_total{match=\"1\"} 0", "lantern_matches 2", "# TYPE lantern_frame_seconds histogram",
          R"(# HELP coins a\\b\n"c")", "coins{who=\"a\\\\b\\n\\\"c\\\"\uFFFD\"} 1.5"})
        EXPECT_THAT(Split(text, '\n'), testing::Contains(line));
    for (const char* pattern : {"received_packets_total.match=\"2\". [1-9]", "lantern_actors.match=\"1\". [1-9]",
                                "seconds_bucket.le=\".Inf\". [1-9]", "\nprocess_resident_memory_bytes [1-9]"})
        EXPECT_THAT(text, testing::ContainsRegex(pattern));
    EXPECT_THAT(Split(Trim(complaints.text), '\n'),
                testing::ElementsAre(testing::HasSubstr("'two words' is left out"), testing::HasSubstr("given twice")));
}

// Each frame's length is how long the loop waited, and a sleep is never shorter than asked.
TEST_F(Server, AnEmptyOneSleepsAndKeepsItsTime)
{
    options.seconds = 120;
    Must(TryStart({{"Server.IdleTickRate", "2"}, {"Server.TickRate", "1000"}}));
    Step(180);
    Engine& engine = server->GetEngine();
    const double start = engine.GetWorld()->GetTime();
    std::vector<float> lengths;
    engine.onCoreTicker.Add(engine, [&](float dt) {
        lengths.push_back(dt);
        if (lengths.size() == 3)
            engine.RequestExit();
    });
    server->Run();
    EXPECT_THAT(lengths, testing::ElementsAre(testing::_, testing::Gt(0.49F), testing::Gt(0.49F)));
    EXPECT_GT(engine.GetWorld()->GetTime() - start, 0.98);
}

// A frame counts for more than a quarter of a second only after a sleep.
TEST_F(Server, OneWithAClientOrAFrameLimitDoesNotSleep)
{
    for (const bool hasClient : {false, true})
    {
        options.frames = hasClient ? std::nullopt : std::optional(100000);
        server.reset();
        Must(TryStart({}));
        if (hasClient)
            Join("7777");
        Step(180);
        Engine& engine = server->GetEngine();
        engine.onCoreTicker.Add(engine, [&engine, left = 3](float dt) mutable {
            EXPECT_LE(dt, 0.25F);
            if (--left == 0)
                engine.RequestExit();
        });
        server->Run();
    }
}
}
