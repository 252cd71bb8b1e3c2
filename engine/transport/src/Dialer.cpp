#include "src/Dialer.h"

namespace lantern::net::transport
{
namespace
{
constexpr double HandshakeResendSeconds = 0.1;
constexpr int MaxRepliesPerReceive = 4;
}

Dialer::Dialer(const Identity& identity, const Address& server, const HostSettings& settings)
    : server_(server.ip == 0 ? Address::Loopback(server.port) : server),
      pin_(settings.serverKey),
      connectSeconds_(settings.connectSeconds),
      noise_(Noise::StartClient(identity)),
      hello_{.ephemeral = noise_.GetEphemeral()},
      firstHelloDigest_(HashQuickly(AsBytes(hello_)))
{
}

std::optional<SessionKeys> Dialer::Receive(Bytes datagram)
{
    if (finish_ || refusal_)
        return std::nullopt;
    if (const auto reply = ReadHandshake<Reply>(datagram);
        reply && reply->checksum == MakeChecksum(*reply, hello_.ephemeral))
        return ReceiveReply(*reply);
    if (const auto challenge = ReadHandshake<Challenge>(datagram);
        challenge && challenge->cookie != hello_.cookie &&
        challenge->checksum == MakeChecksum(*challenge, hello_.ephemeral))
    {
        hello_.cookie = challenge->cookie;
        sentAt_.reset();
    }
    if (const auto wrong = ReadHandshake<WrongVersion>(datagram); wrong && wrong->helloDigest == firstHelloDigest_)
        refusal_ = {CloseCause::WrongVersion, Format("the server speaks version {} of the protocol, and this game {}",
                                                     wrong->version, ProtocolVersion)};
    return std::nullopt;
}

std::optional<SessionKeys> Dialer::ReceiveReply(const Reply& reply)
{
    if (++repliesTried_ > MaxRepliesPerReceive)
        return std::nullopt;
    Finish finish{.ephemeral = hello_.ephemeral};
    auto keys = noise_.AnswerReply(reply, finish.identity);
    if (!keys)
        return std::nullopt;
    if (pin_ && keys->peer != *pin_)
    {
        refusal_ = {CloseCause::WrongServerKey,
                    Format("the server's key is {}, not the expected {}", keys->peer.ToText(), pin_->ToText())};
        return std::nullopt;
    }
    finish.checksum = MakeChecksum(finish, hello_.ephemeral);
    finish_ = finish;
    sentAt_.reset();
    return keys;
}

void Dialer::Update(double now)
{
    repliesTried_ = 0;
    if (!refusal_ && now - startedAt_.value_or(now) >= connectSeconds_)
        refusal_ = {CloseCause::Unreachable, Format("{} did not answer in {} s", server_.ToText(), connectSeconds_)};
}

void Dialer::Flush(double now, Socket& socket)
{
    startedAt_ = startedAt_.value_or(now);
    if (refusal_ || (sentAt_ && now - *sentAt_ < HandshakeResendSeconds))
        return;
    sentAt_ = now;
    socket.Send(server_, finish_ ? AsBytes(*finish_) : AsBytes(hello_));
}
}
