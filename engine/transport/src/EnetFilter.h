#pragma once

#include "src/Wire.h"

namespace lantern::net::transport
{
/// The most that ENet sends without cutting it into fragments.
inline constexpr std::size_t MaxChunkSize = 1150;
/// How far a sender may run ahead of its oldest unacknowledged chunk. These bound what a receiver must hold.
inline constexpr std::size_t MaxChunksAhead = 1024;
inline constexpr std::size_t MaxBytesAhead = 256 << 10;

/// Whether a datagram holds only what an honest peer's ENet sends: acknowledgements, pings and chunks. The rest of
/// ENet's protocol lets a peer allocate memory, leave holes in a message or change settings, so ENet never sees it.
[[nodiscard]] bool IsFitForEnet(Bytes datagram, std::uint16_t lastChunkDelivered);
}
