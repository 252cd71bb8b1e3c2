#pragma once

#include "src/Noise.h"

#include <lantern/transport/detail/Host.h>

namespace lantern::net::transport
{
/// The client's side of the handshake. It repeats its last step until the server answers.
class TRANSPORT_API Dialer
{
public:
    struct Refusal
    {
        CloseCause cause;
        std::string text;
    };

    Dialer(const Identity& identity, const Address& server, const HostSettings& settings);

    /// Gives the keys once, when the server has proved its own. The server has yet to accept.
    [[nodiscard]] std::optional<SessionKeys> Receive(Bytes datagram);
    /// Call it after each batch of datagrams.
    void Update(double now);
    void Flush(double now, Socket& socket);

    [[nodiscard]] const Address& GetServer() const { return server_; }
    [[nodiscard]] const std::optional<Refusal>& GetRefusal() const { return refusal_; }

private:
    [[nodiscard]] std::optional<SessionKeys> ReceiveReply(const Reply& reply);

    Address server_;
    std::optional<PublicKey> pin_;
    double connectSeconds_;
    Noise noise_;
    Hello hello_;
    Digest firstHelloDigest_;
    std::optional<Finish> finish_;
    std::optional<Refusal> refusal_;
    std::optional<double> startedAt_;
    std::optional<double> sentAt_;
    int repliesTried_ = 0;
};
}
