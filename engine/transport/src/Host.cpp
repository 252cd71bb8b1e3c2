#include "src/Acceptor.h"
#include "src/Connection.h"
#include "src/Dialer.h"
#include "src/Link.h"

#include <lantern/transport/detail/Host.h>

#include <unordered_map>

namespace lantern::net
{
using namespace transport;

namespace
{
constexpr PeerId ServerPeerId = 1;
/// Beyond this many, a connection that has ended is told so once, and not until it confirms.
constexpr std::size_t MaxLingering = 1024;
/// Nobody is left to repeat what a host says as it goes.
constexpr int LastWordRepeats = 3;
}

struct Host::State
{
    State(std::unique_ptr<Socket> socket, const HostSettings& chosen) : link(std::move(socket)), settings(chosen) {}

    [[nodiscard]] Connection* Find(PeerId peer) const
    {
        const auto found = byId.find(peer);
        return found == byId.end() ? nullptr : found->second;
    }

    [[nodiscard]] Connection* FindConnected(PeerId peer) const
    {
        Connection* connection = Find(peer);
        return connection && connection->IsConnected() ? connection : nullptr;
    }

    Connection& Add(const Address& address, const SessionKeys& keys)
    {
        Connection& added =
            *connections.emplace_back(std::make_unique<Connection>(++lastId, address, keys, settings, now));
        byId[lastId] = &added;
        byAddress[address] = &added;
        return added;
    }

    void Route(const Address& from, Bytes datagram, EventHandler handle)
    {
        const auto found = byAddress.find(from);
        Connection* connection = found == byAddress.end() ? nullptr : found->second;
        if (IsSealed(datagram))
        {
            if (connection)
                connection->Receive(now, datagram, handle);
        }
        else if (acceptor)
        {
            if (!connection || !IsRepeatedHandshake(*connection, datagram))
                acceptor->Receive(now, from, datagram, link);
        }
        else if (dialer && from == dialer->GetServer())
        {
            if (const auto keys = dialer->Receive(datagram))
                Add(from, *keys);
        }
    }

    static bool IsRepeatedHandshake(Connection& connection, Bytes datagram)
    {
        if (const auto hello = ReadHandshake<Hello>(datagram))
            return hello->ephemeral == connection.clientEphemeral;
        const auto finish = ReadHandshake<Finish>(datagram);
        if (!finish || finish->ephemeral != connection.clientEphemeral)
            return false;
        connection.ConfirmHandshake();
        return true;
    }

    void Accept(const Address& client, const Key& ephemeral, const SessionKeys& keys, EventHandler handle)
    {
        if (const auto old = byAddress.find(client); old != byAddress.end())
        {
            old->second->Update(now, handle);
            old->second->Abandon("a new connection came from its address");
            old->second->Update(now, handle);
        }
        const auto peerCount = std::ranges::count_if(connections, &Connection::IsConnected);
        Connection& connection = Add(client, keys);
        connection.clientEphemeral = ephemeral;
        if (peerCount >= settings.maxPeers)
            return connection.Close(CloseCause::Full, 0, "the server is full");
        connection.ConfirmHandshake();
        connection.Announce(handle);
    }

    void UpdateDialer(EventHandler handle)
    {
        Connection* connection = Find(ServerPeerId);
        if (connection && connection->HasHeard())
            return dialer.reset();
        dialer->Update(now);
        const auto refusal = dialer->GetRefusal();
        if (!refusal)
            return;
        dialer.reset();
        if (connection)
            connection->Close(CloseCause::TimedOut, 0, "the handshake did not finish");
        handle(
            {.kind = Event::Kind::Disconnected, .peer = ServerPeerId, .cause = refusal->cause, .text = refusal->text});
    }

    void UpdateConnections(EventHandler handle)
    {
        std::size_t lingering = 0;
        for (const auto& connection : connections)
        {
            connection->Update(now, handle);
            if (!connection->IsConnected() && ++lingering > MaxLingering)
            {
                connection->Flush(now, link);
                connection->Abandon({});
            }
        }
        if (lingering == 0)
            return;
        std::erase_if(connections, [&](const auto& connection) {
            if (!connection->IsFinished())
                return false;
            byId.erase(connection->GetId());
            if (const auto entry = byAddress.find(connection->GetAddress());
                entry != byAddress.end() && entry->second == connection.get())
                byAddress.erase(entry);
            return true;
        });
    }

