#pragma once

#include <lantern/core/Check.h>
#include <lantern/core/Result.h>

#include <xxhash.h>

namespace lantern::fuzz
{
inline constexpr std::size_t CookedHeaderSize = 24;

/// A file of the same format as `example`. The input is what follows the header, which no mutation would get past.
inline std::string SealCooked(std::string_view example, std::string_view input)
{
    const std::uint64_t seal[] = {input.size(), XXH3_64bits(input.data(), input.size())};
    return std::string(example.substr(0, CookedHeaderSize - sizeof(seal)))
        .append(reinterpret_cast<const char*>(seal), sizeof(seal))
        .append(input);
}

/// For a sealed file that was read under the name "Fuzzed".
inline void CheckCookedRefusal(const Error& error)
{
    LN_VERIFY(error.message.starts_with("Fuzzed: ") && !error.message.contains("checksum"), "{}", error.message);
}
}
