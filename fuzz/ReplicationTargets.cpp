#include "FuzzActors.h"
#include "Targets.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/replication/detail/Layout.h>
#include <lantern/replication/detail/ReplicationClient.h>
#include <lantern/replication/detail/ReplicationServer.h>
#include <lantern/world/Streaming.h>
#include <lantern/world/detail/Blueprints.h>
#include <lantern/world/detail/Maps.h>
#include <lantern/world/detail/WorldDriver.h>

LN_DECLARE_MODULE_RECORD(Character);
LN_DECLARE_MODULE_RECORD(Fuzz);

namespace lantern::fuzz
{
namespace
{
constexpr std::uint32_t Epoch = 1;
constexpr float FrameTime = 0.04F;

/// What every input shares.
struct Stage
{
    Stage()
    {
        Must(classes.AddModule(*LanternModule_Character()));
        Must(classes.AddModule(*LanternModule_Fuzz()));
        Must(WriteFile(folder / "Map.lmap", R"({"Actors": {"A": {"Class": "Specimen"}, "B": {"Class": "Specimen"}}})"));
        Must(WriteFile(folder / "Annex.lmap", R"({"Actors": {"C": {"Class": "Specimen"}}})"));
        files.MountFolder("/Game", folder.GetPath());
        detail::AddBlueprintSource(classes, services);
        services.Set(&classes);
        services.Set(&files);
        services.Set(&assets);
        services.Set(&pool);
        map = Must(detail::ReadMapFiles(files, "/Game/Map"));
    }

    TemporaryFolder folder;
    ClassRegistry classes;
    FileSystem files;
    AssetManager assets{files};
    TaskPool pool{0};
    Services services;
    detail::MapFiles map;
};

Stage& GetStage()
{
    static Stage stage;
    return stage;
}

struct RecordingChannel final : net::Channel
{
    void SendReliable(net::Bytes message) override { sent.emplace_back(message.begin(), message.end()); }
    void SendUnreliable(net::Bytes message) override { SendReliable(message); }
    double GetRoundTripSeconds() const override { return 0.1; }
    std::size_t GetQueuedBytes() const override { return 0; }

    Inputs sent;
};

/// A world with one end of replication and no engine.
template <class End>
struct Side
{
    Side()
    {
        Must(detail::LoadPersistentLevel(world, GetStage().map));
        driver.Initialize();
    }

    void RunFrame()
    {
        using enum TickStage;
        world.GetStreaming().Flush();
        driver.BeginFrame(FrameTime);
        for (const TickStage stage : {FrameStart, PrePhysics, PostPhysics, FrameEnd})
            driver.RunStage(stage);
    }

    RecordingChannel channel;
    RecordingChannel otherChannel;
    ObjectHeap heap{GetStage().services};
    WorldDriver driver{heap};
    World& world = driver.GetWorld();
    End& replication = world.AddService<End>(world);
};

struct ClientSide : Side<net::ReplicationClient>
{
    ClientSide()
    {
        replication.onArrived = [this] {
            if (!world.HasBegunPlay())
                driver.AdvanceTo(detail::PlayPhase::Playing);
        };
        replication.Connect(channel, Epoch);
    }

