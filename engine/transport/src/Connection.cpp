#include "src/Connection.h"

#include <lantern/core/Check.h>

namespace lantern::net::transport
{
namespace
{
constexpr double CloseResendSeconds = 0.1;
/// A peer that talks but acknowledges nothing would otherwise draw resends for ever.
constexpr double StuckTimeouts = 4;
constexpr double RateBurstSeconds = 4;
/// A message's size goes before it in the stream, seven bits to a byte.
constexpr std::size_t MaxSizePrefix = 5;

std::string_view CutCloseText(std::string_view text)
{
    std::size_t size = std::min(text.size(), MaxCloseText);
    const auto isInsideCharacter = [&] { return size < text.size() && (text[size] & 0xC0) == 0x80; };
    for (int back = 0; back < 3 && isInsideCharacter(); ++back)
        --size;
    return text.substr(0, size);
}
}

Connection::Connection(PeerId id, const Address& address, const SessionKeys& keys, const HostSettings& settings,
                       double now)
    : heardAt_(now),
      settings_(settings),
      id_(id),
      info_{address, keys.peer},
      sealer_(keys.sending),
      binding_(keys.binding),
      stream_(now, std::min(0.5, settings.timeoutSeconds / 8)),
      opener_(keys.receiving)
{
}

void Connection::Announce(EventHandler handle)
{
    isAnnounced_ = true;
    wakeAt_ = Always;
    handle({.kind = Event::Kind::Connected, .peer = id_});
}

void Connection::Receive(double now, Bytes datagram, EventHandler handle)
{
    DatagramBuffer buffer;
    auto frames = phase_ == Phase::Finished ? std::nullopt : opener_.Open(datagram, buffer);
    if (!frames)
        return;
    info_.bytesReceived += datagram.size() + IpAndUdpSize;
    if (!IsWithinRate(now))
        return Drop(CloseCause::BrokeLimit, Format("more than {} datagrams a second", settings_.maxDatagramsPerSecond));
    hasHeard_ = true;

    // A server that refuses sends nothing but its Close.
    Bytes peek = *frames;
    const auto first = TakeFrame(peek);
    if (!isAnnounced_ && phase_ == Phase::Open && !(first && first->kind == FrameKind::Close))
        Announce(handle);
    while (!frames->empty() && phase_ != Phase::Finished)
        if (const auto frame = TakeFrame(*frames); !frame || !ReceiveFrame(now, *frame, handle))
            return Drop(CloseCause::BrokeLimit, "a malformed datagram");
}

bool Connection::IsWithinRate(double now)
{
    const double rate = settings_.maxDatagramsPerSecond;
    recentDatagrams_ = std::max(0.0, recentDatagrams_ - std::max(0.0, now - heardAt_) * rate) + 1;
    heardAt_ = now;
    return !clientEphemeral || recentDatagrams_ <= rate * RateBurstSeconds;
}

bool Connection::ReceiveFrame(double now, const Frame& frame, EventHandler handle)
{
    switch (frame.kind)
    {
    case FrameKind::Unreliable:
        if (frame.content.size() > MaxUnreliableSize)
            return false;
        if (IsConnected())
            handle({.kind = Event::Kind::Message,
                    .peer = id_,
                    .delivery = Delivery::Unreliable,
                    .message = frame.content});
        return true;
    case FrameKind::Enet:
        if (phase_ == Phase::Closing && !mayDrain_)
            return true;
        wakeAt_ = Always;
        if (!stream_.Receive(now, frame.content, received_, control_))
            return false;
        DeliverReliable(handle);
        return true;
    case FrameKind::Close: return ReceiveClose(now, frame.content);
    case FrameKind::Closed:
        if (phase_ != Phase::Closing)
            return false;
        phase_ = Phase::Finished;
        return true;
    }
    return false;
}

bool Connection::ReceiveClose(double now, Bytes content)
{
    const auto header = ReadStart<CloseHeader>(content);
    if (!header || content.size() > sizeof(CloseHeader) + MaxCloseText)
        return false;
    const auto cause = static_cast<CloseCause>(header->cause);
    if (cause != CloseCause::Closed && cause != CloseCause::TimedOut && cause != CloseCause::BrokeLimit &&
        (cause != CloseCause::Full || isAnnounced_))
        return false;
    const Bytes text = content.subspan(sizeof(CloseHeader));
    if (!closeRequest_)
        closeRequest_ = std::make_unique<CloseRequest>(*header, std::string(text.begin(), text.end()), now);
    return true;
}

void Connection::DeliverReliable(EventHandler handle)
{
    Bytes rest = received_;
    while (IsConnected())
    {
        std::uint64_t size = 0;
        std::size_t prefix = 0;
        bool hasMore = true;
        for (; hasMore && prefix < std::min(rest.size(), MaxSizePrefix); ++prefix)
        {
            size |= std::uint64_t{rest[prefix] & 0x7FU} << (7 * prefix);
            hasMore = rest[prefix] >= 0x80;
        }
        if (size > settings_.maxMessageSize || (hasMore && prefix == MaxSizePrefix))
            Drop(CloseCause::BrokeLimit,
                 Format("a message larger than the limit of {} bytes", settings_.maxMessageSize));
        else if (hasMore || rest.size() < prefix + size)
            break;
        else
        {
            ++messagesDelivered_;
            handle({.kind = Event::Kind::Message, .peer = id_, .message = rest.subspan(prefix, size)});
            rest = rest.subspan(prefix + size);
        }
    }
    received_.erase(received_.begin(), received_.end() - (phase_ == Phase::Open ? rest.size() : 0));
}

void Connection::Update(double now, EventHandler handle)
{
    if (closeRequest_ && phase_ != Phase::Finished)
    {
        // The messages before it may be on their way again, but their sender may also be gone.
        const double patience = std::min(1 + 8 * stream_.GetRoundTripSeconds(), settings_.timeoutSeconds);
        const CloseHeader header = closeRequest_->header;
        if (phase_ == Phase::Closing || messagesDelivered_ >= header.messageCount ||
            now - closeRequest_->receivedAt >= patience)
        {
            if (phase_ == Phase::Open)
                SetFarewell(static_cast<CloseCause>(header.cause), header.code, std::move(closeRequest_->text));
            phase_ = Phase::Finished;
            AppendFrame(control_, FrameKind::Closed, {});
            wakeAt_ = Always;
        }
    }
    else if (IsConnected() && now - heardAt_ >= settings_.timeoutSeconds)
        Drop(CloseCause::TimedOut, Format("nothing arrived for {} s", settings_.timeoutSeconds));
    else if (IsConnected() && now >= wakeAt_ &&
             stream_.GetStuckSeconds(now) >= StuckTimeouts * settings_.timeoutSeconds)
        Drop(CloseCause::TimedOut, "a reliable message was never acknowledged");
    else if (phase_ == Phase::Closing)
    {
        closingSince_ = closingSince_.value_or(now);
        if (closeSentAt_ && now - std::min(*closingSince_, heardAt_) >= settings_.timeoutSeconds)
            phase_ = Phase::Finished;
    }
    if (farewell_)
        handle(*std::exchange(farewell_, nullptr));
}

void Connection::Send(Delivery delivery, Bytes message)
{
    wakeAt_ = Always;
    if (delivery == Delivery::Unreliable)
    {
        LN_VERIFY(message.size() <= MaxUnreliableSize, "an unreliable message holds at most {} bytes, not {}",
                  MaxUnreliableSize, message.size());
        if (unreliable_.size() < settings_.maxQueuedBytes)
            AppendFrame(unreliable_, FrameKind::Unreliable, message);
        return;
    }
    if (stream_.CountQueuedBytes() + message.size() > settings_.maxQueuedBytes)
        return Drop(CloseCause::BrokeLimit,
                    Format("more than {} bytes were waiting to be sent", settings_.maxQueuedBytes));
    std::size_t size = message.size();
    for (; size >= 0x80; size >>= 7U)
        stream_.Write(AsBytes(static_cast<std::uint8_t>(size | 0x80U)));
    stream_.Write(AsBytes(static_cast<std::uint8_t>(size)));
    stream_.Write(message);
    ++messagesSent_;
}

void Connection::Flush(double now, Socket& socket)
{
    if (now < wakeAt_)
        return;
    if (IsConnected() || (phase_ == Phase::Closing && mayDrain_))
        stream_.Flush(now, control_);
    wakeAt_ = phase_ == Phase::Open ? stream_.GetWakeTime() : now;

    if (phase_ == Phase::Closing && (!closeSentAt_ || now - *closeSentAt_ >= CloseResendSeconds))
    {
        Append(unreliable_, closeFrame_);
        closeSentAt_ = now;
    }
    if (!control_.empty())
        Append(control_, unreliable_);
    const Bytes frames = control_.empty() ? unreliable_ : control_;
    if (!frames.empty() || (owesConfirmation_ && IsConnected()))
        SendFrames(frames, socket);
    owesConfirmation_ = false;
    control_.clear();
    unreliable_.clear();
}

void Connection::SendFrames(Bytes frames, Socket& socket)
{
    do
    {
        std::size_t size = 0;
        for (Bytes rest = frames; TakeFrame(rest) && frames.size() - rest.size() <= MaxPayloadSize;)
            size = frames.size() - rest.size();
        DatagramBuffer buffer;
        const Bytes datagram = sealer_.Seal(frames.first(size), buffer);
        socket.Send(info_.address, datagram);
        info_.bytesSent += datagram.size() + IpAndUdpSize;
        ++info_.datagramsSent;
        frames = frames.subspan(size);
    } while (!frames.empty());
}

void Connection::Close(CloseCause cause, std::uint8_t code, std::string_view text)
{
    farewell_.reset();
    if (phase_ != Phase::Open)
        return;
    phase_ = Phase::Closing;
    wakeAt_ = Always;
    mayDrain_ = cause == CloseCause::Closed && isAnnounced_;
    Buffer content;
    Append(content, AsBytes(CloseHeader{static_cast<std::uint8_t>(cause), code, mayDrain_ ? messagesSent_ : 0}));
    Append(content, TextBytes(CutCloseText(text)));
    AppendFrame(closeFrame_, FrameKind::Close, content);
}

void Connection::Drop(CloseCause cause, std::string text)
{
    mayDrain_ = false;
    if (phase_ != Phase::Open)
        return;
    Close(cause, 0, text);
    SetFarewell(cause, 0, std::move(text));
}

void Connection::Abandon(std::string text)
{
    if (IsConnected())
        SetFarewell(CloseCause::TimedOut, 0, std::move(text));
    phase_ = Phase::Finished;
    control_.clear();
    unreliable_.clear();
}

void Connection::SetFarewell(CloseCause cause, std::uint8_t code, std::string text)
{
    farewell_ = std::make_unique<Event>(
        Event{.kind = Event::Kind::Disconnected, .peer = id_, .cause = cause, .code = code, .text = std::move(text)});
}

void Connection::ConfirmHandshake()
{
    if (hasHeard_)
        return;
    owesConfirmation_ = true;
    wakeAt_ = Always;
}

PeerInfo Connection::GetInfo() const
{
    PeerInfo info = info_;
    info.roundTripSeconds = stream_.GetRoundTripSeconds();
    info.queuedBytes = stream_.CountQueuedBytes();
    return info;
}

Key Connection::ProvePassword(std::string_view password) const
{
    return Hmac(binding_, {TextBytes("password:"), TextBytes(password)}).bytes;
}
}
