#include "src/Acceptor.h"

#include <cmath>

namespace lantern::net::transport
{
namespace
{
/// A cookie holds for the period that it was made in, and the next.
constexpr double CookiePeriodSeconds = 10;
}

Acceptor::Acceptor(Identity identity, double connectSeconds)
    : identity_(std::move(identity)), connectSeconds_(connectSeconds)
{
}

void Acceptor::Receive(double now, const Address& from, Bytes datagram, Socket& socket)
{
    if (const auto start = ReadStart<HelloStart>(datagram); start && start->label == HelloLabel)
    {
        if (start->version != ProtocolVersion)
        {
            if (datagram.size() >= sizeof(WrongVersion))
                socket.Send(from, AsBytes(WrongVersion{.helloDigest = HashQuickly(datagram)}));
        }
        else if (const auto hello = ReadHandshake<Hello>(datagram))
            ReceiveHello(now, from, *hello, socket);
    }
    else if (const auto finish = ReadHandshake<Finish>(datagram))
    {
        const auto found = pending_.find({from, finish->ephemeral});
        if (found == pending_.end() || !found->second.noise ||
            finish->checksum != MakeChecksum(*finish, finish->ephemeral))
            return;
        if (!found->second.finish)
            queue_.push_back(found->first);
        found->second.finish = finish->identity;
    }
}

void Acceptor::ReceiveHello(double now, const Address& from, const Hello& hello, Socket& socket)
{
    const HandshakeId id{from, hello.ephemeral};
    const Digest cookie = MakeCookie(now, id);
    if (!EqualInConstantTime(hello.cookie, cookie) &&
        !EqualInConstantTime(hello.cookie, MakeCookie(now - CookiePeriodSeconds, id)))
    {
        Challenge challenge{.cookie = cookie};
        challenge.checksum = MakeChecksum(challenge, hello.ephemeral);
        return socket.Send(from, AsBytes(challenge));
    }

    if (const auto found = pending_.find(id); found != pending_.end())
    {
        if (found->second.noise)
            socket.Send(from, AsBytes(found->second.reply));
    }
    else if (HasRoomFor(from.ip))
    {
        pending_[id].startedAt = now;
        ++countsByIp_[from.ip];
        queue_.push_back(id);
    }
}

Digest Acceptor::MakeCookie(double time, const HandshakeId& id) const
{
    const struct
    {
        std::int64_t period;
        std::uint32_t ip;
        std::uint32_t port;
        Key ephemeral;
    } facts{std::llround(std::floor(time / CookiePeriodSeconds)), id.first.ip, id.first.port, id.second};
    return HashQuickly(AsBytes(facts), cookieKey_.bytes);
}

bool Acceptor::HasRoomFor(std::uint32_t ip) const
{
    const auto count = countsByIp_.find(ip);
    return pending_.size() < MaxPending && queue_.size() < MaxPending &&
           (count == countsByIp_.end() || count->second < MaxPendingPerIp);
}

bool Acceptor::Answer(const HandshakeId& id, Pending& pending, Socket& socket) const
{
    Noise noise = Noise::StartServer(identity_, id.second);
    const auto sealed = noise.WriteReply();
    if (!sealed)
        return false;
    pending.reply = {.ephemeral = noise.GetEphemeral(), .identity = *sealed};
    pending.reply.checksum = MakeChecksum(pending.reply, id.second);
    pending.noise = std::move(noise);
    socket.Send(id.first, AsBytes(pending.reply));
    return true;
}

void Acceptor::Forget(std::map<HandshakeId, Pending>::iterator& entry)
{
    if (const std::uint32_t ip = entry->first.first.ip; --countsByIp_[ip] == 0)
        countsByIp_.erase(ip);
    entry = pending_.erase(entry);
}

void Acceptor::Update(double now, Socket& socket,
                      FunctionRef<void(const Address&, const Key&, const SessionKeys&)> accept)
{
    for (int step = 0; step < MaxStepsPerUpdate && !queue_.empty(); ++step)
    {
        const HandshakeId id = queue_.front();
        queue_.pop_front();
        auto entry = pending_.find(id);
        if (entry == pending_.end())
            continue;
        Pending& pending = entry->second;
        if (!pending.noise)
        {
            if (!Answer(id, pending, socket))
                Forget(entry);
        }
        else if (const auto finish = std::exchange(pending.finish, std::nullopt))
        {
            const auto keys = pending.noise->ReadFinish(*finish);
            if (!keys)
                continue;
            // The late end of an abandoned handshake from this address must not replace the new connection.
            for (entry = pending_.lower_bound({id.first, {}});
                 entry != pending_.end() && entry->first.first == id.first;)
                Forget(entry);
            accept(id.first, id.second, *keys);
        }
    }

    if (sweptAt_ && now - *sweptAt_ < 1)
        return;
    sweptAt_ = now;
    for (auto entry = pending_.begin(); entry != pending_.end();)
        if (now - entry->second.startedAt >= connectSeconds_)
            Forget(entry);
        else
            ++entry;
}
}
