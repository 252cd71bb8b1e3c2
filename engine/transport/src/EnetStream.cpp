#include "src/EnetStream.h"

#include "src/Cipher.h"
#include "src/EnetFilter.h"
#include "src/EnetPlatform.h"

#include <lantern/core/Check.h>

#include <cmath>

#include <enet/enet.h>

namespace lantern::net::transport
{
namespace
{
constexpr std::uint32_t EnetMtu = MaxPayloadSize - FrameHeaderSize;
static_assert(MaxChunkSize == EnetMtu - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment));
/// ENet takes times that are more than a day apart to have wrapped round.
constexpr std::uint32_t EnetNever = 3'600'000;
}

EnetStream::EnetStream(double now, double pingSeconds) : startedAt_(now), wakeAt_(now)
{
    host_ = enet_host_create(nullptr, 1, 1, 0, 0);
    LN_VERIFY(host_ && host_->socket == EnetStandInSocket,
              "ENet does not use the engine's sockets; the Transport module must be loaded before libenet");
    host_->mtu = EnetMtu;
    host_->maximumPacketSize = MaxChunkSize;
    host_->maximumWaitingData = 2 * MaxBytesAhead;
    SkipEnetHandshake(now);

    ENetPeer& peer = *host_->peers;
    host_->recalculateBandwidthLimits = 0;
    // The throttle would shrink the window whenever the delay varies.
    peer.packetThrottleDeceleration = 0;
    enet_peer_ping_interval(&peer, std::max(1.0, pingSeconds * 1000));
    // The connection judges silence, since it also sees the datagrams that are not ENet's.
    enet_peer_timeout(&peer, 0, EnetNever, EnetNever);
}

EnetStream::~EnetStream()
{
    enet_host_destroy(host_);
}

