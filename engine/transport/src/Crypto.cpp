#include "src/Crypto.h"

#include <lantern/core/Check.h>

#include <sodium.h>

namespace lantern::net::transport
{
namespace
{
// Every use starts from a generated or a loaded key, so those two call it.
void StartSodium()
{
    static const bool started = sodium_init() >= 0;
    LN_VERIFY(started, "libsodium could not start");
}

std::array<std::uint8_t, 12> ExpandNonce(std::uint64_t nonce)
{
    std::array<std::uint8_t, 12> bytes{};
    std::memcpy(bytes.data() + 4, &nonce, sizeof nonce);
    return bytes;
}
}

Secret Secret::Generate()
{
    StartSodium();
    Secret secret;
    randombytes_buf(secret.bytes.data(), secret.bytes.size());
    return secret;
}

Secret::~Secret()
{
    sodium_memzero(bytes.data(), bytes.size());
}

Key DerivePublicKey(const Secret& secret)
{
    StartSodium();
    Key key;
    crypto_scalarmult_base(key.data(), secret.bytes.data());
    return key;
}

std::optional<Secret> Agree(const Secret& own, const Key& other)
{
    // X25519 has several spellings of one key. Allowing only one keeps a key to one identity.
    const auto isFull = [](std::uint8_t byte) { return byte == 0xFF; };
    if (other[31] > 0x7F || (other[31] == 0x7F && other[0] >= 0xED && std::all_of(&other[1], &other[31], isFull)))
        return std::nullopt;
    Secret shared;
    if (crypto_scalarmult(shared.bytes.data(), own.bytes.data(), other.data()) != 0)
        return std::nullopt;
    return shared;
}

Key Sha256(std::initializer_list<Bytes> parts)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    for (const Bytes part : parts)
        crypto_hash_sha256_update(&state, part.data(), part.size());
    Key hash;
    crypto_hash_sha256_final(&state, hash.data());
    return hash;
}

Secret Hmac(const Secret& key, std::initializer_list<Bytes> parts)
{
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, key.bytes.data(), key.bytes.size());
    for (const Bytes part : parts)
        crypto_auth_hmacsha256_update(&state, part.data(), part.size());
    Secret result;
    crypto_auth_hmacsha256_final(&state, result.bytes.data());
    return result;
}

Digest HashQuickly(Bytes bytes, Bytes key)
{
    Digest digest;
    crypto_generichash(digest.data(), digest.size(), bytes.data(), bytes.size(), key.data(), key.size());
    return digest;
}

bool EqualInConstantTime(Bytes first, Bytes second)
{
    return first.size() == second.size() && sodium_memcmp(first.data(), second.data(), first.size()) == 0;
}

void Encrypt(const Secret& key, std::uint64_t nonce, Bytes associated, Bytes plain, std::uint8_t* sealed)
{
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, nullptr, plain.data(), plain.size(), associated.data(),
                                              associated.size(), nullptr, ExpandNonce(nonce).data(), key.bytes.data());
}

bool Decrypt(const Secret& key, std::uint64_t nonce, Bytes associated, Bytes sealed, std::uint8_t* plain)
{
    return crypto_aead_chacha20poly1305_ietf_decrypt(plain, nullptr, nullptr, sealed.data(), sealed.size(),
                                                     associated.data(), associated.size(), ExpandNonce(nonce).data(),
                                                     key.bytes.data()) == 0;
}

std::string ToHex(const Key& key)
{
    std::string hex(key.size() * 2, '\0');
    sodium_bin2hex(hex.data(), hex.size() + 1, key.data(), key.size());
    return hex;
}

bool FromHex(std::string_view hex, Key& key)
{
    return hex.size() == key.size() * 2 &&
           sodium_hex2bin(key.data(), key.size(), hex.data(), hex.size(), nullptr, nullptr, nullptr) == 0;
}
}
