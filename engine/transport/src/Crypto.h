#pragma once

#include "src/Wire.h"

#include <initializer_list>

/// The primitives, all from libsodium.
namespace lantern::net::transport
{
inline constexpr std::size_t TagSize = 16;

/// A key that is wiped when it goes.
struct TRANSPORT_API Secret
{
    [[nodiscard]] static Secret Generate();
    Secret() = default;
    Secret(const Secret&) = default;
    Secret& operator=(const Secret&) = default;
    ~Secret();

    Key bytes{};
};

/// X25519.
[[nodiscard]] Key DerivePublicKey(const Secret& secret);
/// Nothing for a key of small order, which would make the result guessable.
[[nodiscard]] std::optional<Secret> Agree(const Secret& own, const Key& other);

[[nodiscard]] Key Sha256(std::initializer_list<Bytes> parts);
[[nodiscard]] Secret Hmac(const Secret& key, std::initializer_list<Bytes> parts);
/// BLAKE2b, for what strangers can make a server compute.
[[nodiscard]] TRANSPORT_API Digest HashQuickly(Bytes bytes, Bytes key = {});
/// For the last field of a handshake datagram. It proves nothing of the sender but having seen the Hello, and cheaply
/// keeps a damaged or guessed datagram from taking the real one's turn.
template <class T>
[[nodiscard]] Digest MakeChecksum(const T& datagram, const Key& clientEphemeral)
{
    return HashQuickly(AsBytes(datagram).first(offsetof(T, checksum)), clientEphemeral);
}
[[nodiscard]] bool EqualInConstantTime(Bytes first, Bytes second);

/// ChaCha20-Poly1305. The result is TagSize longer than the plain text.
void Encrypt(const Secret& key, std::uint64_t nonce, Bytes associated, Bytes plain, std::uint8_t* sealed);
[[nodiscard]] bool Decrypt(const Secret& key, std::uint64_t nonce, Bytes associated, Bytes sealed, std::uint8_t* plain);

[[nodiscard]] std::string ToHex(const Key& key);
[[nodiscard]] bool FromHex(std::string_view hex, Key& key);
}
