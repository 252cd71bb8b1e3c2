#pragma once

#include <lantern/core/Random.h>
#include <lantern/transport/Network.h>

#include <map>
#include <vector>

namespace lantern::net::transport
{
struct Datagram
{
    Address from;
    Address to;
    std::vector<std::uint8_t> bytes;

    std::size_t CopyTo(std::span<std::uint8_t> buffer) const;
};

/// One direction of a simulated link.
class DelayLine
{
public:
    /// Like a router's queue, it drops what would exceed this.
    static constexpr std::size_t MaxHeld = 1 << 16;

    explicit DelayLine(std::uint64_t seed) : random_(seed) {}

    void SetConditions(const LinkConditions& conditions);
    /// Whether a datagram may as well go round it.
    [[nodiscard]] bool IsTransparent() const { return isPerfect_ && held_.empty(); }
    void Push(double now, Datagram datagram);
    [[nodiscard]] std::optional<Datagram> PopDue(double now);

private:
    Random random_;
    LinkConditions conditions_;
    bool isPerfect_ = true;
    std::multimap<double, Datagram> held_;
};
}
