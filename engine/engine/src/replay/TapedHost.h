#pragma once

#include <lantern/core/detail/Tape.h>
#include <lantern/transport/detail/Host.h>

#include <unordered_map>

namespace lantern::replay
{
/// A net::Host whose every word to the game is on the tape, decrypted and without passwords. In a replay the host
/// itself never has a peer.
class TapedHost
{
public:
    /// `tape` may be null.
    TapedHost(std::unique_ptr<net::Host> host, detail::Tape* tape) : host_(std::move(host)), tape_(tape) {}

    void Receive(double now, FunctionRef<void(const net::Event&)> handle);
    void Close(net::PeerId peer, std::uint8_t code, std::string_view text);
    /// A replay has no counts of bytes and datagrams.
    [[nodiscard]] std::optional<net::PeerInfo> GetPeer(net::PeerId peer);
    [[nodiscard]] bool CheckPassword(net::PeerId peer, std::string_view password, net::Bytes proof) const;

    void Send(net::PeerId peer, net::Delivery delivery, net::Bytes message) { host_->Send(peer, delivery, message); }
    void Flush(double now) { host_->Flush(now); }
    void Simulate(const net::LinkConditions& conditions) { host_->Simulate(conditions); }
    [[nodiscard]] net::Address GetAddress() const { return host_->GetAddress(); }
    [[nodiscard]] std::array<std::uint8_t, 32> ProvePassword(net::PeerId peer, std::string_view password) const
    {
        return host_->ProvePassword(peer, password);
    }

private:
    void RecordPeer(net::PeerId peer, const std::optional<net::PeerInfo>& info);
    [[nodiscard]] std::optional<net::PeerInfo> ReplayPeer(net::PeerId peer);

    std::unique_ptr<net::Host> host_;
    detail::Tape* tape_;
    std::unordered_map<net::PeerId, net::PeerInfo> peers_; ///< As the tape has them: it holds only changes.
};
}
