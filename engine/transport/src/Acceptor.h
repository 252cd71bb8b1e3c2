#pragma once

#include "src/Noise.h"

#include <lantern/core/FunctionRef.h>

#include <deque>
#include <map>

namespace lantern::net::transport
{
/// The server's side of handshakes. It keeps nothing for an address until that has returned a cookie.
class TRANSPORT_API Acceptor
{
public:
    static constexpr std::size_t MaxPending = 4096;
    static constexpr std::size_t MaxPendingPerIp = 256;
    /// Each costs up to three multiplications on the curve.
    static constexpr int MaxStepsPerUpdate = 32;

    Acceptor(Identity identity, double connectSeconds);

    /// Does only what is cheap, and leaves the rest to Update.
    void Receive(double now, const Address& from, Bytes datagram, Socket& socket);
    void Update(double now, Socket& socket,
                FunctionRef<void(const Address& client, const Key& ephemeral, const SessionKeys& keys)> accept);
    [[nodiscard]] std::size_t CountPending() const { return pending_.size(); }

private:
    using HandshakeId = std::pair<Address, Key>;
    struct Pending
    {
        double startedAt = 0;
        std::optional<Noise> noise;
        Reply reply;
        std::optional<SealedIdentity> finish; ///< Waits in the queue to be checked.
    };

    void ReceiveHello(double now, const Address& from, const Hello& hello, Socket& socket);
    [[nodiscard]] Digest MakeCookie(double time, const HandshakeId& id) const;
    [[nodiscard]] bool HasRoomFor(std::uint32_t ip) const;
    [[nodiscard]] bool Answer(const HandshakeId& id, Pending& pending, Socket& socket) const;
    void Forget(std::map<HandshakeId, Pending>::iterator& entry);

    Identity identity_;
    double connectSeconds_;
    Secret cookieKey_ = Secret::Generate();
    std::map<HandshakeId, Pending> pending_;
    std::map<std::uint32_t, std::size_t> countsByIp_;
    std::deque<HandshakeId> queue_;
    std::optional<double> sweptAt_;
};
}
