#pragma once

#include <lantern/core/Result.h>

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lantern
{
/// One engine's settings. Each layer that is added overrides those before it. Game thread only.
/// `Key` under `[Section]` is named "Section.Key", in any letter case.
class CORE_API Config
{
public:
    struct Entry
    {
        std::string name;
        std::string value;
        std::string origin; ///< "file:line", or the switch that set it.
    };

    static constexpr int FormatVersion = 1;

    /// Adds an INI file's bytes. A file with an error adds nothing.
    [[nodiscard]] Result<> AddText(std::string_view bytes, std::string_view file);
    /// Adds a folder's .ini files, by name. A missing folder is an empty layer.
    [[nodiscard]] Result<> AddFolder(const std::string& folder);
    void Set(std::string_view name, std::string_view value, std::string_view origin);

    /// Also notes that the name is one that the program knows.
    [[nodiscard]] const Entry* Find(std::string_view name) const;

    // For the engine only.

    /// Writes keys and values of one section into a folder of config: each over its old value if a file there has
    /// one, and otherwise into Settings.ini. Comments and other lines stay. Nothing changes if a file is unreadable.
    [[nodiscard]] static Result<> Store(const std::string& folder, std::string_view section,
                                        std::span<const std::pair<std::string, std::string>> values);

    /// What was set but never asked for, which is most likely misspelt.
    [[nodiscard]] std::vector<Entry> GetUnknownEntries() const;
    /// As lantern::Suggest, among the names that were asked for.
    [[nodiscard]] std::string SuggestName(std::string_view unknown) const;

private:
    std::map<std::string, Entry> entries_;
    mutable std::map<std::string, std::string> askedFor_;
};
}
