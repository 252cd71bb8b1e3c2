#pragma once

#include "src/content/ContentIndex.h"
#include "src/documents/OpenFile.h"

#include <lantern/core/detail/LockedFile.h>

namespace lantern::editor
{
/// Copies of unsaved work. Each running editor has a folder of its own, so what it finds there at its start was left by
/// one that did not end in order.
class Autosaves
{
public:
    static constexpr int FormatVersion = 1;

    explicit Autosaves(const std::string& root);

    /// Writes those that have changed since the last call, and removes the copies of all that are saved or closed.
    void Follow(std::span<const std::unique_ptr<OpenFile>> files, bool writes);

    /// The files that were left.
    [[nodiscard]] const std::vector<std::string>& GetLeftovers() const { return leftovers_; }
    [[nodiscard]] static Result<std::unique_ptr<OpenFile>> Read(const std::string& leftover,
                                                                const ContentIndex& content,
                                                                const std::string& projectFile);

private:
    struct Copy
    {
        std::string file;
        std::uint64_t state = 0;
    };

    std::string folder_;
    std::unique_ptr<os::LockedFile> lock_;
    std::vector<std::string> leftovers_;
    std::map<std::string, Copy> copies_; ///< By content path.
};
}
