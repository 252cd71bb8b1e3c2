#pragma once

#include <lantern/gameplay/OnlineSession.h>
#include <lantern/replication/detail/Wire.h>

#include <optional>

namespace lantern::net
{
/// A query is padded to this and no answer is longer, so that a forged sender gains nothing.
inline constexpr std::size_t LanQuerySize = 900;

[[nodiscard]] GAMEPLAY_API std::string WriteLanQuery(std::string_view game);
[[nodiscard]] GAMEPLAY_API std::string WriteLanAnswer(std::string_view game, const SessionListing& listing);
/// Nothing for what is malformed, or of another game. Its address is the sender's, whatever it claims.
[[nodiscard]] GAMEPLAY_API std::optional<SessionListing> ReadLanAnswer(std::string_view game, Bytes datagram,
                                                                       std::uint32_t senderIp);
}
