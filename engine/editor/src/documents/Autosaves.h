#pragma once

#include "src/content/ContentIndex.h"
#include "src/documents/OpenFile.h"

#include <lantern/core/detail/BackgroundJob.h>
#include <lantern/core/detail/LockedFile.h>

namespace lantern::editor
{
/// Copies of unsaved work. Each running editor has a folder of its own, so what it finds at its start in one that
/// none holds was left by one that did not end in order.
class Autosaves
{
public:
    static constexpr int FormatVersion = 1;

    Autosaves(const std::string& root, TaskPool& pool);

    /// Removes the copies of all that are saved or closed.
    void Tidy(std::span<const std::unique_ptr<OpenFile>> files);
    /// Tidies, and starts to write those that have changed on a worker, since a large map takes seconds.
    void Begin(std::span<const std::unique_ptr<OpenFile>> files);
    /// Waits for that. False if a copy could not be written, which is logged, and tried again at the next Begin.
    [[nodiscard]] bool Finish();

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
    struct Write
    {
        std::string path;
        Copy copy;
        FileStamp stamp;
        std::function<std::string()> toBytes;
        Result<> result;
    };

    [[nodiscard]] std::string ChooseFile(const std::string& path) const;

    TaskPool& pool_;
    std::string folder_;                                 ///< Empty if there is none to write in.
    std::vector<std::unique_ptr<os::LockedFile>> locks_; ///< Of its own, and of those whose leftovers it offers.
    std::vector<std::string> leftovers_;
    std::map<std::string, Copy> copies_; ///< By content path.
    std::vector<Write> writes_;
    std::optional<detail::BackgroundJob> job_;
};
}
