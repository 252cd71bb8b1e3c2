#include <lantern/core/Text.h>

#include <bit>

namespace lantern
{
namespace
{
// Its length is 0 if the bytes are no character.
std::pair<char32_t, std::size_t> PeekCharacter(std::string_view text)
{
    const auto first = static_cast<std::uint8_t>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    if (length == 0)
        return {first, 1};
    if (length == 1 || length > 4 || length > text.size())
        return {};
    char32_t code = first & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1))
    {
        if ((static_cast<std::uint8_t>(next) & 0xC0U) != 0x80)
            return {};
        code = (code << 6U) | (static_cast<std::uint8_t>(next) & 0x3FU);
    }
    constexpr char32_t Least[] = {0, 0, 0x80, 0x800, 0x10000};
    const bool isValid = code >= Least[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return {code, isValid ? length : 0};
}

bool SteersText(char32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}
}

std::string ToPlainLine(std::string_view text, std::size_t maxCharacters)
{
    std::string line;
    for (; !text.empty() && maxCharacters > 0; --maxCharacters)
    {
        const auto [code, length] = PeekCharacter(text);
        line += length == 0 || SteersText(code) ? std::string_view("\uFFFD") : text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return line;
}
}
