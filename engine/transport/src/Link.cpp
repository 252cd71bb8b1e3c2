#include "src/Link.h"

#include "src/Wire.h"

#include <limits>

namespace lantern::net::transport
{
Link::~Link()
{
    SendDue(std::numeric_limits<double>::infinity());
}

void Link::Simulate(const LinkConditions& conditions)
{
    outgoing_.SetConditions(conditions);
    incoming_.SetConditions(conditions);
}

void Link::SetTime(double now)
{
    now_ = now;
    readsLeft_ = MaxDatagramsPerReceive;
    SendDue(now);
}

void Link::SendDue(double now)
{
    while (const auto due = outgoing_.PopDue(now))
        socket_->Send(due->to, due->bytes);
}

void Link::Send(const Address& to, Bytes datagram)
{
    if (outgoing_.IsTransparent())
        return socket_->Send(to, datagram);
    outgoing_.Push(now_, {{}, to, {datagram.begin(), datagram.end()}});
    SendDue(now_);
}

std::optional<std::size_t> Link::Receive(Address& from, std::span<std::uint8_t> buffer)
{
    if (incoming_.IsTransparent())
        return socket_->Receive(from, buffer);
    for (; readsLeft_ > 0; --readsLeft_)
    {
        const auto size = socket_->Receive(from, buffer);
        if (!size)
            break;
        incoming_.Push(now_, {from, {}, {buffer.begin(), buffer.begin() + *size}});
    }
    const auto due = incoming_.PopDue(now_);
    if (!due)
        return std::nullopt;
    from = due->from;
    return due->CopyTo(buffer);
}
}
