#include <lantern/core/Config.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

namespace lantern
{
namespace
{
bool IsBlankOrComment(std::string_view text)
{
    text = Trim(text);
    return text.empty() || text.starts_with(';') || text.starts_with('#') || text.starts_with("//");
}

// Quotes keep everything between them. Without them, a comment begins after a blank.
Result<std::string> ReadIniValue(std::string_view text)
{
    if (const std::string_view quoted = Trim(text); quoted.starts_with('"'))
    {
        for (std::size_t end = quoted.find('"', 1); end != std::string_view::npos; end = quoted.find('"', end + 1))
            if (IsBlankOrComment(quoted.substr(end + 1)))
                return std::string(quoted.substr(1, end - 1));
        return BadInput("the value's closing quote is missing");
    }
    for (std::size_t at = 0; at + 1 < text.size(); ++at)
    {
        const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
        if (isBlank(text[at]) && !isBlank(text[at + 1]) && IsBlankOrComment(text.substr(at + 1, 2)))
            return std::string(Trim(text.substr(0, at)));
    }
    return std::string(Trim(text));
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

Result<> ReadIniLine(std::string_view line, std::string& section, std::vector<Config::Entry>& entries)
{
    if (line.starts_with('['))
    {
        const std::size_t close = line.find(']');
        if (close == std::string_view::npos || !IsBlankOrComment(line.substr(close + 1)))
            return BadInput("a section is written [Name], alone on its line");
        section = Trim(line.substr(1, close - 1));
        return {};
    }
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos || equals == 0)
        return BadInput("expected Key=Value or [Section], not '{:.60}'", line);
    const std::string_view key = Trim(line.substr(0, equals));
    std::string value = LN_TRY(ReadIniValue(line.substr(equals + 1)));
    if (section.empty() && EqualsIgnoringCase(key, "FormatVersion"))
        return CheckIniVersion(value);
    const bool isWholeName = section.empty() || EqualsIgnoringCase(section, "ConsoleVariables");
    entries.push_back({isWholeName ? std::string(key) : Format("{}.{}", section, key), std::move(value), {}});
    return {};
}
}

Result<> Config::AddText(std::string_view bytes, std::string_view file)
{
    const std::string text = LN_TRY(DecodeText(bytes, file));
    std::vector<Entry> entries;
    std::string section;
    int lineNumber = 0;
    for (const std::string_view line : Split(text, '\n'))
    {
        ++lineNumber;
        if (IsBlankOrComment(line))
            continue;
        const std::string origin = Format("{}:{}", file, lineNumber);
        if (const Result<> read = ReadIniLine(Trim(line), section, entries); !read)
            return InContext(origin, read.error());
        if (!entries.empty() && entries.back().origin.empty())
            entries.back().origin = origin;
    }
    for (const Entry& entry : entries)
        Set(entry.name, entry.value, entry.origin);
    return {};
}

Result<> Config::AddFolder(const std::string& folder)
{
    for (const std::string& name : ListFolder(folder))
    {
        const std::string path = JoinPath(folder, name);
        if (EqualsIgnoringCase(GetExtension(name), ".ini"))
            LN_TRY(AddText(LN_TRY(ReadFile(path, MaxSettingsFileSize)), path));
    }
    return {};
}

void Config::Set(std::string_view name, std::string_view value, std::string_view origin)
{
    entries_[ToLower(name)] = {std::string(name), std::string(value), std::string(origin)};
}

const Config::Entry* Config::Find(std::string_view name) const
{
    const auto entry = entries_.find(askedFor_.try_emplace(ToLower(name), name).first->first);
    return entry != entries_.end() ? &entry->second : nullptr;
}

std::vector<Config::Entry> Config::GetUnknownEntries() const
{
    std::vector<Entry> unknown;
    for (const auto& [key, entry] : entries_)
        if (!askedFor_.contains(key))
            unknown.push_back(entry);
    return unknown;
}

std::string Config::SuggestName(std::string_view unknown) const
{
    std::vector<std::string_view> known;
    known.reserve(askedFor_.size());
    for (const auto& [key, name] : askedFor_)
        known.push_back(name);
    return Suggest(unknown, known);
}
}
