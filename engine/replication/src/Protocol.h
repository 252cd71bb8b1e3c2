#pragma once

#include <lantern/replication/detail/Channel.h>

/// Each message starts with its kind and its epoch. docs/replication.md describes the rest.
namespace lantern::net
{
enum class Message : std::uint8_t
{
    Batch = FirstReplicationMessage, ///< To a client, reliably: a frame, a time, and orders.
    State,                           ///< To a client, unreliably: changed fields and movement.
    Calls,                           ///< To a client, unreliably.
    Call,                            ///< To the server, either way.
    Acknowledge,                     ///< To the server, unreliably.
    LevelReady,                      ///< To the server, reliably.
};

/// What a Batch holds.
enum class Order : std::uint8_t
{
    Describe, ///< All of an actor, which is made if need be.
    Fields,
    Call,
    Forget, ///< It is no longer relevant.
    End,
    EndPlaced,
    LoadLevel,
    UnloadLevel,
};

enum DescribeFlags : std::uint8_t
{
    IsOwned = 1U << 0U,
    IsPlaced = 1U << 1U,
    HasPlace = 1U << 2U,
    ReplicatesMovement = 1U << 3U,
    IsHanging = 1U << 4U, ///< Its place is relative to a parent.
};

/// A Batch is cut after the order that takes it past this.
inline constexpr std::size_t BatchSize = std::size_t{256} << 10U;
inline constexpr std::size_t MaxValueSize = std::size_t{60} << 10U;
/// Of all of an actor's values, so that its description fits in a message.
inline constexpr std::size_t MaxActorSize = std::size_t{512} << 10U;
/// A record that is larger goes reliably.
inline constexpr std::size_t MaxUnreliableRecord = 1000;

inline void BeginMessage(Writer& writer, Message kind, std::uint32_t epoch)
{
    writer.bytes.clear();
    writer.Fixed(kind);
    writer.Number(epoch);
}

[[nodiscard]] constexpr std::uint64_t HashText(std::string_view text, std::uint64_t hash = 0xCBF29CE484222325)
{
    for (const char letter : text)
        hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x100000001B3;
    return hash;
}
}
