#pragma once

#include <bit>
#include <string>
#include <string_view>

namespace lantern::ui
{
/// Reads the character at `at` and moves past it. A byte that is not UTF-8 reads as the replacement character.
[[nodiscard]] inline char32_t ReadCharacter(std::string_view text, std::size_t& at)
{
    constexpr char32_t Replacement = 0xFFFD;
    const auto lead = static_cast<unsigned char>(text[at++]);
    const int length = std::countl_one(lead);
    if (length == 0)
        return lead;
    if (length == 1 || length > 4)
        return Replacement;
    char32_t character = lead & (0x7FU >> length);
    for (int index = 1; index < length; ++index)
    {
        if (at == text.size() || (static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80)
            return Replacement;
        character = character << 6U | (static_cast<unsigned char>(text[at++]) & 0x3FU);
    }
    return character > 0x10FFFF || (character >= 0xD800 && character <= 0xDFFF) ? Replacement : character;
}

[[nodiscard]] inline std::u32string DecodeUtf8(std::string_view text)
{
    std::u32string characters;
    for (std::size_t at = 0; at < text.size();)
        characters += ReadCharacter(text, at);
    return characters;
}

[[nodiscard]] inline std::string EncodeUtf8(std::u32string_view characters)
{
    std::string text;
    for (const char32_t character : characters)
    {
        const int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
        text += static_cast<char>(following == 0 ? character : 0xFF80U >> following | character >> (6 * following));
        for (int index = following - 1; index >= 0; --index)
            text += static_cast<char>(0x80U | (character >> (6 * index) & 0x3FU));
    }
    return text;
}
}
