#pragma once

#include <lantern/core/Result.h>

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace lantern::net
{
/// IPv4.
struct TRANSPORT_API Address
{
    /// Takes dotted numbers, or a name, on which it may block. Any thread.
    [[nodiscard]] static Result<Address> Resolve(std::string_view host, std::uint16_t port);
    [[nodiscard]] static Address Loopback(std::uint16_t port) { return {0x7F000001, port}; }
    /// Everyone on the local network.
    [[nodiscard]] static Address Broadcast(std::uint16_t port) { return {0xFFFFFFFF, port}; }
    /// "127.0.0.1:7777"
    [[nodiscard]] std::string ToText() const;
    auto operator<=>(const Address&) const = default;

    std::uint32_t ip = 0; ///< In host order; 0 is every interface.
    std::uint16_t port = 0;
};
}
