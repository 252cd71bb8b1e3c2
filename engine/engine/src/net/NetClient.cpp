#include "src/net/NetClient.h"

#include "src/net/NetVariables.h"
#include "src/replay/TapedNetwork.h"

#include <lantern/core/Log.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/Text.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/gameplay/detail/NetStage.h>
#include <lantern/replication/detail/Layout.h>

namespace lantern
{
namespace
{
Disconnection ExplainEnd(const net::Event& event, const Url& server)
{
    using enum net::CloseCause;
    const std::string where = Format("{}:{}", server.host, server.port);
    switch (event.cause)
    {
    case Closed: break;
    case TimedOut: return {DisconnectCode::TimedOut, Format("the server at {} has fallen silent", where)};
    case Unreachable: return {DisconnectCode::Unreachable, Format("no server answers at {}", where)};
    case WrongVersion: return {DisconnectCode::WrongVersion, Format("the server at {} speaks another protocol", where)};
    case WrongServerKey:
        return {DisconnectCode::WrongServerKey,
                Format("the server at {} does not have the key that was asked for", where)};
    case Full: return {DisconnectCode::Full, "the server takes no more connections"};
    case BrokeLimit: return {DisconnectCode::BrokeRules, "a limit of the connection was broken"};
    }
    const bool isKnown = event.code > std::to_underlying(DisconnectCode::Left) &&
                         event.code <= std::to_underlying(DisconnectCode::BrokeRules);
    return {isKnown ? static_cast<DisconnectCode>(event.code) : DisconnectCode::Refused, ToPlainLine(event.text, 200)};
}
}

Result<std::unique_ptr<NetClient>> NetClient::Connect(Engine& engine, GameInstance& game, const Url& url)
{
    if (game.GetLocalPlayers().empty())
        return BadInput("cannot join {}: this game has no local player", url.host);
    std::unique_ptr<NetClient> client(new NetClient(engine, game, url));
    if (const std::optional<std::string> key = url.FindOption("ServerKey"))
    {
        const Result<net::PublicKey> pin = net::PublicKey::Parse(*key);
        if (!pin)
            return InContext("the URL's ?ServerKey", pin.error());
        client->pin_ = *pin;
    }
    LogInfo("Connecting to {}:{}", url.host, url.port);
    // Only a name needs looking up, which can take seconds.
    const auto resolve = [&joining = *client](const std::atomic<bool>&) {
        if (joining.engine_.GetOptions().replay.empty())
            joining.address_ = net::Address::Resolve(joining.url_.host, joining.url_.port);
    };
    if (url.host == "localhost" || url.host.find_first_not_of("0123456789.") == std::string::npos)
        resolve(false);
    else
        client->lookup_.emplace(engine.GetServices().Get<TaskPool>(), resolve);
    return client;
}

NetClient::~NetClient()
{
    if (net::ReplicationClient* replication = GetReplication())
        replication->Disconnect();
    if (channel_)
        host_->Close(channel_->GetId(), std::to_underlying(DisconnectCode::Left), "");
}

net::ReplicationClient* NetClient::GetReplication() const
{
    return world_ ? world_->GetWorldServices().Find<net::ReplicationClient>() : nullptr;
}

std::optional<net::PeerInfo> NetClient::GetInfo() const
{
    return channel_ ? host_->GetPeer(channel_->GetId()) : std::nullopt;
}

void NetClient::Dial()
{
    auto* tape = engine_.GetServices().Find<detail::Tape>();
    address_ = replay::ExchangeAddress(tape, address_);
    // A game on this machine is reached without a socket that other machines could see.
    Result<std::unique_ptr<net::Socket>> socket = address_.and_then([this](const net::Address& server) {
        return replay::OpenForHost(engine_.GetServices(),
                                   server.ip >> 24U == 127 ? net::Address::Loopback(0) : net::Address());
    });
    if (!socket)
    {
        end = {DisconnectCode::Unreachable, socket.error().message};
        return;
    }
    const Console& console = engine_.GetConsole();
    auto host = net::Host::Connect(*std::move(socket), game_.GetOnlineSession().GetKeys(false), *address_,
                                   {.timeoutSeconds = console.Get(variables::NetTimeoutSeconds),
                                    .connectSeconds = console.Get(variables::NetLoginSeconds),
                                    .maxMessageSize = net::MaxMessageToClient,
                                    .serverKey = pin_});
    host_ = std::make_unique<replay::TapedHost>(std::move(host), tape);
}

void NetClient::Receive(float dt)
{
    now_ += dt;
    if (!host_ && !end && (!lookup_ || detail::HasFinished(engine_.GetServices().Find<detail::Tape>(), *lookup_)))
        Dial();
    if (!host_)
        return;
    host_->Simulate(variables::GetSimulatedLink(engine_.GetConsole()));
    if (net::ReplicationClient* replication = GetReplication())
        replication->interpolationSeconds = engine_.GetConsole().Get(variables::NetInterpolationMs) / 1000.0;
    host_->Receive(now_, [this](const net::Event& event) {
        if (!end)
            OnEvent(event);
    });
}

void NetClient::OnEvent(const net::Event& event)
{
    if (event.kind == net::Event::Kind::Connected)
    {
        channel_.emplace(*host_, event.peer);
        SendHello();
    }
    else if (event.kind == net::Event::Kind::Disconnected)
        end = ExplainEnd(event, url_);
    else if (const Result<> read = ReadMessage(event.message); !read)
        end = {read.error().kind == ErrorKind::Failure ? DisconnectCode::MissingContent : DisconnectCode::BrokeRules,
               ToPlainLine(read.error().message, 400)};
}

void NetClient::SendHello()
{
    Url login{.options = url_.options, .startTag = url_.startTag};
    if (!game_.GetLocalPlayers().empty())
    {
        const Url& own = game_.GetLocalPlayers().front()->login_;
        login.options.append_range(own.options);
        login.startTag = own.startTag.empty() ? login.startTag : own.startTag;
    }
    net::Greeting hello{.game = std::string(engine_.GetProjectName()),
                        .version = std::string(engine_.GetConsole().Get(variables::NetVersion)),
                        .ticket = game_.GetOnlineSession().MakeTicket(url_)};
    if (const std::optional<std::string> password = login.FindOption("Password"))
        hello.passwordProof.append_range(host_->ProvePassword(channel_->GetId(), *password));
    std::erase_if(login.options, [](const auto& option) {
        return EqualsIgnoringCase(option.first, "Password") || EqualsIgnoringCase(option.first, "ServerKey");
    });
    hello.options = login.ToText();
    net::Writer layouts;
    net::WriteLayouts(layouts, engine_.GetServices().Get<ClassRegistry>());
    hello.layouts = std::move(layouts.bytes);
    channel_->SendReliable(net::AsBytes(hello.Write()));
}

Result<> NetClient::ReadMessage(net::Bytes message)
{
    net::Reader in(message);
    const auto kind = in.Fixed<std::uint8_t>();
    net::ReplicationClient* replication = GetReplication();
    if (kind >= net::FirstReplicationMessage)
        return replication ? replication->Receive(message) : Result<>();
    if (kind != std::to_underlying(net::SessionMessage::Welcome))
        return BadInput("a message from the server is malformed");
    welcome = LN_TRY(net::Welcome::Read(in));
    epoch_ = welcome->epoch;
    if (replication)
        replication->Suspend();
    return {};
}

void NetClient::NoteLoaded()
{
    world_ = game_.GetWorld();
    GetReplication()->Connect(*channel_, epoch_);
    channel_->SendReliable(net::AsBytes(net::WriteLoaded(epoch_)));
}

void NetClient::Send()
{
    if (net::ReplicationClient* replication = GetReplication())
    {
        NetStage::SendControl(game_);
        replication->Send();
    }
    if (host_)
        host_->Flush(now_);
}
}
