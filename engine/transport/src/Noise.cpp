#include "src/Noise.h"

#include "src/IdentityKeys.h"

namespace lantern::net::transport
{
namespace
{
/// HKDF.
template <std::size_t Count>
std::array<Secret, Count> DeriveKeys(const Secret& chain, Bytes material)
{
    const Secret extracted = Hmac(chain, {material});
    std::array<Secret, Count> keys;
    Bytes previous;
    std::uint8_t number = 0;
    for (Secret& key : keys)
    {
        key = Hmac(extracted, {previous, AsBytes(++number)});
        previous = key.bytes;
    }
    return keys;
}
}

Noise::Noise(Identity identity) : identity_(std::move(identity)) {}

Noise Noise::StartClient(const Identity& identity)
{
    Noise noise(identity);
    noise.Begin(noise.ephemeral_);
    return noise;
}

Noise Noise::StartServer(const Identity& identity, const Key& clientEphemeral)
{
    Noise noise(identity);
    noise.peerEphemeral_ = clientEphemeral;
    noise.Begin(clientEphemeral);
    return noise;
}

void Noise::Begin(const Key& clientEphemeral)
{
    constexpr std::string_view ProtocolName = "Noise_XX_25519_ChaChaPoly_SHA256";
    static_assert(ProtocolName.size() == sizeof(Key));
    std::ranges::copy(ProtocolName, hash_.begin());
    chain_.bytes = hash_;
    MixHash(AsBytes(HelloStart{})); // The prologue.
    MixHash(clientEphemeral);
    MixHash({}); // The first payload.
}

std::optional<SealedIdentity> Noise::WriteReply()
{
    MixHash(ephemeral_);
    SealedIdentity sealed;
    if (!MixAgreement(ephemeralSecret_, peerEphemeral_) || !WriteIdentity(sealed))
        return std::nullopt;
    return sealed;
}

std::optional<SessionKeys> Noise::AnswerReply(const Reply& reply, SealedIdentity& finish) const
{
    Noise next = *this;
    next.peerEphemeral_ = reply.ephemeral;
    next.MixHash(reply.ephemeral);
    if (!next.MixAgreement(ephemeralSecret_, reply.ephemeral) || !next.ReadIdentity(reply.identity) ||
        !next.WriteIdentity(finish))
        return std::nullopt;
    return next.SplitKeys(true);
}

std::optional<SessionKeys> Noise::ReadFinish(const SealedIdentity& finish) const
{
    Noise next = *this;
    if (!next.ReadIdentity(finish))
        return std::nullopt;
    return next.SplitKeys(false);
}

void Noise::MixHash(Bytes bytes)
{
    hash_ = Sha256({hash_, bytes});
}

bool Noise::MixAgreement(const Secret& own, const Key& other)
{
    const auto shared = Agree(own, other);
    if (!shared)
        return false;
    const auto keys = DeriveKeys<2>(chain_, shared->bytes);
    chain_ = keys[0];
    key_ = keys[1];
    nonce_ = 0;
    return true;
}

void Noise::EncryptAndHash(Bytes plain, std::uint8_t* sealed)
{
    Encrypt(key_, nonce_++, hash_, plain, sealed);
    MixHash({sealed, plain.size() + TagSize});
}

bool Noise::DecryptAndHash(Bytes sealed, std::uint8_t* plain)
{
    if (!Decrypt(key_, nonce_++, hash_, sealed, plain))
        return false;
    MixHash(sealed);
    return true;
}

bool Noise::WriteIdentity(SealedIdentity& sealed)
{
    EncryptAndHash(identity_.GetPublicKey().bytes, sealed.data());
    if (!MixAgreement(identity_.keys_->secret, peerEphemeral_))
        return false;
    EncryptAndHash({}, &sealed[sizeof(Key) + TagSize]);
    return true;
}

bool Noise::ReadIdentity(const SealedIdentity& sealed)
{
    return DecryptAndHash(Bytes(sealed).first(sizeof(Key) + TagSize), peer_.bytes.data()) &&
           MixAgreement(ephemeralSecret_, peer_.bytes) && DecryptAndHash(Bytes(sealed).last(TagSize), nullptr);
}

SessionKeys Noise::SplitKeys(bool isClient) const
{
    const auto keys = DeriveKeys<3>(chain_, {});
    return {keys[isClient ? 0 : 1], keys[isClient ? 1 : 0], Hmac(keys[2], {hash_}), peer_};
}
}
