#pragma once

#include <lantern/object/Type.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <optional>
#include <utility>

/// For values whose Type is an Integer or an Enum.
namespace lantern
{
inline std::int64_t LoadInteger(const Type& type, const void* value)
{
    std::uint64_t bits = 0;
    std::memcpy(&bits, value, type.size);
    const std::size_t spare = 64 - type.size * 8;
    return type.isSigned ? static_cast<std::int64_t>(bits << spare) >> spare : static_cast<std::int64_t>(bits);
}

/// The upper half of a 64-bit unsigned type lies beyond GetIntegerRange and Json's integers, and is stored as text.
inline bool IsUpperHalf(const Type& type, std::int64_t loaded)
{
    return !type.isSigned && type.size == 8 && loaded < 0;
}

/// Empty unless the text is a number in that half.
inline std::optional<std::uint64_t> ParseUpperHalf(const Type& type, std::string_view text)
{
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end() || !IsUpperHalf(type, static_cast<std::int64_t>(number)))
        return std::nullopt;
    return number;
}

/// The least and the greatest.
inline std::pair<std::int64_t, std::int64_t> GetIntegerRange(const Type& type)
{
    const int bits = std::min(static_cast<int>(type.size) * 8 - (type.isSigned ? 1 : 0), 63);
    const auto max = static_cast<std::int64_t>((std::uint64_t{1} << bits) - 1);
    return {type.isSigned ? -max - 1 : 0, max};
}
}
