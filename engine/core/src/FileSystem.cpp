#include <lantern/core/Check.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern
{
namespace
{
class FolderSource final : public FileSource
{
public:
    explicit FolderSource(std::string folder) : folder_(std::move(folder)) {}

    bool Contains(std::string_view path) const override { return IsFile(Describe(path)) && IsSpeltSo(path); }
    Result<std::string> Read(std::string_view path, std::size_t maxSize) const override
    {
        return ReadFile(Describe(path), maxSize);
    }
    std::vector<std::string> ListFilesBelow(std::string_view folder) const override
    {
        return lantern::ListFilesBelow(Describe(folder));
    }
    std::string Describe(std::string_view path) const override { return JoinPath(folder_, path); }

private:
    // A disk that ignores letter case would find what a pak does not. Only there are the folders read.
    [[nodiscard]] bool IsSpeltSo(std::string_view path) const
    {
        std::string other(path);
        for (char& each : other)
            each = static_cast<char>((each | 0x20) >= 'a' && (each | 0x20) <= 'z' ? each ^ 0x20 : each);
        if (!IsFile(Describe(other)))
            return true;
        std::string folder = folder_;
        return std::ranges::all_of(Split(path, '/'), [&](std::string_view part) {
            return std::ranges::contains(ListFolder(std::exchange(folder, JoinPath(folder, part))), part);
        });
    }

    std::string folder_;
};
}

bool IsPlainContentPath(std::string_view path)
{
    if (!path.starts_with('/') || path.contains('\\') || path.contains('\0'))
        return false;
    return std::ranges::none_of(Split(path.substr(1), '/'),
                                [](std::string_view part) { return part.empty() || part == "." || part == ".."; });
}

void FileSystem::Mount(std::string_view root, std::shared_ptr<const FileSource> source)
{
    LN_VERIFY(IsPlainContentPath(root), "A mount's root is like /Game, not '{}'", root);
    const std::scoped_lock lock(mutex_);
    mounts_.insert(mounts_.begin(), {std::string(root), std::move(source)});
}

void FileSystem::MountBeneath(std::string_view root, std::shared_ptr<const FileSource> source)
{
    LN_VERIFY(IsPlainContentPath(root), "A mount's root is like /Game, not '{}'", root);
    const std::scoped_lock lock(mutex_);
    mounts_.push_back({std::string(root), std::move(source)});
}

void FileSystem::MountFolder(std::string_view root, const std::string& folder)
{
    Mount(root, std::make_shared<FolderSource>(GetAbsolutePath(folder)));
}

void FileSystem::Unmount(std::string_view root)
{
    const std::scoped_lock lock(mutex_);
    std::erase_if(mounts_, [&](const MountPoint& mount) { return mount.root == root; });
}

Result<std::vector<FileSystem::Candidate>> FileSystem::Resolve(std::string_view path) const
{
    if (!IsPlainContentPath(path))
        return BadInput("'{}' is not a content path, which is like /Game/Maps/Arena and has no '..' or '\\'", path);
    const std::scoped_lock lock(mutex_);
    std::vector<Candidate> candidates;
    std::vector<std::string_view> roots;
    for (const MountPoint& mount : mounts_)
    {
        const std::size_t length = mount.root.size();
        if (path.starts_with(mount.root) && (path.size() == length || path[length] == '/'))
            candidates.push_back({mount.source, path.substr(std::min(path.size(), length + 1))});
        roots.push_back(mount.root);
    }
    if (!candidates.empty())
        return candidates;
    const std::string_view root = path.substr(0, path.find('/', 1));
    return BadInput("{}: nothing is mounted at {}{}", path, root, Suggest(root, roots));
}

std::vector<std::string> FileSystem::ListRoots() const
{
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> roots;
    for (const MountPoint& mount : mounts_)
        if (!std::ranges::contains(roots, mount.root))
            roots.push_back(mount.root);
    std::ranges::sort(roots);
    return roots;
}

bool FileSystem::Exists(std::string_view path) const
{
    const auto candidates = Resolve(path);
    return candidates &&
           std::ranges::any_of(*candidates, [](const Candidate& each) { return each.source->Contains(each.relative); });
}

Result<std::string> FileSystem::Read(std::string_view path, std::size_t maxSize) const
{
    const std::vector<Candidate> candidates = LN_TRY(Resolve(path));
    for (const Candidate& each : candidates)
        if (each.source->Contains(each.relative))
            return each.source->Read(each.relative, maxSize);
    const std::vector<std::string> siblings = ListFilesBelow(GetParentPath(path));
    return BadInput("{}: there is no such file{}", Describe(path),
                    Suggest(path, std::vector<std::string_view>(siblings.begin(), siblings.end())));
}

std::vector<std::string> FileSystem::ListFilesBelow(std::string_view folder) const
{
    std::vector<std::string> paths;
    for (const Candidate& each : Resolve(folder).value_or(std::vector<Candidate>()))
        for (const std::string& file : each.source->ListFilesBelow(each.relative))
            paths.push_back(JoinPath(folder, file));
    std::ranges::sort(paths);
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
}

std::string FileSystem::Describe(std::string_view path) const
{
    const auto candidates = Resolve(path);
    if (!candidates)
        return std::string(path);
    for (const Candidate& each : *candidates)
        if (each.source->Contains(each.relative))
            return each.source->Describe(each.relative);
    return candidates->front().source->Describe(candidates->front().relative);
}
}
