#pragma once

#include "src/Crypto.h"

#include <lantern/transport/detail/Identity.h>

namespace lantern::net::transport
{
/// What a finished handshake gives one side.
struct SessionKeys
{
    Secret sending;
    Secret receiving;
    Secret binding; ///< The same on both sides, for proofs that hold on this connection only.
    PublicKey peer;
};

/// One side of Noise_XX_25519_ChaChaPoly_SHA256, with empty payloads:
///     -> e
///     <- e, ee, s, es
///     -> s, se
/// A step that fails changes nothing, so a forged datagram cannot spoil the real one after it.
class TRANSPORT_API Noise
{
public:
    /// Both sides start after the first message, which is the client's ephemeral key.
    [[nodiscard]] static Noise StartClient(const Identity& identity);
    [[nodiscard]] static Noise StartServer(const Identity& identity, const Key& clientEphemeral);
    [[nodiscard]] const Key& GetEphemeral() const { return ephemeral_; }

    [[nodiscard]] std::optional<SealedIdentity> WriteReply();
    /// Reads the reply and writes the last message.
    [[nodiscard]] std::optional<SessionKeys> AnswerReply(const Reply& reply, SealedIdentity& finish) const;
    [[nodiscard]] std::optional<SessionKeys> ReadFinish(const SealedIdentity& finish) const;

private:
    explicit Noise(Identity identity);
    void Begin(const Key& clientEphemeral);
    void MixHash(Bytes bytes);
    [[nodiscard]] bool MixAgreement(const Secret& own, const Key& other);
    void EncryptAndHash(Bytes plain, std::uint8_t* sealed);
    [[nodiscard]] bool DecryptAndHash(Bytes sealed, std::uint8_t* plain);
    [[nodiscard]] bool WriteIdentity(SealedIdentity& sealed);
    [[nodiscard]] bool ReadIdentity(const SealedIdentity& sealed);
    [[nodiscard]] SessionKeys SplitKeys(bool isClient) const;

    Identity identity_;
    Secret ephemeralSecret_ = Secret::Generate();
    Key ephemeral_ = DerivePublicKey(ephemeralSecret_);
    Key peerEphemeral_{};
    PublicKey peer_;
    Key hash_{};
    Secret chain_;
    Secret key_;
    std::uint64_t nonce_ = 0;
};
}
