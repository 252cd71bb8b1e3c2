#include "src/replay/TapedHost.h"

#include "src/replay/RecordedEvent.h"

#include <lantern/engine/detail/Replay.h>

namespace lantern::replay
{
void TapedHost::Receive(double now, FunctionRef<void(const net::Event&)> handle)
{
    if (!tape_)
        return host_->Receive(now, handle);
    const auto deliver = [&](const net::Event& event) {
        handle(event);
        if (event.kind == net::Event::Kind::Disconnected)
            peers_.erase(event.peer);
    };
    if (!tape_->IsReplaying())
    {
        host_->Receive(now, [&](const net::Event& event) {
            tape_->Write(Lane::Message, WriteEvent(event));
            deliver(event);
        });
        return tape_->Write(Lane::Message, std::nullopt);
    }
    while (const std::optional<std::string_view> answer = tape_->Read(Lane::Message))
    {
        net::Reader in(*answer);
        if (const net::Event event = ReadEvent(in); in.IsDone())
            deliver(event);
        else
            tape_->Diverge("a recorded message is damaged");
    }
}

void TapedHost::Close(net::PeerId peer, std::uint8_t code, std::string_view text)
{
    peers_.erase(peer);
    host_->Close(peer, code, text);
}

std::optional<net::PeerInfo> TapedHost::GetPeer(net::PeerId peer)
{
    if (detail::IsReplaying(tape_))
        return ReplayPeer(peer);
    const std::optional<net::PeerInfo> info = host_->GetPeer(peer);
    if (tape_)
        RecordPeer(peer, info);
    return info;
}

// An empty answer says that the peer has gone, and only its first has its address and key.
void TapedHost::RecordPeer(net::PeerId peer, const std::optional<net::PeerInfo>& info)
{
    if (!info)
        return tape_->Write(Lane::Peer, peers_.erase(peer) > 0 ? std::optional<std::string_view>("") : std::nullopt);
    const auto [known, isNew] = peers_.try_emplace(peer);
    if (!isNew && known->second.roundTripSeconds == info->roundTripSeconds &&
        known->second.queuedBytes == info->queuedBytes)
        return tape_->Write(Lane::Peer, std::nullopt);
    known->second = *info;
    net::Writer out;
    out.Fixed(info->roundTripSeconds);
    out.Number(info->queuedBytes);
    if (isNew)
    {
        out.Fixed(info->address.ip);
        out.Fixed(info->address.port);
        out.bytes += detail::ToAnswer(info->key);
    }
    tape_->Write(Lane::Peer, out.bytes);
}

std::optional<net::PeerInfo> TapedHost::ReplayPeer(net::PeerId peer)
{
    if (const std::optional<std::string_view> change = tape_->Read(Lane::Peer); change && change->empty())
        peers_.erase(peer);
    else if (change)
    {
        net::Reader in(*change);
        net::PeerInfo& info = peers_[peer];
        const auto seconds = in.Fixed<double>();
        info.roundTripSeconds = seconds >= 0 && seconds < 1e6 ? seconds : 0;
        info.queuedBytes = in.Number32();
        if (in.HasMore())
        {
            info.address = {in.Fixed<std::uint32_t>(), in.Fixed<std::uint16_t>()};
            info.key = detail::FromAnswer<net::PublicKey>(in.TakeRest()).value_or(net::PublicKey());
        }
    }
    const auto known = peers_.find(peer);
    return known == peers_.end() ? std::nullopt : std::optional(known->second);
}

bool TapedHost::CheckPassword(net::PeerId peer, std::string_view password, net::Bytes proof) const
{
    return detail::Observe(tape_, Lane::Login, host_->CheckPassword(peer, password, proof));
}
}