    void Step()
    {
        RunFrame();
        replication.Interpolate();
        replication.Send();
    }
};

Assortment MakeAssortment(Actor& other)
{
    return {true, -70'000, 200, 1.5, "text", Flavour::Salty, {1, 2, 3}, {other, {}}, {{"Key", 2}}, ClassOf<Specimen>()};
}

struct ServerSide : Side<net::ReplicationServer>
{
    ServerSide()
    {
        driver.AdvanceTo(detail::PlayPhase::Playing);
        for (const auto& [each, player] : {std::pair(&channel, &own), std::pair(&otherChannel, &foreign)})
        {
            player->AddComponent<Dial>("Dial");
            replication.Connect(*each, Epoch);
            replication.SetPlayer(*each, player);
            replication.SetViewpoint(*each, Vec3(0));
        }
    }

    /// Between them, the frames cause every kind of message.
    void Step()
    {
        RunFrame();
        ++frame;
        own.SetLocation({frame * 0.3F, 0, frame % 3 == 0 ? 40 : 0});
        own.coarse = Vec2(frame);
        if (frame == 2)
        {
            extra = world.SpawnActor<Specimen>({}, &own);
            extra->goods = MakeAssortment(foreign);
            own.partner = extra;
            own.secret = 5;
            own.Tell(MakeAssortment(*extra));
            foreign.Flash(3);
            world.GetStreaming().LoadLevel("/Game/Annex");
        }
        if (frame == 3)
        {
            Must(extra->AttachTo(foreign));
            world.FindActor("A")->Destroy();
            world.SetTimeDilation(0.5F);
        }
        if (frame == 5)
            world.FindActor("B")->SetLocation({5000, 0, 0});
        if (frame == 7)
        {
            extra->Destroy();
            world.GetStreaming().UnloadLevel("/Game/Annex");
        }
        replication.Send(FrameTime);
    }

    Specimen& own = *world.SpawnActor<Specimen>();
    Specimen& foreign = *world.SpawnActor<Specimen>();
    Handle<Specimen> extra;
    int frame = 0;
};

struct Conversation
{
    Inputs toServer;
    Inputs toClient;
};

/// Each seed is what was said up to one frame.
Conversation RecordConversation()
{
    ServerSide server;
    ClientSide client;
    Conversation seeds{{""}, {""}};
    while (server.frame < 9)
    {
        server.Step();
        for (const std::string& message : std::exchange(server.channel.sent, {}))
        {
            Must(client.replication.Receive(net::AsBytes(message)));
            seeds.toClient.back().append(message).append(Separator);
        }
        for (Specimen* each : client.world.FindActors<Specimen>())
            if (auto* dial = each->FindComponent<Dial>();
                dial && each->GetRole() == NetRole::AutonomousProxy && server.frame % 3 == 1)
            {
                each->Offer(MakeAssortment(*each), *each);
                dial->Turn(3);
            }
        client.Step();
        for (const std::string& message : std::exchange(client.channel.sent, {}))
        {
            Must(server.replication.Receive(server.channel, net::AsBytes(message)));
            seeds.toServer.back().append(message).append(Separator);
        }
        for (Inputs* each : {&seeds.toServer, &seeds.toClient})
            each->push_back(auto(each->back()));
    }
    LN_VERIFY(server.own.offers == 3, "the recorded calls did not arrive");
    return seeds;
}

void RunToServer(std::string_view input)
{
    ServerSide server;
    server.Step();
    for (const std::string_view part : SplitSeries(input))
    {
        if (!server.replication.Receive(server.channel, Isolate(part)))
            break;
        server.Step();
    }
    server.replication.Remove(server.channel);
    server.Step();
    LN_VERIFY(server.foreign.offers == 0 && server.foreign.FindComponent<Dial>()->level == 0.0F,
              "a client called a function of what it does not own");

    // Whatever one client has made the server hold, another must be able to read.
    ClientSide bystander;
    for (const std::string& message : server.otherChannel.sent)
        Must(bystander.replication.Receive(net::AsBytes(message)));
}

void RunToClient(std::string_view input)
{
    ClientSide client;
    for (const std::string_view part : SplitSeries(input))
    {
        if (!client.replication.Receive(Isolate(part)))
            break;
        client.Step();
    }
    client.Step();
    LN_VERIFY(std::isfinite(client.replication.GetServerTime()), "the server's time is not a number");
}

void RunLayouts(std::string_view input)
{
    net::Reader in(input);
    const Result<> checked = net::CheckLayouts(in, GetStage().classes);
    LN_VERIFY(checked || checked.error().kind == ErrorKind::BadInput, "a refusal must be bad input");
}

Inputs MakeLayoutSeeds()
{
    net::Writer out;
    net::WriteLayouts(out, GetStage().classes);
    return {out.bytes};
}
}

const Target ToServer{"replication-server", RunToServer, [] { return RecordConversation().toServer; }};
const Target ToClient{"replication-client", RunToClient, [] { return RecordConversation().toClient; }};
const Target Layouts{"layouts", RunLayouts, MakeLayoutSeeds};
}
