#include <lantern/core/detail/DecodePercents.h>

#include <charconv>

namespace lantern::detail
{
std::string DecodePercents(std::string_view text)
{
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at)
    {
        unsigned char byte = 0;
        const char* digits = text.data() + at + 1;
        const bool isEscape = text[at] == '%' && at + 2 < text.size() &&
                              std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 && byte != 0;
        plain += isEscape ? static_cast<char>(byte) : text[at];
        at += isEscape ? 2 : 0;
    }
    return plain;
}
}
