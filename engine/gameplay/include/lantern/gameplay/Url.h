#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lantern
{
/// Where to travel: `[host[:port]][/map][?key[=value]]...[#start-tag]`, or a bare map name with options.
/// A host is an IP address, `localhost`, or a name with a port.
struct GAMEPLAY_API Url
{
    static constexpr std::uint16_t DefaultPort = 7777;
    static constexpr std::size_t MaxLength = 2048;

    /// In options and the tag, %XX stands for a byte.
    [[nodiscard]] static Result<Url> Parse(std::string_view text);
    [[nodiscard]] std::string ToText() const;

    /// Keys ignore letter case, and the last one given counts. A key without a value gives empty text.
    [[nodiscard]] std::optional<std::string> FindOption(std::string_view key) const;
    /// Whether the key is there, with no value or one that is not false.
    [[nodiscard]] bool IsOptionOn(std::string_view key) const;
    /// `fallback` if the key is absent. A value out of range is bad input.
    [[nodiscard]] Result<int> GetIntegerOption(std::string_view key, int fallback, int min, int max) const;

    std::string host; ///< Empty for a map on this machine.
    std::uint16_t port = DefaultPort;
    std::string map; ///< A path, a bare name, or empty for the default map.
    std::vector<std::pair<std::string, std::string>> options;
    std::string startTag;
};
}
