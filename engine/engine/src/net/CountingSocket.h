#pragma once

#include <lantern/engine/Matches.h>
#include <lantern/transport/Network.h>

namespace lantern
{
/// Counts all that passes, handshakes and strangers' datagrams included.
class CountingSocket final : public net::Socket
{
public:
    explicit CountingSocket(std::unique_ptr<net::Socket> socket) : socket_(std::move(socket)) {}

    void Send(const net::Address& to, net::Bytes datagram) override
    {
        sent = {sent.bytes + datagram.size(), sent.packets + 1};
        socket_->Send(to, datagram);
    }

    std::optional<std::size_t> Receive(net::Address& from, std::span<std::uint8_t> buffer) override
    {
        const std::optional<std::size_t> size = socket_->Receive(from, buffer);
        if (size)
            received = {received.bytes + *size, received.packets + 1};
        return size;
    }

    [[nodiscard]] net::Address GetAddress() const override { return socket_->GetAddress(); }

    MatchStatus::Traffic sent;
    MatchStatus::Traffic received;

private:
    std::unique_ptr<net::Socket> socket_;
};
}
