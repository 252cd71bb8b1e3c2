#include "src/Ini.h"

#include <lantern/core/Config.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <ranges>

namespace lantern
{
namespace
{
std::vector<std::string> ListIniFiles(const std::string& folder)
{
    std::vector<std::string> paths;
    for (const std::string& name : ListFolder(folder))
        if (EqualsIgnoringCase(GetExtension(name), ".ini"))
            paths.push_back(JoinPath(folder, name));
    return paths;
}

// Whether the text had that setting. Its last mention is the one that counts.
Result<bool> ReplaceIniValue(std::string& text, std::string_view file, std::string_view name, std::string_view value)
{
    for (const detail::IniValue& old : LN_TRY(detail::ParseIni(text, file)) | std::views::reverse)
    {
        if (!EqualsIgnoringCase(old.name, name))
            continue;
        // A comment may touch a closing quote, but would be part of a value without quotes.
        const std::size_t start = old.written.data() - text.data();
        const bool isTouched = std::string_view(";#/").contains(text[start + old.written.size()]);
        text.replace(start, old.written.size(), detail::QuoteIniValue(value) + (isTouched ? " " : ""));
        return true;
    }
    return false;
}
}

Result<> Config::AddText(std::string_view bytes, std::string_view file)
{
    const std::string text = LN_TRY(DecodeText(bytes, file));
    for (const detail::IniValue& read : LN_TRY(detail::ParseIni(text, file)))
        Set(read.name, read.value, Format("{}:{}", file, read.line));
    return {};
}

Result<> Config::AddFolder(const std::string& folder)
{
    for (const std::string& path : ListIniFiles(folder))
        LN_TRY(AddText(LN_TRY(ReadFile(path, MaxSettingsFileSize)), path));
    return {};
}

Result<> Config::Store(const std::string& folder, std::string_view section,
                       std::span<const std::pair<std::string, std::string>> values)
{
    std::map<std::string, std::string> before;
    for (const std::string& path : ListIniFiles(folder))
        before[path] = LN_TRY(ReadTextFile(path, MaxSettingsFileSize));
    std::map<std::string, std::string> after = before;
    std::string added;
    for (const auto& [key, value] : values)
    {
        bool wasThere = false;
        for (auto& [path, text] : after | std::views::reverse)
            wasThere = wasThere || LN_TRY(ReplaceIniValue(text, path, Format("{}.{}", section, key), value));
        if (!wasThere)
            added += Format("{}={}\n", key, detail::QuoteIniValue(value));
    }
    if (!added.empty())
    {
        std::string& text =
            after.try_emplace(JoinPath(folder, "Settings.ini"), Format("FormatVersion={}\n", FormatVersion))
                .first->second;
        text += Format("\n[{}]\n{}", section, added);
    }
    for (const auto& [path, text] : after)
        if (text.size() > MaxSettingsFileSize || text.contains('\0') || !DecodeText(text, path))
            return BadInput("{}: the settings would be too large to read back, or are not UTF-8 text", path);
    for (const auto& [path, text] : after)
        if (text != before[path])
            LN_TRY(WriteFile(path, text));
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
