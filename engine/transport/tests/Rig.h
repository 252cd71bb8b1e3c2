#pragma once

#include <lantern/transport/MemoryNetwork.h>
#include <lantern/transport/detail/Host.h>

#include <deque>

namespace lantern::net
{
using Message = std::vector<std::uint8_t>;

/// A host, and all that has happened to it.
struct Node
{
    void Step(double now)
    {
        if (!host)
            return;
        host->Receive(now, [&](const Event& event) {
            if (event.kind == Event::Kind::Connected)
                connected.push_back(event.peer);
            else if (event.kind == Event::Kind::Disconnected)
                disconnected.push_back(event);
            else
                (event.delivery == Delivery::Reliable ? reliable : unreliable)
                    .emplace_back(event.message.begin(), event.message.end());
            if (onEvent)
                onEvent(event);
        });
        host->Flush(now);
    }

    Identity identity = Identity::Generate();
    std::unique_ptr<Host> host;
    std::function<void(const Event&)> onEvent;
    std::vector<PeerId> connected;
    std::vector<Event> disconnected;
    std::vector<Message> reliable;
    std::vector<Message> unreliable;
};

/// A server and its clients on a network in memory.
struct Rig
{
    static constexpr double FrameSeconds = 1.0 / 60;
    static inline const Address ServerAddress = Address::Loopback(7777);

    explicit Rig(const HostSettings& settings = {}, std::uint64_t seed = 1) : network(seed)
    {
        server.host = Host::Listen(network.Open(ServerAddress).value(), server.identity, settings);
    }

    Node& AddClient(const HostSettings& settings = {}, const Address& bind = {})
    {
        Node& client = clients.emplace_back();
        client.host = Host::Connect(network.Open(bind).value(), client.identity, ServerAddress, settings);
        return client;
    }

    /// Adds a client and waits for the outcome.
    Node& Join(const HostSettings& settings = {}, const Address& bind = {})
    {
        Node& client = AddClient(settings, bind);
        RunUntil([&] { return !client.connected.empty() || !client.disconnected.empty(); });
        return client;
    }

    void Step()
    {
        now += FrameSeconds;
        network.Advance(FrameSeconds);
        server.Step(now);
        for (Node& client : clients)
            client.Step(now);
    }

    bool RunUntil(FunctionRef<bool()> isDone, double seconds = 30)
    {
        for (const double end = now + seconds; now < end && !isDone();)
            Step();
        return isDone();
    }

    void Run(double seconds)
    {
        RunUntil([] { return false; }, seconds);
    }

    MemoryNetwork network;
    double now = 0;
    Node server;
    std::deque<Node> clients;
};

/// Its first bytes are the number, if it is long enough.
inline Message MakeMessage(std::uint32_t number, std::size_t size)
{
    Message message(size);
    for (std::size_t index = 0; index < size; ++index)
        message[index] = index < 4 ? number >> (8 * index) : (number + index) * 2654435761U >> 13U;
    return message;
}

inline constexpr LinkConditions PoorLink{.delaySeconds = 0.06, .jitterSeconds = 0.03, .loss = 0.05};
inline constexpr LinkConditions AwfulLink{
    .delaySeconds = 0.45, .jitterSeconds = 0.1, .loss = 0.25, .duplication = 0.25};
}
