#pragma once

#include "src/DelayLine.h"

namespace lantern::net::transport
{
/// A host's socket, behind whatever conditions it simulates.
class Link final : public Socket
{
public:
    explicit Link(std::unique_ptr<Socket> socket) : socket_(std::move(socket)) {}
    /// What is still being delayed leaves at once.
    ~Link() override;

    void Simulate(const LinkConditions& conditions);
    void SetTime(double now);
    void Send(const Address& to, Bytes datagram) override;
    std::optional<std::size_t> Receive(Address& from, std::span<std::uint8_t> buffer) override;
    Address GetAddress() const override { return socket_->GetAddress(); }

private:
    void SendDue(double now);

    std::unique_ptr<Socket> socket_;
    DelayLine outgoing_{1};
    DelayLine incoming_{2};
    double now_ = 0;
    int readsLeft_ = 0;
};
}
