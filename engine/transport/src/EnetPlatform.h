#pragma once

#include "src/Wire.h"

namespace lantern::net::transport
{
/// Stands for a socket in every ENetHost, and shows that ENet does call our functions.
inline constexpr int EnetStandInSocket = -7777;

/// While it lives, it is ENet's clock and socket on this thread.
struct EnetScope
{
    EnetScope(std::uint32_t time, Bytes datagram, Buffer& frames);
    ~EnetScope();
    EnetScope(const EnetScope&) = delete;
    EnetScope& operator=(const EnetScope&) = delete;

    std::uint32_t milliseconds;
    Bytes input;
    Buffer& output; ///< Gets a frame for each of ENet's datagrams.
};
}