    Link link;
    HostSettings settings;
    double now = 0;
    std::optional<Acceptor> acceptor;
    std::optional<Dialer> dialer;
    std::vector<std::unique_ptr<Connection>> connections; ///< Changed only by Receive, and never during a callback.
    std::unordered_map<PeerId, Connection*> byId;
    std::map<Address, Connection*> byAddress; ///< A tree, since strangers choose the keys.
    PeerId lastId = 0;
};

Host::Host(std::unique_ptr<State> state) : state_(std::move(state)) {}

std::unique_ptr<Host> Host::Listen(std::unique_ptr<Socket> socket, const Identity& identity,
                                   const HostSettings& settings)
{
    auto state = std::make_unique<State>(std::move(socket), settings);
    state->acceptor.emplace(identity, settings.connectSeconds);
    return std::unique_ptr<Host>(new Host(std::move(state)));
}

std::unique_ptr<Host> Host::Connect(std::unique_ptr<Socket> socket, const Identity& identity, const Address& server,
                                    const HostSettings& settings)
{
    auto state = std::make_unique<State>(std::move(socket), settings);
    state->dialer.emplace(identity, server, settings);
    return std::unique_ptr<Host>(new Host(std::move(state)));
}

Host::~Host()
{
    for (int repeat = 0; repeat < LastWordRepeats; ++repeat)
        for (const auto& connection : state_->connections)
            if (!connection->IsConnected())
            {
                connection->Hurry();
                connection->Flush(state_->now, state_->link);
            }
}

void Host::Receive(double now, FunctionRef<void(const Event&)> handle)
{
    State& state = *state_;
    state.now = now;
    state.link.SetTime(now);
    // The spare byte tells a datagram that is too large from one that just fits.
    std::array<std::uint8_t, MaxDatagramSize + 1> buffer;
    for (int count = 0; count < MaxDatagramsPerReceive; ++count)
    {
        Address from;
        const auto size = state.link.Receive(from, buffer);
        if (!size)
            break;
        if (*size <= MaxDatagramSize)
            state.Route(from, Bytes(buffer).first(*size), handle);
    }
    if (state.acceptor)
        state.acceptor->Update(now, state.link,
                               [&](const Address& client, const Key& ephemeral, const SessionKeys& keys) {
                                   state.Accept(client, ephemeral, keys, handle);
                               });
    if (state.dialer)
        state.UpdateDialer(handle);
    state.UpdateConnections(handle);
}

void Host::Send(PeerId peer, Delivery delivery, Bytes message)
{
    if (Connection* connection = state_->FindConnected(peer))
        connection->Send(delivery, message);
}

void Host::Flush(double now)
{
    state_->now = now;
    state_->link.SetTime(now);
    if (state_->dialer)
        state_->dialer->Flush(now, state_->link);
    for (const auto& connection : state_->connections)
        connection->Flush(now, state_->link);
}

void Host::Close(PeerId peer, std::uint8_t code, std::string_view text)
{
    if (peer == ServerPeerId)
        state_->dialer.reset();
    if (Connection* connection = state_->Find(peer))
        connection->Close(CloseCause::Closed, code, text);
}

std::optional<PeerInfo> Host::GetPeer(PeerId peer) const
{
    const Connection* connection = state_->FindConnected(peer);
    return connection ? std::optional(connection->GetInfo()) : std::nullopt;
}

std::array<std::uint8_t, 32> Host::ProvePassword(PeerId peer, std::string_view password) const
{
    const Connection* connection = state_->FindConnected(peer);
    return connection ? connection->ProvePassword(password) : Key{};
}

bool Host::CheckPassword(PeerId peer, std::string_view password, Bytes proof) const
{
    const Connection* connection = state_->FindConnected(peer);
    return connection && EqualInConstantTime(connection->ProvePassword(password), proof);
}

void Host::Simulate(const LinkConditions& conditions)
{
    state_->link.Simulate(conditions);
}

Address Host::GetAddress() const
{
    return state_->link.GetAddress();
}

void detail::SealAndSend(Socket& socket, const Address& to, Bytes payload)
{
    thread_local Sealer sealer(Secret::Generate());
    DatagramBuffer buffer;
    socket.Send(to, sealer.Seal(payload, buffer));
}
}
