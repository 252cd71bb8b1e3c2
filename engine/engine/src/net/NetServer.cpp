#include "src/net/NetServer.h"

#include "src/net/NetVariables.h"
#include "src/replay/TapedNetwork.h"

#include <lantern/core/Log.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/detail/NetStage.h>

#include <algorithm>

namespace lantern
{
Result<std::unique_ptr<NetServer>> NetServer::Listen(Engine& engine, GameInstance& game, std::uint16_t port)
{
    LN_TRY(game.GetOnlineSession().LoadBans());
    const std::string& bind = engine.GetOptions().bind;
    const Result<net::Address> address = bind.empty() ? net::Address{0, port} : net::Address::Resolve(bind, port);
    if (!address)
        return InContext("--bind", address.error());
    Result<std::unique_ptr<net::Socket>> socket = replay::OpenForHost(engine.GetServices(), *address);
    if (!socket)
        return Failure("cannot listen: {}; --port chooses another", socket.error().message);
    const net::HostSettings settings{.timeoutSeconds = engine.GetConsole().Get(variables::NetTimeoutSeconds),
                                     .maxMessageSize = net::MaxMessageToServer};
    auto counting = std::make_unique<CountingSocket>(*std::move(socket));
    const CountingSocket& counts = *counting;
    return std::unique_ptr<NetServer>(new NetServer(
        engine, game, counts, net::Host::Listen(std::move(counting), game.GetOnlineSession().GetKeys(true), settings)));
}

NetServer::NetServer(Engine& engine, GameInstance& game, const CountingSocket& socket, std::unique_ptr<net::Host> host)
    : engine_(engine),
      game_(game),
      socket_(socket),
      host_(std::make_unique<replay::TapedHost>(std::move(host), engine.GetServices().Find<detail::Tape>()))
{
    game_.port_ = host_->GetAddress().port;
    LogInfo("Listening on {} with the key {}", host_->GetAddress().ToText(), game.GetOnlineSession().GetServerKey());
}

NetServer::~NetServer()
{
    while (!guests_.empty())
        Dismiss(guests_.begin()->first, {DisconnectCode::HostQuit, "the host has ended the game"});
    if (listing_)
        game_.GetOnlineSession().StopAdvertising();
    game_.port_ = 0;
}

net::ReplicationServer* NetServer::GetReplication() const
{
    return game_.GetWorld() ? game_.GetWorld()->GetWorldServices().Find<net::ReplicationServer>() : nullptr;
}

double NetServer::GetDeadline(const ConsoleVariable<float>& seconds) const
{
    return now_ + engine_.GetConsole().Get(seconds);
}

bool NetServer::IsIdle() const
{
    constexpr double QuietSeconds = 2;
    return now_ - lastBusy_ > QuietSeconds;
}

void NetServer::Receive(float dt)
{
    now_ += dt;
    const std::uint64_t packetsBefore = socket_.received.packets;
    host_->Simulate(variables::GetSimulatedLink(engine_.GetConsole()));
    host_->Receive(now_, [this](const net::Event& event) { OnEvent(event); });
    if (!guests_.empty() || socket_.received.packets != packetsBefore)
        lastBusy_ = now_;
    for (auto each = guests_.begin(); each != guests_.end();)
    {
        Guest& guest = (each++)->second;
        if (const std::optional<Disconnection> fault = Attend(guest))
            Dismiss(guest.GetId(), *fault);
    }
}

void NetServer::OnEvent(const net::Event& event)
{
    if (event.kind == net::Event::Kind::Connected)
        guests_.try_emplace(event.peer, *host_, event.peer).first->second.deadline =
            GetDeadline(variables::NetLoginSeconds);
    else if (event.kind == net::Event::Kind::Disconnected)
        Remove(event.peer,
               event.cause == net::CloseCause::Closed     ? "they left"
               : event.cause == net::CloseCause::TimedOut ? "timed out"
                                                          : "they broke a limit",
               true);
    else if (const auto guest = guests_.find(event.peer); guest != guests_.end())
        if (const Result<> read = ReadMessage(guest->second, event); !read)
            Dismiss(event.peer, {DisconnectCode::BrokeRules, read.error().message});
}

Result<> NetServer::ReadMessage(Guest& guest, const net::Event& event)
{
    net::Reader in(event.message);
    const auto kind = in.Fixed<std::uint8_t>();
    if (guest.stage == Guest::Stage::Greeting)
    {
        if (kind != std::to_underlying(net::SessionMessage::Hello))
            return BadInput("a message came before the greeting");
        return Greet(guest, LN_TRY(net::Greeting::Read(in)));
    }
    if (kind >= net::FirstReplicationMessage)
        return GetReplication() ? GetReplication()->Receive(guest, event.message) : Result<>();
    const std::uint32_t epoch = in.Number32();
    if (kind != std::to_underlying(net::SessionMessage::Loaded) || !in.IsDone())
        return BadInput("a message is malformed");
    guest.hasLoaded |= epoch == epoch_;
    return {};
}

void NetServer::SendWelcome(Guest& guest, std::vector<net::NetId> kept, const std::string& transitionMap)
{
    guest.stage = Guest::Stage::Loading;
    guest.hasLoaded = false;
    guest.deadline = GetDeadline(variables::NetLoadSeconds);
    guest.SendReliable(net::AsBytes(net::Welcome{epoch_, map_, transitionMap, std::move(kept)}.Write()));
}

void NetServer::BeginTravel(const std::string& map, const std::string& transitionMap,
                            std::span<const Handle<Actor>> kept)
{
    ++epoch_;
    map_ = map;
    isMapReady_ = false;
    if (transitionMap.empty())
        absent_.clear();
    // Those who are away miss whatever the travel does to the others' scores.
    for (auto& [identity, absentee] : absent_)
        absentee.state = nullptr;
    net::ReplicationServer* replication = GetReplication();
    // What the old map's last hooks did still goes out.
    if (replication)
        replication->Send(0);
    for (auto& [id, guest] : guests_)
    {
        if (guest.stage == Guest::Stage::Greeting)
            continue;
        const bool isSeamless = replication && !transitionMap.empty() && guest.player->GetController();
        if (replication && !isSeamless)
            replication->Remove(guest);
        SendWelcome(guest, isSeamless ? replication->Suspend(guest, kept) : std::vector<net::NetId>(),
                    isSeamless ? transitionMap : "");
    }
    // The clients load while this side does.
    host_->Flush(now_);
}

void NetServer::Send(float dt)
{
    net::ReplicationServer* replication = GetReplication();
    const bool isReportDue = now_ >= nextReport_;
    if (isReportDue)
    {
        nextReport_ = now_ + 1;
        Advertise();
        std::erase_if(absent_, [this](const auto& entry) { return entry.second.until < now_; });
        guesses_.DropForgiven(now_);
    }
    for (auto& [id, guest] : guests_)
    {
        PlayerController* controller = guest.stage == Guest::Stage::Playing ? guest.player->GetController() : nullptr;
        if (!controller || !replication)
            continue;
        NetStage::StopIfSilent(*controller);
        replication->SetViewpoint(guest, controller->GetView().location);
        if (isReportDue && controller->GetPlayerState())
            controller->GetPlayerState()->ping = static_cast<int>(std::lround(guest.GetRoundTripSeconds() * 1000));
    }
    if (replication)
    {
        const Console& console = engine_.GetConsole();
        replication->limits = {static_cast<double>(console.Get(variables::NetBytesPerSecond)),
                               static_cast<double>(console.Get(variables::NetCallsPerSecond)),
                               static_cast<double>(console.Get(variables::NetCallBytesPerSecond))};
        replication->Send(dt);
    }
    host_->Flush(now_);
}

void NetServer::Advertise()
{
    const GameModeBase* mode = GetGameMode(game_);
    const GameSession* session = mode ? mode->GetGameSession() : nullptr;
    const GameStateBase* state = GetGameState(game_);
    if (!session || !state)
        return;
    const auto isPlaying = [](const PlayerState* player) { return !player->isBot && !player->isSpectator; };
    const SessionListing listing{
        mode->GetUrl().FindOption("ServerName").value_or(std::string(engine_.GetProjectName())),
        map_,
        static_cast<int>(std::ranges::count_if(state->GetPlayers(), isPlaying)),
        session->maxPlayers,
        !session->password.empty(),
        host_->GetAddress().ToText(),
        game_.GetOnlineSession().GetServerKey()};
    if (std::exchange(listing_, listing) != listing)
        game_.GetOnlineSession().Advertise(listing);
}
}
