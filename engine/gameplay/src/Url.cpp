#include <lantern/core/Text.h>
#include <lantern/core/detail/DecodePercents.h>
#include <lantern/gameplay/Url.h>

#include <algorithm>
#include <ranges>

namespace lantern
{
namespace
{
bool IsIpv4Address(std::string_view text)
{
    const std::vector<std::string_view> parts = Split(text, '.');
    return parts.size() == 4 && std::ranges::all_of(parts, [](std::string_view part) {
               return part.find_first_not_of("0123456789") == std::string_view::npos &&
                      ParseInteger(part).value_or(256) < 256;
           });
}

std::string Escape(std::string_view text)
{
    std::string escaped;
    for (const char letter : text)
    {
        const auto byte = static_cast<unsigned char>(letter);
        const bool isSpecial = (byte != 0 && byte <= ' ') || std::string_view("%?#=").contains(letter);
        escaped += isSpecial ? Format("%{:02X}", byte) : std::string(1, letter);
    }
    return escaped;
}

Result<> ReadAddress(std::string_view address, Url& url)
{
    const std::string_view authority = address.substr(0, address.find('/'));
    const std::size_t colon = authority.rfind(':');
    const bool hasPort = colon != std::string_view::npos && !authority.ends_with(']');
    const std::string_view host = hasPort ? authority.substr(0, colon) : authority;
    if (!hasPort && !IsIpv4Address(host) && !EqualsIgnoringCase(host, "localhost") && !host.starts_with('['))
    {
        url.map = address;
        return {};
    }
    if (host.empty())
        return BadInput("there is a port but no host");
    if (hasPort)
    {
        const std::optional<std::int64_t> port = ParseInteger(authority.substr(colon + 1));
        if (!port || *port < 1 || *port > UINT16_MAX)
            return BadInput("the port must be from 1 to 65535, not '{}'", authority.substr(colon + 1));
        url.port = static_cast<std::uint16_t>(*port);
    }
    url.host = host;
    url.map = address.substr(authority.size());
    return {};
}
}

Result<Url> Url::Parse(std::string_view text)
{
    if (text.size() > MaxLength)
        return BadInput("the URL is longer than the limit of {} bytes", MaxLength);
    text = Trim(text);
    Url url;
    const std::size_t hash = text.find('#');
    if (hash != std::string_view::npos)
        url.startTag = detail::DecodePercents(text.substr(hash + 1));
    const std::vector<std::string_view> parts = Split(text.substr(0, hash), '?');
    if (const Result<> read = ReadAddress(Trim(parts[0]), url); !read)
        return InContext(Format("the URL '{}'", parts[0]), read.error());
    for (const std::string_view option : std::span(parts).subspan(1))
    {
        const std::size_t equals = option.find('=');
        if (equals == 0)
            return BadInput("the URL '{}': an option has a value but no key", parts[0]);
        if (!option.empty())
            url.options.emplace_back(
                detail::DecodePercents(option.substr(0, equals)),
                equals == std::string_view::npos ? "" : detail::DecodePercents(option.substr(equals + 1)));
    }
    return url;
}

std::string Url::ToText() const
{
    std::string text = (host.empty() ? "" : Format("{}:{}", host, port)) + map;
    for (const auto& [key, value] : options)
        text += Format("?{}{}{}", Escape(key), value.empty() ? "" : "=", Escape(value));
    return startTag.empty() ? text : Format("{}#{}", text, Escape(startTag));
}

std::optional<std::string> Url::FindOption(std::string_view key) const
{
    for (const auto& [given, value] : options | std::views::reverse)
        if (EqualsIgnoringCase(given, key))
            return value;
    return std::nullopt;
}

bool Url::IsOptionOn(std::string_view key) const
{
    const std::optional<std::string> value = FindOption(key);
    return value && ParseBool(*value).value_or(true);
}

Result<int> Url::GetIntegerOption(std::string_view key, int fallback, int min, int max) const
{
    const std::optional<std::string> text = FindOption(key);
    if (!text)
        return fallback;
    const std::optional<std::int64_t> value = ParseInteger(*text);
    if (!value || *value < min || *value > max)
        return BadInput("the URL's {} must be a whole number from {} to {}, not '{}'", key, min, max, *text);
    return static_cast<int>(*value);
}
}
