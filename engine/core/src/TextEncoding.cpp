#include <lantern/core/Text.h>

#include <algorithm>
#include <bit>

namespace lantern
{
namespace
{
void AppendUtf8(std::string& text, char32_t point)
{
    const int extraBytes = (point >= 0x80 ? 1 : 0) + (point >= 0x800 ? 1 : 0) + (point >= 0x10000 ? 1 : 0);
    const unsigned lead = extraBytes == 0 ? 0 : 0xFF80U >> extraBytes;
    text += static_cast<char>(lead | (point >> (6 * extraBytes)));
    for (int byte = extraBytes - 1; byte >= 0; --byte)
        text += static_cast<char>(0x80U | ((point >> (6 * byte)) & 0x3FU));
}

bool IsSurrogate(char32_t point)
{
    return point >= 0xD800 && point < 0xE000;
}

std::size_t CountLines(std::string_view text)
{
    return std::ranges::count(text, '\n') + 1;
}

Result<std::string> DecodeUtf16(std::string_view bytes, bool isBigEndian, std::string_view file)
{
    const auto unitAt = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return isBigEndian ? first * 256 + second : second * 256 + first;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2)
    {
        char32_t point = at + 1 < bytes.size() ? unitAt(at) : 0xDC00;
        if (point >= 0xD800 && point < 0xDC00 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xFC00U) == 0xDC00)
        {
            at += 2;
            point = 0x10000 + ((point - 0xD800) << 10U) + (unitAt(at) - 0xDC00);
        }
        if (IsSurrogate(point))
            return BadInput("{}:{}: the UTF-16 text is damaged or cut short", file, CountLines(text));
        AppendUtf8(text, point);
    }
    return text;
}

// The first character and its length, which is 0 if the bytes are not well-formed UTF-8.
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
    const bool isValid = code >= Least[length] && code <= 0x10FFFF && !IsSurrogate(code);
    return {code, isValid ? length : 0};
}

bool SteersText(char32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

Result<std::string> DecodeUtf8(std::string_view bytes, std::string_view file)
{
    // Some tools add a second mark to a file that has one.
    while (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t at = 0; at < bytes.size(); ++at)
    {
        const char byte = bytes[at];
        if (byte == '\r')
        {
            if (at + 1 == bytes.size() || bytes[at + 1] != '\n')
                text += '\n';
        }
        else if (byte == '\0')
            return BadInput("{}:{}: this is not a text file (it holds a zero byte)", file, CountLines(text));
        else if (static_cast<unsigned char>(byte) < 0x80)
            text += byte;
        else if (const std::size_t length = PeekCharacter(bytes.substr(at)).second)
        {
            text += bytes.substr(at, length);
            at += length - 1;
        }
        else
            return BadInput("{}:{}: the text is neither UTF-8 nor UTF-16; save it as UTF-8", file, CountLines(text));
    }
    return text;
}
}

Result<std::string> DecodeText(std::string_view bytes, std::string_view file)
{
    // Without a mark, UTF-16 shows by the zero half of its first character, which is ASCII in all our formats.
    const bool hasTwo = bytes.size() >= 2;
    const bool isBigEndian = bytes.starts_with("\xFE\xFF") || (hasTwo && bytes[0] == 0 && bytes[1] != 0);
    const bool isLittleEndian = bytes.starts_with("\xFF\xFE") || (hasTwo && bytes[0] != 0 && bytes[1] == 0);
    if (isBigEndian || isLittleEndian)
        return DecodeUtf8(LN_TRY(DecodeUtf16(bytes, isBigEndian, file)), file);
    return DecodeUtf8(bytes, file);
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
