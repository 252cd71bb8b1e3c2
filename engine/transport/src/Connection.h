#pragma once

#include "src/Cipher.h"
#include "src/EnetStream.h"
#include "src/Noise.h"

#include <lantern/transport/detail/Host.h>

namespace lantern::net::transport
{
using EventHandler = FunctionRef<void(const Event&)>;

/// Everything between two hosts after their handshake.
class Connection
{
public:
    Connection(PeerId id, const Address& address, const SessionKeys& keys, const HostSettings& settings, double now);

    /// Gives Connected. A client's connection does this itself when it first hears from the server.
    void Announce(EventHandler handle);
    void Receive(double now, Bytes datagram, EventHandler handle);
    /// Checks the time, and gives Disconnected if that is owed.
    void Update(double now, EventHandler handle);
    void Send(Delivery delivery, Bytes message);
    void Flush(double now, Socket& socket);

    /// Tells the other side until it confirms. This side gets no event.
    void Close(CloseCause cause, std::uint8_t code, std::string_view text);
    /// Stops at once without telling the other side. The next Update gives Disconnected.
    void Abandon(std::string text);
    /// Makes the next Flush send something, until the client shows that it knows it was accepted.
    void ConfirmHandshake();
    /// Makes the next Flush repeat a Close.
    void Hurry() { closeSentAt_.reset(), wakeAt_ = Always; }

    [[nodiscard]] PeerId GetId() const { return id_; }
    [[nodiscard]] const Address& GetAddress() const { return info_.address; }
    [[nodiscard]] bool HasHeard() const { return hasHeard_; }
    [[nodiscard]] bool IsConnected() const { return isAnnounced_ && phase_ == Phase::Open; }
    [[nodiscard]] bool IsFinished() const { return phase_ == Phase::Finished && !farewell_ && control_.empty(); }
    [[nodiscard]] PeerInfo GetInfo() const;
    [[nodiscard]] Key ProvePassword(std::string_view password) const;

    /// On a server, the client's ephemeral key, by which repeats of its handshake are known.
    std::optional<Key> clientEphemeral;

private:
    static constexpr double Always = -1e300;

    enum class Phase : std::uint8_t
    {
        Open,
        Closing,
        Finished,
    };
    struct CloseRequest
    {
        CloseHeader header;
        std::string text;
        double receivedAt;
    };

    [[nodiscard]] bool IsWithinRate(double now);
    [[nodiscard]] bool ReceiveFrame(double now, const Frame& frame, EventHandler handle);
    [[nodiscard]] bool ReceiveClose(double now, Bytes content);
    void DeliverReliable(EventHandler handle);
    /// Closes with an event on both sides.
    void Drop(CloseCause cause, std::string text);
    void SetFarewell(CloseCause cause, std::uint8_t code, std::string text);
    void SendFrames(Bytes frames, Socket& socket);

    // What an idle peer is asked each frame comes first, to share a cache line.
    Phase phase_ = Phase::Open;
    bool isAnnounced_ = false;
    bool hasHeard_ = false;
    bool owesConfirmation_ = false;
    bool mayDrain_ = false;
    double wakeAt_ = Always;
    double heardAt_;
    const HostSettings& settings_;
    std::unique_ptr<Event> farewell_;
    std::unique_ptr<CloseRequest> closeRequest_;

    PeerId id_;
    PeerInfo info_;
    Sealer sealer_;
    Secret binding_;
    EnetStream stream_;
    Buffer control_;    ///< Frames that leave before the unreliable ones.
    Buffer unreliable_; ///< Frames.
    Buffer received_;   ///< The stream from the first message that is not whole.
    Buffer closeFrame_;
    std::optional<double> closeSentAt_;
    std::optional<double> closingSince_;
    std::uint64_t messagesSent_ = 0;
    std::uint64_t messagesDelivered_ = 0;
    double recentDatagrams_ = 0;
    Opener opener_;
};
}
