#pragma once

#include <lantern/core/Result.h>

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace lantern
{
/// What is mounted: a folder or an archive. Paths are relative and already checked. Any thread may call it.
class CORE_API FileSource
{
public:
    virtual ~FileSource() = default;
    [[nodiscard]] virtual bool Contains(std::string_view path) const = 0;
    [[nodiscard]] virtual Result<std::string> Read(std::string_view path, std::size_t maxSize) const = 0;
    [[nodiscard]] virtual std::vector<std::string> ListFilesBelow(std::string_view folder) const = 0;
    /// Where a user would look for the file.
    [[nodiscard]] virtual std::string Describe(std::string_view path) const = 0;
};

/// Like /Game/Maps/Arena, with no part that is empty or could leave its mount.
[[nodiscard]] CORE_API bool IsPlainContentPath(std::string_view path);

/// One engine's content, by paths such as /Game/Maps/Arena.lmap. Letter case counts. Any thread.
class CORE_API FileSystem
{
public:
    /// `root` is like "/Game". A later mount lies over the earlier ones at the same root.
    void Mount(std::string_view root, std::shared_ptr<const FileSource> source);
    void MountFolder(std::string_view root, const std::string& folder);
    /// Removes every mount at that root.
    void Unmount(std::string_view root);

    /// Sorted, and each once.
    [[nodiscard]] std::vector<std::string> ListRoots() const;

    [[nodiscard]] bool Exists(std::string_view path) const;
    /// A path that is missing, or that could leave its mount, is bad input.
    [[nodiscard]] Result<std::string> Read(std::string_view path, std::size_t maxSize) const;
    /// Whole paths, sorted.
    [[nodiscard]] std::vector<std::string> ListFilesBelow(std::string_view folder) const;
    /// The file's place on disk, for messages.
    [[nodiscard]] std::string Describe(std::string_view path) const;

    // For the engine only.

    /// Lies under all others at its root, also later ones.
    void MountBeneath(std::string_view root, std::shared_ptr<const FileSource> source);

private:
    struct MountPoint
    {
        std::string root;
        std::shared_ptr<const FileSource> source;
    };
    struct Candidate
    {
        std::shared_ptr<const FileSource> source;
        std::string_view relative;
    };
    [[nodiscard]] Result<std::vector<Candidate>> Resolve(std::string_view path) const;

    mutable std::mutex mutex_;
    std::vector<MountPoint> mounts_;
};
}
