#pragma once

#include <lantern/transport/Network.h>

#include <array>
#include <bit>
#include <cstring>
#include <type_traits>
#include <vector>

/// What goes over the wire. docs/transport.md describes it.
/// The module's private names have a namespace of their own, since one executable may hold every module.
namespace lantern::net::transport
{
static_assert(std::endian::native == std::endian::little, "numbers are sent as they lie in memory");

inline constexpr std::uint16_t ProtocolVersion = 1;
inline constexpr std::size_t MaxDatagramSize = 1200;
inline constexpr std::size_t IpAndUdpSize = 28;
inline constexpr int MaxDatagramsPerReceive = 8192;

using Key = std::array<std::uint8_t, 32>;
using Digest = std::array<std::uint8_t, 16>;
using Buffer = std::vector<std::uint8_t>;

/// The first four bytes of a handshake datagram. A sealed datagram has the lowest bit set instead.
using Label = std::array<std::uint8_t, 4>;
inline constexpr Label HelloLabel{2, 'L', 'T', 'N'};
inline constexpr Label WrongVersionLabel{4, 'L', 'T', 'N'};
inline constexpr Label ChallengeLabel{6, 'L', 'T', 'N'};
inline constexpr Label ReplyLabel{8, 'L', 'T', 'N'};
inline constexpr Label FinishLabel{10, 'L', 'T', 'N'};

[[nodiscard]] inline bool IsSealed(Bytes datagram)
{
    return !datagram.empty() && (datagram[0] & 1U) != 0;
}

/// A static key under encryption, and the tag of an empty payload.
using SealedIdentity = std::array<std::uint8_t, 32 + 16 + 16>;

/// Every version's Hello must start like this, and every version must answer a mismatch with WrongVersion.
struct HelloStart
{
    Label label = HelloLabel;
    std::uint16_t version = ProtocolVersion;
};

struct WrongVersion
{
    Label label = WrongVersionLabel;
    Digest helloDigest{}; ///< Only someone who saw that Hello, unaltered, can answer it.
    std::uint16_t version = ProtocolVersion;
};

struct Hello
{
    HelloStart start;
    Key ephemeral{};
    Digest cookie{}; ///< Zeros at first, which pad it beyond the size of either answer.
};

struct Challenge
{
    Label label = ChallengeLabel;
    Digest cookie{};
    Digest checksum{};
};
static_assert(sizeof(Challenge) < sizeof(Hello) && sizeof(WrongVersion) < sizeof(Hello));

struct Reply
{
    Label label = ReplyLabel;
    Key ephemeral{};
    SealedIdentity identity{};
    Digest checksum{};
};

struct Finish
{
    Label label = FinishLabel;
    Key ephemeral{}; ///< The client's again, to name the handshake.
    SealedIdentity identity{};
    Digest checksum{};
};

/// A sealed datagram holds frames. Each starts with 16 bits: its kind above its size.
enum class FrameKind : std::uint8_t
{
    Unreliable,
    Enet,
    Close, ///< CloseHeader, then text.
    Closed,
};
inline constexpr std::size_t FrameHeaderSize = 2;
inline constexpr unsigned FrameSizeBits = 12;
inline constexpr std::size_t MaxCloseText = 512;

struct [[gnu::packed]] CloseHeader
{
    std::uint8_t cause = 0;
    std::uint8_t code = 0;
    std::uint64_t messageCount = 0; ///< How many reliable messages come before the end.
};

template <class T>
[[nodiscard]] Bytes AsBytes(const T& value)
{
    static_assert(std::has_unique_object_representations_v<T>, "padding would be sent");
    return {reinterpret_cast<const std::uint8_t*>(&value), sizeof value};
}

[[nodiscard]] inline Bytes TextBytes(std::string_view text)
{
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Nothing if there are too few bytes.
template <class T>
[[nodiscard]] std::optional<T> ReadStart(Bytes bytes)
{
    if (bytes.size() < sizeof(T))
        return std::nullopt;
    T value;
    std::memcpy(&value, bytes.data(), sizeof value);
    return value;
}

/// Nothing unless the datagram has T's size and label.
template <class T>
[[nodiscard]] std::optional<T> ReadHandshake(Bytes datagram)
{
    if (datagram.size() != sizeof(T) || ReadStart<Label>(datagram) != ReadStart<Label>(AsBytes(T{})))
        return std::nullopt;
    return ReadStart<T>(datagram);
}

inline void Append(Buffer& buffer, Bytes bytes)
{
    buffer.insert(buffer.end(), bytes.begin(), bytes.end());
}

inline void AppendFrame(Buffer& frames, FrameKind kind, Bytes content)
{
    Append(frames, AsBytes(static_cast<std::uint16_t>(static_cast<unsigned>(kind) << FrameSizeBits | content.size())));
    Append(frames, content);
}

struct Frame
{
    FrameKind kind;
    Bytes content;
};

/// Takes the first frame off. Nothing if it is cut short.
[[nodiscard]] inline std::optional<Frame> TakeFrame(Bytes& frames)
{
    const auto header = ReadStart<std::uint16_t>(frames);
    const std::size_t size = header.value_or(0) & ((1U << FrameSizeBits) - 1);
    if (frames.size() < FrameHeaderSize + size)
        return std::nullopt;
    const Frame frame{static_cast<FrameKind>(*header >> FrameSizeBits), frames.subspan(FrameHeaderSize, size)};
    frames = frames.subspan(FrameHeaderSize + size);
    return frame;
}
}
