#pragma once

#include <lantern/transport/Address.h>

#include <memory>
#include <optional>
#include <span>

namespace lantern::net
{
using Bytes = std::span<const std::uint8_t>;

/// Carries datagrams, and never blocks.
class TRANSPORT_API Socket
{
public:
    virtual ~Socket() = default;
    virtual void Send(const Address& to, Bytes datagram) = 0;
    /// The size of the next datagram, which is cut to fit the buffer; nothing if none waits.
    [[nodiscard]] virtual std::optional<std::size_t> Receive(Address& from, std::span<std::uint8_t> buffer) = 0;
    /// With the port that was chosen for 0.
    [[nodiscard]] virtual Address GetAddress() const = 0;
};

class TRANSPORT_API Network
{
public:
    virtual ~Network() = default;
    /// Fails if the port is in use.
    [[nodiscard]] virtual Result<std::unique_ptr<Socket>> Open(const Address& bind) = 0;
};

/// Any thread.
[[nodiscard]] TRANSPORT_API Network& GetUdpNetwork();

/// What happens to each datagram, one way.
struct LinkConditions
{
    double delaySeconds = 0;
    double jitterSeconds = 0; ///< Up to this much more delay, which reorders.
    double loss = 0;          ///< From 0 to 1.
    double duplication = 0;   ///< From 0 to 1.
};
}
