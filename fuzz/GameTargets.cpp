// A whole engine against a peer that says what the input says. Slow, but it reaches login, travel, predicted
// movement and gameplay's classes.
#include "FuzzActors.h"
#include "Targets.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/engine/Application.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/replication/detail/Wire.h>
#include <lantern/transport/MemoryNetwork.h>
#include <lantern/transport/detail/Host.h>

LN_DECLARE_MODULE_RECORD(Fuzz);

namespace lantern::fuzz
{
namespace
{
constexpr float GameFrameSeconds = 0.05F;
constexpr std::uint16_t EnginePort = 7001;
constexpr std::uint16_t PuppetPort = 7002;

struct Project
{
    Project()
    {
        Must(WriteFile(folder / "Game.lproj", R"({"Name": "Game"})"));
        for (const char* map : {"Content/First.lmap", "Content/Second.lmap"})
            Must(WriteFile(folder / map,
                           R"({"Actors": {"A": {"Class": "Specimen"}, "Start": {"Class": "PlayerStart"}}})"));
    }

    TemporaryFolder folder;
};

std::unique_ptr<Application> StartGame(net::Network& network, bool isServer)
{
    static const Project project;
    return Must(
        Application::Start({.project = project.folder / "Game.lproj",
                            .url = isServer ? "First?game=RaceMode" : Format("127.0.0.1:{}?Name=Ann", PuppetPort),
                            .isHeadless = true,
                            .isServer = isServer,
                            .port = EnginePort,
                            .bind = "127.0.0.1",
                            .network = &network,
                            .workers = 0,
                            // Physics takes room for its limits at once, which would pass for a huge claim.
                            .variables = {{"Streaming.Wait", "1"},
                                          {"Physics.MaxBodies", "1024"},
                                          {"Physics.MaxBodyPairs", "1024"},
                                          {"Physics.MaxContacts", "1024"}},
                            .linkedModules = {LanternModule_Fuzz()}}));
}

/// An engine, and a bare host at the other end of its connection.
struct Duet
{
    explicit Duet(bool engineIsServer) : game(StartGame(network, engineIsServer))
    {
        auto socket = Must(network.Open(net::Address::Loopback(PuppetPort)));
        const net::Identity identity = net::Identity::Generate();
        puppet = engineIsServer
                     ? net::Host::Connect(std::move(socket), identity, net::Address::Loopback(EnginePort), {})
                     : net::Host::Listen(std::move(socket), identity, {});
        for (int frame = 0; !puppet->GetPeer(1); ++frame)
        {
            LN_VERIFY(frame < 100, "the engine did not connect");
            Step();
        }
    }

    void Say(std::string_view message) const { puppet->Send(1, net::Delivery::Reliable, net::AsBytes(message)); }

    /// Returns what the engine said.
    Inputs Step()
    {
        now += GameFrameSeconds;
        puppet->Flush(now);
        LN_VERIFY(game->RunFrame(GameFrameSeconds), "a peer made the game exit");
        Inputs heard;
        puppet->Receive(now, [&](const net::Event& event) {
            if (event.kind == net::Event::Kind::Message)
                heard.emplace_back(event.message.begin(), event.message.end());
        });
        return heard;
    }

    net::MemoryNetwork network;
    std::unique_ptr<Application> game;
    std::unique_ptr<net::Host> puppet;
    double now = 0;
};

// An empty part is a frame, and any other a message.
template <bool EngineIsServer>
void RunGame(std::string_view input)
{
    Duet duet(EngineIsServer);
    for (const std::string_view part : SplitSeries(input))
    {
        if (part.empty())
            duet.Step();
        else
            duet.Say(part);
    }
    for (int frame = 0; frame < 3; ++frame)
        duet.Step();
    LN_VERIFY(!EngineIsServer || duet.game->GetEngine().GetWorld(), "a client left the server without a world");
}

/// Two bare hosts pass on a real login and travel, and note what one of the engines is told.
template <bool EngineIsServer>
Inputs RecordGame()
{
    Inputs seeds;
    for (const bool isSeamless : {false, true})
    {
        Duet server(true);
        Duet client(false);
        std::string series;
        const auto pass = [&](Duet& from, const Duet& to, bool isNoted) {
            for (const std::string& message : from.Step())
            {
                to.Say(message);
                series += isNoted ? message + std::string(Separator) : "";
            }
        };
        for (int frame = 1; frame <= 24; ++frame)
        {
            pass(client, server, EngineIsServer);
            pass(server, client, !EngineIsServer);
            series += Separator;
            if (frame % 12 != 0)
                continue;
            LN_VERIFY(client.game->GetEngine().GetGameInstance()->GetLocalPlayers().front()->GetController(),
                      "the recorded client has not joined");
            seeds.push_back(series);
            GetGameMode(*server.game->GetEngine().GetWorld())->useSeamlessTravel = isSeamless;
            server.game->GetEngine().GetGameInstance()->ServerTravel("Second");
        }
    }
    return seeds;
}
}

const Target WholeServer{"game-server", RunGame<true>, RecordGame<true>};
const Target WholeClient{"game-client", RunGame<false>, RecordGame<false>};
}
