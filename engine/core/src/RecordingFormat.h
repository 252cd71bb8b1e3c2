#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

/// A recording is one line of text and then chunks, each a ChunkHead and its bytes. All is safe in a signal handler.
namespace lantern::recording
{
inline constexpr std::string_view Magic = "LanternReplay ";
inline constexpr std::string_view FirstLine = "LanternReplay 1\n";
inline constexpr std::size_t ChunkSize = 64 << 10;

enum class ChunkKind : std::uint32_t // NOLINT(performance-enum-size): it fills the head
{
    More,
    Last,
    LastBeforeCrash,
};

struct ChunkHead
{
    /// Each checksum starts from the one before it, so that chunks cannot be dropped or swapped.
    ChunkHead(ChunkKind chunkKind, std::string_view bytes, std::uint64_t previousChecksum)
        : kind(chunkKind), size(static_cast<std::uint32_t>(bytes.size())), checksum(previousChecksum)
    {
        const auto mix = [this](std::uint64_t value) { checksum = (checksum ^ value) * 0x100000001B3U; };
        mix(0xCBF29CE484222325U + static_cast<std::uint32_t>(kind));
        mix(size);
        for (const char byte : bytes)
            mix(static_cast<unsigned char>(byte));
    }
    ChunkHead() = default;
    bool operator==(const ChunkHead&) const = default;

    ChunkKind kind = ChunkKind::More;
    std::uint32_t size = 0;
    std::uint64_t checksum = 0;
};
static_assert(sizeof(ChunkHead) == 16);
}
