#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace lantern::net
{
static_assert(std::endian::native == std::endian::little);

using Bytes = std::span<const std::uint8_t>;

[[nodiscard]] inline Bytes AsBytes(std::string_view text)
{
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Builds a message.
struct Writer
{
    template <class T>
        requires std::is_scalar_v<T>
    void Fixed(T value)
    {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
    }
    /// Seven bits to a byte.
    void Number(std::uint64_t value)
    {
        for (; value >= 0x80; value >>= 7U)
            bytes.push_back(static_cast<char>(value | 0x80U));
        bytes.push_back(static_cast<char>(value));
    }
    void Signed(std::int64_t value)
    {
        Number((static_cast<std::uint64_t>(value) << 1U) ^ static_cast<std::uint64_t>(value >> 63U));
    }
    /// With its length before it.
    void Block(std::string_view block)
    {
        Number(block.size());
        bytes.append(block);
    }

    std::string bytes;
};

/// Reads what a peer sent. After the first fault every read gives zero or nothing, so check once, at the end.
class REPLICATION_API Reader
{
public:
    explicit Reader(Bytes bytes) : left_(reinterpret_cast<const char*>(bytes.data()), bytes.size()) {}
    explicit Reader(std::string_view bytes) : left_(bytes) {}

    /// Not for a bool or an enum, whose value would go unchecked.
    template <class T>
        requires(std::is_arithmetic_v<T> && !std::same_as<T, bool>)
    [[nodiscard]] T Fixed()
    {
        T value{};
        if (const std::string_view taken = Take(sizeof(T)); !taken.empty())
            std::memcpy(&value, taken.data(), taken.size());
        return value;
    }
    /// One above `max` is a fault.
    [[nodiscard]] std::uint64_t Number(std::uint64_t max = UINT64_MAX);
    [[nodiscard]] std::uint32_t Number32() { return static_cast<std::uint32_t>(Number(UINT32_MAX)); }
    /// Of items that each take a byte or more.
    [[nodiscard]] std::size_t Count() { return Number(left_.size()); }
    [[nodiscard]] std::int64_t Signed();
    [[nodiscard]] std::string_view Block(std::size_t maxSize = SIZE_MAX) { return Take(Number(maxSize)); }
    [[nodiscard]] std::string_view Take(std::size_t size);
    [[nodiscard]] std::string_view TakeRest() { return Take(left_.size()); }

    void Fail()
    {
        isValid_ = false;
        left_ = {};
    }
    [[nodiscard]] bool IsValid() const { return isValid_; }
    [[nodiscard]] bool HasMore() const { return !left_.empty(); }
    /// Valid, and read to its end.
    [[nodiscard]] bool IsDone() const { return isValid_ && left_.empty(); }

private:
    std::string_view left_;
    bool isValid_ = true;
};
}
