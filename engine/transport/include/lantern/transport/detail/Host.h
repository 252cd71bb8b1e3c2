#pragma once

#include <lantern/core/FunctionRef.h>
#include <lantern/transport/Network.h>
#include <lantern/transport/detail/Identity.h>

namespace lantern::net
{
/// From 1, and never used twice by one Host.
using PeerId = std::uint32_t;

enum class Delivery : std::uint8_t
{
    Reliable,   ///< Once and in order.
    Unreliable, ///< At most once, in any order, and no larger than MaxUnreliableSize.
};
inline constexpr std::size_t MaxUnreliableSize = 1150;

enum class CloseCause : std::uint8_t
{
    Closed,         ///< By the other side's Close: see the code and text.
    TimedOut,       ///< It fell silent or stopped acknowledging, or a new connection came from its address.
    Unreachable,    ///< The handshake did not finish.
    WrongVersion,   ///< Of the transport's protocol.
    WrongServerKey, ///< Not the pinned one.
    Full,           ///< The server has maxPeers.
    BrokeLimit,     ///< Message size, queue, rate, or malformed inside the encryption. Both sides are told.
};

struct HostSettings
{
    int maxPeers = 4095;
    double timeoutSeconds = 15;
    double connectSeconds = 10;
    std::size_t maxMessageSize = 64 << 10; ///< Of a reliable message that this host receives.
    std::size_t maxQueuedBytes = 4 << 20;  ///< Unacknowledged towards one peer; beyond it that peer is dropped.
    std::optional<PublicKey> serverKey;    ///< A client's pin.
    double maxDatagramsPerSecond = 4000;   ///< From one client to a server, which allows four seconds' worth at once.
};

struct Event
{
    enum class Kind : std::uint8_t
    {
        Connected,
        Message,
        Disconnected,
    };

    Kind kind = Kind::Connected;
    PeerId peer = 0;

    Delivery delivery = Delivery::Reliable;
    Bytes message; ///< Valid during the callback.

    CloseCause cause = CloseCause::Closed;
    std::uint8_t code = 0;
    std::string text; ///< May be any bytes that the other side chose.
};

struct PeerInfo
{
    Address address;
    PublicKey key; ///< Proved by the handshake.
    double roundTripSeconds = 0;
    std::size_t queuedBytes = 0;
    std::uint64_t bytesSent = 0; ///< On the wire since the handshake, with 28 for IP and UDP on each datagram.
    std::uint64_t bytesReceived = 0;
    std::uint64_t datagramsSent = 0;
};

/// One end of encrypted connections. One thread; its only clock is the `now` that it is given, in seconds.
/// Call Receive and Flush once a frame.
class TRANSPORT_API Host
{
public:
    [[nodiscard]] static std::unique_ptr<Host> Listen(std::unique_ptr<Socket> socket, const Identity& identity,
                                                      const HostSettings& settings);
    /// Its one peer, whose id is 1, gets Connected or Disconnected.
    [[nodiscard]] static std::unique_ptr<Host> Connect(std::unique_ptr<Socket> socket, const Identity& identity,
                                                       const Address& server, const HostSettings& settings);
    /// Sends what Close has not yet sent, without waiting. Peers that were not closed are left to time out.
    ~Host();

    /// The callback may do anything but Receive or destroy the host. Work in one call is bounded.
    void Receive(double now, FunctionRef<void(const Event&)> handle);
    /// Queues it for Flush. Ignored for a peer that is not connected.
    void Send(PeerId peer, Delivery delivery, Bytes message);
    void Flush(double now);
    /// The peer gets the reliable messages sent so far and then Disconnected{Closed, code, text}, also over a lossy
    /// link while this Host lives on. No further event for it comes on this side. Text is cut to 512 bytes.
    void Close(PeerId peer, std::uint8_t code, std::string_view text);

    /// Nothing for a peer that is not connected.
    [[nodiscard]] std::optional<PeerInfo> GetPeer(PeerId peer) const;
    /// The same on both ends of one connection and useless on any other, so the password itself is never sent.
    [[nodiscard]] std::array<std::uint8_t, 32> ProvePassword(PeerId peer, std::string_view password) const;
    /// In constant time. False for a peer that is not connected.
    [[nodiscard]] bool CheckPassword(PeerId peer, std::string_view password, Bytes proof) const;
    /// Applies to what this host sends, and again to what it receives.
    void Simulate(const LinkConditions& conditions);
    [[nodiscard]] Address GetAddress() const;

private:
    struct State;
    explicit Host(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

namespace detail
{
/// The floor for benchmarks: encrypts one datagram as a connection would and sends it, and does nothing else.
TRANSPORT_API void SealAndSend(Socket& socket, const Address& to, Bytes payload);
}
}
