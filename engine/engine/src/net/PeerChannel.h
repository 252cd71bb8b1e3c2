#pragma once

#include "src/replay/TapedHost.h"

#include <lantern/replication/detail/Channel.h>
#include <lantern/transport/detail/Host.h>

namespace lantern
{
static_assert(net::MaxPacketSize <= net::MaxUnreliableSize);

/// One of a host's peers, for replication.
class PeerChannel : public net::Channel
{
public:
    PeerChannel(replay::TapedHost& host, net::PeerId id) : host_(host), id_(id) {}

    void SendReliable(net::Bytes message) final { host_.Send(id_, net::Delivery::Reliable, message); }
    void SendUnreliable(net::Bytes message) final { host_.Send(id_, net::Delivery::Unreliable, message); }
    [[nodiscard]] double GetRoundTripSeconds() const final { return GetInfo().roundTripSeconds; }
    [[nodiscard]] std::size_t GetQueuedBytes() const final { return GetInfo().queuedBytes; }

    [[nodiscard]] net::PeerId GetId() const { return id_; }
    [[nodiscard]] net::PeerInfo GetInfo() const { return host_.GetPeer(id_).value_or(net::PeerInfo{}); }

private:
    replay::TapedHost& host_;
    net::PeerId id_;
};
}
