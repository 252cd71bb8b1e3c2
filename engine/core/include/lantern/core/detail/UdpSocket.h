#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace lantern::os
{
/// IPv4, in host order.
struct Endpoint
{
    std::uint32_t ip = 0;
    std::uint16_t port = 0;
};

/// Blocks while a name is looked up.
[[nodiscard]] CORE_API Result<std::uint32_t> ResolveHost(const std::string& host);

/// Never blocks.
class CORE_API UdpSocket
{
public:
    /// The error gives the cause alone.
    [[nodiscard]] static Result<std::unique_ptr<UdpSocket>> Open(Endpoint bind);
    explicit UdpSocket(int descriptor);
    ~UdpSocket();
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;

    /// What the system will not take is lost, as it may be anywhere on the way.
    void Send(Endpoint to, std::span<const std::uint8_t> datagram) const;
    /// A datagram is cut to the buffer's size.
    [[nodiscard]] std::optional<std::size_t> Receive(Endpoint& from, std::span<std::uint8_t> buffer) const;
    [[nodiscard]] Endpoint GetEndpoint() const;

private:
    int descriptor_;
};

/// Sleeps that long, or until a datagram waits at any UdpSocket of the process, or this thread takes a signal.
CORE_API void WaitForDatagram(double seconds);
}
