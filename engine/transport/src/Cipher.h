#pragma once

#include "src/Crypto.h"

#include <bitset>

namespace lantern::net::transport
{
/// The low 31 bits of the datagram's number, above the bit that marks it as sealed.
inline constexpr std::size_t SealedHeaderSize = 4;
inline constexpr std::size_t MaxPayloadSize = MaxDatagramSize - SealedHeaderSize - TagSize;
using DatagramBuffer = std::array<std::uint8_t, MaxDatagramSize>;

/// Numbers and encrypts the datagrams of one direction.
class TRANSPORT_API Sealer
{
public:
    explicit Sealer(const Secret& key, std::uint64_t firstNumber = 0) : key_(key), next_(firstNumber) {}
    /// The result lies in `buffer`.
    [[nodiscard]] Bytes Seal(Bytes payload, DatagramBuffer& buffer);

private:
    Secret key_;
    std::uint64_t next_;
};

/// Opens each of a Sealer's datagrams at most once.
class TRANSPORT_API Opener
{
public:
    /// A datagram that this many later ones have overtaken counts as lost.
    static constexpr std::size_t WindowSize = 8192;

    explicit Opener(const Secret& key) : key_(key) {}
    /// The result lies in `buffer`. Nothing, and no change, for one that is forged or replayed.
    [[nodiscard]] std::optional<Bytes> Open(Bytes datagram, DatagramBuffer& buffer);

private:
    Secret key_;
    std::uint64_t next_ = 0;
    std::bitset<WindowSize> seen_;
};
}
