#pragma once

#include <lantern/object/Type.h>

#include <algorithm>
#include <cstring>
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

/// The least and the greatest.
inline std::pair<std::int64_t, std::int64_t> GetIntegerRange(const Type& type)
{
    const int bits = std::min(static_cast<int>(type.size) * 8 - (type.isSigned ? 1 : 0), 63);
    const auto max = static_cast<std::int64_t>((std::uint64_t{1} << bits) - 1);
    return {type.isSigned ? -max - 1 : 0, max};
}
}
