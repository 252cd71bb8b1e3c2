#include "src/Cipher.h"

#include <lantern/core/Check.h>

namespace lantern::net::transport
{
Bytes Sealer::Seal(Bytes payload, DatagramBuffer& buffer)
{
    LN_VERIFY(payload.size() <= MaxPayloadSize, "a datagram holds {} bytes, not {}", MaxPayloadSize, payload.size());
    const auto header = static_cast<std::uint32_t>(next_ << 1U | 1U);
    std::memcpy(buffer.data(), &header, SealedHeaderSize);
    Encrypt(key_, next_++, AsBytes(header), payload, &buffer[SealedHeaderSize]);
    return Bytes(buffer).first(SealedHeaderSize + payload.size() + TagSize);
}

std::optional<Bytes> Opener::Open(Bytes datagram, DatagramBuffer& buffer)
{
    if (datagram.size() < SealedHeaderSize + TagSize || datagram.size() > MaxDatagramSize)
        return std::nullopt;
    // Of the numbers with these low bits, it is the one nearest to what is expected.
    const std::uint32_t header = *ReadStart<std::uint32_t>(datagram);
    const std::int64_t ahead = static_cast<std::int32_t>((header & ~1U) - static_cast<std::uint32_t>(next_ << 1U)) / 2;
    const std::uint64_t number = next_ + ahead;
    if (ahead < 0 &&
        (std::cmp_greater(-ahead, std::min<std::uint64_t>(next_, WindowSize)) || seen_[number % WindowSize]))
        return std::nullopt;
    if (!Decrypt(key_, number, datagram.first(SealedHeaderSize), datagram.subspan(SealedHeaderSize), buffer.data()))
        return std::nullopt;

    if (std::cmp_greater_equal(ahead, WindowSize))
    {
        seen_.reset();
        next_ = number;
    }
    for (; next_ <= number; ++next_)
        seen_[next_ % WindowSize] = false;
    seen_[number % WindowSize] = true;
    return Bytes(buffer).first(datagram.size() - SealedHeaderSize - TagSize);
}
}
