#pragma once

#include "src/Protocol.h"

#include <array>

namespace lantern::net
{
/// The bits of one packet, lowest first. Its user keeps it within MaxPacketSize.
class BitWriter
{
public:
    /// At most 32, and `value` has no higher ones.
    void Write(std::uint32_t value, unsigned count)
    {
        pending_ |= std::uint64_t{value} << (size_ % 32);
        std::memcpy(&words_[size_ / 32], &pending_, sizeof(pending_));
        pending_ >>= ((size_ % 32) + count) & 32U;
        size_ += count;
    }
    /// Small numbers take few bits.
    void WriteSized(std::uint32_t value)
    {
        const auto width = static_cast<unsigned>(std::bit_width(value));
        Write(width, 6);
        Write(value, width);
    }
    void Clear() { pending_ = size_ = 0; }

    [[nodiscard]] std::uint32_t CountBits() const { return size_; }
    [[nodiscard]] std::string_view GetBytes() const
    {
        return {reinterpret_cast<const char*>(words_.data()), (size_ + 7) / 8};
    }

private:
    std::array<std::uint32_t, MaxPacketSize / 4 + 16> words_{};
    std::uint64_t pending_ = 0;
    std::uint32_t size_ = 0;
};

/// Past the end it gives zeros, and is no longer valid.
class BitReader
{
public:
    explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] std::uint32_t Read(unsigned count)
    {
        isValid_ = isValid_ && count <= 32 && position_ + count <= bytes_.size() * 8;
        if (!isValid_ || count == 0)
            return 0;
        std::uint64_t word = 0;
        std::memcpy(&word, bytes_.data() + position_ / 8, std::min(sizeof(word), bytes_.size() - position_ / 8));
        word >>= position_ % 8;
        position_ += count;
        return static_cast<std::uint32_t>(word & ((std::uint64_t{1} << count) - 1));
    }
    [[nodiscard]] std::uint32_t ReadSized() { return Read(Read(6)); }
    [[nodiscard]] bool IsValid() const { return isValid_; }

private:
    std::string_view bytes_;
    std::size_t position_ = 0;
    bool isValid_ = true;
};
}