std::uint32_t EnetStream::ToEnetTime(double now) const
{
    // ENet takes 0 to mean never, and starting late makes it ping at once.
    return static_cast<std::uint32_t>(std::llround((now - startedAt_) * 1000) + 10'000);
}

// Ours has just ended, so each side answers its own ENet's request, which saves a round trip.
void EnetStream::SkipEnetHandshake(double now)
{
    const ENetAddress nowhere{};
    host_->peers->mtu = EnetMtu;
    const ENetPeer* peer = enet_host_connect(host_, &nowhere, 1, 0);
    LN_VERIFY(peer, "ENet is out of memory");
    const struct [[gnu::packed]]
    {
        std::uint16_t peerId = 0;
        ENetProtocolVerifyConnect command;
    } answer{.command = {.header = {ENET_PROTOCOL_COMMAND_VERIFY_CONNECT, 0xFF, 0},
                         .mtu = std::byteswap(EnetMtu),
                         .windowSize = std::byteswap(peer->windowSize),
                         .channelCount = std::byteswap(1U),
                         .packetThrottleInterval = std::byteswap(peer->packetThrottleInterval),
                         .packetThrottleAcceleration = std::byteswap(peer->packetThrottleAcceleration),
                         .packetThrottleDeceleration = std::byteswap(peer->packetThrottleDeceleration),
                         .connectID = peer->connectID}};
    Buffer request;
    const EnetScope scope(ToEnetTime(now), AsBytes(answer), request);
    ENetEvent event;
    LN_VERIFY(enet_host_service(host_, &event, 0) == 1 && event.type == ENET_EVENT_TYPE_CONNECT,
              "this ENet does not connect as version 1.3 does");
}

bool EnetStream::Receive(double now, Bytes datagram, Buffer& received, Buffer& frames)
{
    const ENetPeer& peer = *host_->peers;
    if (peer.state != ENET_PEER_STATE_CONNECTED ||
        !IsFitForEnet(datagram, peer.channels->incomingReliableSequenceNumber))
        return false;
    const EnetScope scope(ToEnetTime(now), datagram, frames);
    enet_host_service(host_, nullptr, 0);
    for (ENetEvent event; enet_host_check_events(host_, &event) == 1 && event.type == ENET_EVENT_TYPE_RECEIVE;)
    {
        Append(received, {event.packet->data, event.packet->dataLength});
        enet_packet_destroy(event.packet);
    }
    for (; !chunksAhead_.empty() && chunksAhead_.front().isAcknowledged; chunksAhead_.pop_front())
        bytesAhead_ -= chunksAhead_.front().size;
    return peer.state == ENET_PEER_STATE_CONNECTED && peer.totalWaitingData <= MaxBytesAhead;
}

void EnetStream::Flush(double now, Buffer& frames)
{
    ENetPeer& peer = *host_->peers;
    if (peer.state != ENET_PEER_STATE_CONNECTED)
        return;
    const EnetScope scope(ToEnetTime(now), {}, frames);
    if (unsent_.empty() && chunksAhead_.empty() && now < wakeAt_ && enet_list_empty(&peer.sentReliableCommands))
        return;
    HandChunksToEnet(now);
    SetResendTimes(scope.milliseconds, true);
    enet_host_service(host_, nullptr, 0);
    // The acknowledgement that makes a resend needless may be behind the next datagram that is read.
    SetResendTimes(scope.milliseconds, false);

    const bool isIdle = unsent_.empty() && chunksAhead_.empty() && enet_list_empty(&peer.sentReliableCommands);
    const std::uint32_t quiet = std::min(scope.milliseconds - peer.lastReceiveTime, peer.pingInterval);
    wakeAt_ = isIdle ? now + (peer.pingInterval - quiet) / 1000.0 : now;
}

void EnetStream::HandChunksToEnet(double now)
{
    while (unsentStart_ < unsent_.size() && chunksAhead_.size() < MaxChunksAhead &&
           bytesAhead_ + MaxChunkSize <= MaxBytesAhead)
    {
        const std::size_t size = std::min(MaxChunkSize, unsent_.size() - unsentStart_);
        ENetPacket* packet = enet_packet_create(&unsent_[unsentStart_], size, ENET_PACKET_FLAG_RELIABLE);
        LN_VERIFY(packet && enet_peer_send(host_->peers, 0, packet) == 0, "ENet is out of memory");
        packet->userData = &chunksAhead_.emplace_back(size, now);
        packet->freeCallback = [](ENetPacket* done) { static_cast<Chunk*>(done->userData)->isAcknowledged = true; };
        unsentStart_ += size;
        bytesAhead_ += size;
    }
    if (unsentStart_ >= unsent_.size() / 2)
    {
        unsent_.erase(unsent_.begin(), unsent_.begin() + unsentStart_);
        unsentStart_ = 0;
    }
    if (unsent_.empty() && unsent_.capacity() > MaxBytesAhead)
        unsent_.shrink_to_fit();
}

// ENet doubles the wait at each resend without limit, which stalls a lossy link for minutes. This stops at twice.
void EnetStream::SetResendTimes(std::uint32_t time, bool mayResend)
{
    ENetPeer& peer = *host_->peers;
    const std::uint32_t wait = std::min(peer.roundTripTime + std::max(4 * peer.roundTripTimeVariance, 40U), 3000U);
    for (ENetListNode* node = enet_list_begin(&peer.sentReliableCommands);
         node != enet_list_end(&peer.sentReliableCommands); node = node->next)
    {
        auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
        command.roundTripTimeout = !mayResend ? EnetNever : command.sendAttempts > 4 ? 2 * wait : wait;
    }
    peer.nextTimeout = mayResend ? time : time + EnetNever;
    peer.earliestTimeout = 0;
}

double EnetStream::GetRoundTripSeconds() const
{
    // Until the first acknowledgement ENet has only its guess of half a second.
    return host_->peers->lastReceiveTime == 0 ? 0 : host_->peers->roundTripTime / 1000.0;
}
}
