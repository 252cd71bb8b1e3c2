#include "src/Ini.h"

#include <lantern/core/Config.h>
#include <lantern/core/Text.h>

namespace lantern::detail
{
namespace
{
bool IsBlankOrComment(std::string_view text)
{
    text = Trim(text);
    return text.empty() || text.starts_with(';') || text.starts_with('#') || text.starts_with("//");
}

// A backslash escapes a quote, an n, an r or itself, and otherwise stands for itself.
Result<> ReadQuotedValue(std::string_view text, IniValue& read)
{
    for (std::size_t at = 1; at < text.size(); ++at)
    {
        if (text[at] == '"' && IsBlankOrComment(text.substr(at + 1)))
        {
            read.written = text.substr(0, at + 1);
            return {};
        }
        const bool hasNext = text[at] == '\\' && at + 1 < text.size();
        const std::size_t escape = hasNext ? std::string_view("\"\\nr").find(text[at + 1]) : std::string_view::npos;
        read.value += escape == std::string_view::npos ? text[at] : "\"\\\n\r"[escape];
        at += escape == std::string_view::npos ? 0 : 1;
    }
    return BadInput("the value's closing quote is missing");
}

// Without quotes, a comment begins after a blank.
Result<> ReadIniValue(std::string_view text, IniValue& read)
{
    if (Trim(text).starts_with('"'))
        return ReadQuotedValue(Trim(text), read);
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
    std::size_t end = 0;
    while (end < text.size() && !(isBlank(text[end]) && end + 1 < text.size() && !isBlank(text[end + 1]) &&
                                  IsBlankOrComment(text.substr(end + 1, 2))))
        ++end;
    const std::string_view bare = Trim(text.substr(0, end));
    read.written = bare.empty() ? text.substr(0, 0) : bare;
    read.value = bare;
    return {};
}

Result<> CheckIniVersion(std::string_view value)
{
    const std::optional<std::int64_t> version = ParseInteger(value);
    if (!version || *version < 1)
        return BadInput("FormatVersion must be a whole number, 1 or more");
    if (*version > Config::FormatVersion)
        return BadInput("the file has format version {}, from a newer Lantern; this one reads up to version {}",
                        *version, Config::FormatVersion);
    return {};
}

Result<> ReadIniLine(std::string_view line, int number, std::string& section, std::vector<IniValue>& values)
{
    if (line.starts_with('['))
    {
        const std::size_t close = line.find(']');
        if (close == std::string_view::npos || !IsBlankOrComment(line.substr(close + 1)))
            return BadInput("a section is written [Name], alone on its line");
        constexpr std::size_t MaxSectionLength = 200;
        section = Trim(line.substr(1, close - 1));
        if (section.size() > MaxSectionLength)
            return BadInput("a section's name is longer than the limit of {}", MaxSectionLength);
        return {};
    }
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos || equals == 0)
        return BadInput("expected Key=Value or [Section], not '{:.60}'", line);
    const std::string_view key = Trim(line.substr(0, equals));
    const bool isWholeName = section.empty() || EqualsIgnoringCase(section, "ConsoleVariables");
    IniValue read{isWholeName ? std::string(key) : Format("{}.{}", section, key), {}, number};
    LN_TRY(ReadIniValue(line.substr(equals + 1), read));
    if (section.empty() && EqualsIgnoringCase(key, "FormatVersion"))
        return CheckIniVersion(read.value);
    values.push_back(std::move(read));
    return {};
}
}

Result<std::vector<IniValue>> ParseIni(std::string_view text, std::string_view file)
{
    std::vector<IniValue> values;
    std::string section;
    int number = 0;
    for (const std::string_view line : Split(text, '\n'))
    {
        ++number;
        if (const Result<> read =
                IsBlankOrComment(line) ? Result<>() : ReadIniLine(Trim(line), number, section, values);
            !read)
            return InContext(Format("{}:{}", file, number), read.error());
    }
    return values;
}

std::string QuoteIniValue(std::string_view value)
{
    IniValue bare;
    if (value.find_first_of("\n\r") == std::string_view::npos && !IsBlankOrComment(value) && !value.starts_with('"') &&
        ReadIniValue(value, bare) && bare.value == value)
        return bare.value;
    std::string quoted = "\"";
    for (const char letter : value)
    {
        const std::size_t escape = std::string_view("\"\\\n\r").find(letter);
        quoted += escape == std::string_view::npos ? std::string{letter} : std::string{'\\', "\"\\nr"[escape]};
    }
    return quoted + '"';
}
}
