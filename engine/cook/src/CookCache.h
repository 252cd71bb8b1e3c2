#pragma once

#include "src/CookRecord.h"

namespace lantern
{
/// Copies of cooked files, found by the content of what they were made from and not by its name or place.
class CookCache
{
public:
    struct Entry
    {
        CookRecord record; ///< With the stamps that the inputs have now.
        std::string bytes;
    };

    explicit CookCache(std::string folder) : folder_(std::move(folder)) {}

    [[nodiscard]] Result<> Add(const CookRecord& record, std::string_view bytes) const;
    /// What cooking `source` would give, if the cache has it whole.
    [[nodiscard]] std::optional<Entry> Find(const std::string& source, std::string_view recipe) const;
    /// Drops the oldest entries until the rest fit the limit.
    [[nodiscard]] Result<> Trim() const;

private:
    /// It holds an entry for each state of the files that such a source names.
    [[nodiscard]] std::string GetFolderFor(const ImportInput& source, std::string_view recipe) const;

    std::string folder_;
};
}
