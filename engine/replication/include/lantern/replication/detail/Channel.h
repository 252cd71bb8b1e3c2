#pragma once

#include <lantern/replication/detail/Wire.h>

namespace lantern::net
{
/// An actor's number within one world. None is 0, and none is used twice.
using NetId = std::uint32_t;

/// A message whose first byte is below this is not replication's.
inline constexpr std::uint8_t FirstReplicationMessage = 0x40;
/// The most that a channel must carry in one message.
inline constexpr std::size_t MaxPacketSize = 1150;
inline constexpr std::size_t MaxMessageToServer = std::size_t{64} << 10U;
inline constexpr std::size_t MaxMessageToClient = std::size_t{1} << 20U;

/// One connection, as replication sees it. Neither way to send may call back into replication.
class Channel
{
public:
    virtual ~Channel() = default;
    /// Once and in order.
    virtual void SendReliable(Bytes message) = 0;
    /// At most once, and in any order.
    virtual void SendUnreliable(Bytes message) = 0;
    [[nodiscard]] virtual double GetRoundTripSeconds() const = 0;
    /// Of reliable messages that have not been acknowledged.
    [[nodiscard]] virtual std::size_t GetQueuedBytes() const = 0;
};
}
