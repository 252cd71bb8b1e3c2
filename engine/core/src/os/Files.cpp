#include "src/os/Descriptor.h"

#include <lantern/core/Check.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>

namespace lantern
{
namespace
{
void CollectFiles(const std::string& root, const std::string& relative, int depthLeft, std::vector<std::string>& files)
{
    for (const std::string& name : ListFolder(JoinPath(root, relative)))
    {
        std::string child = JoinPath(relative, name);
        if (IsFile(JoinPath(root, child)))
            files.push_back(std::move(child));
        else if (depthLeft > 0)
            CollectFiles(root, child, depthLeft - 1, files);
    }
}
}

Result<std::string> ReadFile(const std::string& path, std::size_t maxSize)
{
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const os::Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file || fstat(file.Get(), &status) != 0)
        return BadInput("{}: {}", path, errno == ENOENT ? "there is no such file" : os::DescribeError());
    if (!S_ISREG(status.st_mode))
        return BadInput("{}: this is {}", path, S_ISDIR(status.st_mode) ? "a folder, not a file" : "not a plain file");

    std::string bytes;
    std::size_t size = 0;
    for (auto expected = static_cast<std::size_t>(status.st_size); expected <= maxSize; expected = size)
    {
        // The stated size is only a guess for a file that is growing, or one under /proc.
        bytes.resize(std::max(bytes.size(), expected + 4096));
        const ssize_t count = read(file.Get(), bytes.data() + size, bytes.size() - size);
        if (count == 0)
        {
            bytes.resize(size);
            return bytes;
        }
        if (count < 0 && errno != EINTR)
            return BadInput("{}: {}", path, os::DescribeError());
        size += std::max<ssize_t>(count, 0);
    }
    return BadInput("{}: the file is larger than the limit of {} bytes", path, maxSize);
}

Result<std::string> ReadTextFile(const std::string& path, std::size_t maxSize)
{
    return DecodeText(LN_TRY(ReadFile(path, maxSize)), path);
}

Result<> WriteFile(const std::string& path, std::string_view bytes)
{
    const std::string folder = GetParentPath(path);
    LN_TRY(CreateFolders(folder));
    struct stat existing{};
    const bool exists = stat(path.c_str(), &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode))
        return Failure("{}: cannot write it, because it is not a plain file", path);

    const std::string partial = JoinPath(folder, Format(".partial-{}", os::GetThreadId()));
    const mode_t mode = exists ? existing.st_mode & 0777U : 0666U;
    const os::Descriptor file(open(partial.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode));
    if (file && os::WriteAll(file.Get(), bytes) && fdatasync(file.Get()) == 0 &&
        std::rename(partial.c_str(), path.c_str()) == 0)
        return {};
    const std::string cause = os::DescribeError();
    unlink(partial.c_str());
    return Failure("{}: cannot write it: {}", path, cause);
}

void os::SyncFolder(const std::string& path)
{
    if (const Descriptor folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)); folder)
        fsync(folder.Get());
}

bool IsFile(const std::string& path)
{
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
}

bool IsFolder(const std::string& path)
{
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

Result<> CreateFolders(const std::string& path)
{
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error)
        return Failure("{}: cannot make the folder: {}", path, error.message());
    return {};
}

Result<> RemovePath(const std::string& path)
{
    std::error_code error;
    std::filesystem::remove_all(path, error);
    if (error)
        return Failure("{}: cannot remove it: {}", path, error.message());
    return {};
}

Result<> MovePath(const std::string& from, const std::string& to)
{
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0)
        return {};
    // Some network file systems cannot check and move at once.
    const bool mustCheck = errno == EINVAL;
    struct stat existing{};
    if (errno == EEXIST || (mustCheck && lstat(to.c_str(), &existing) == 0))
        return BadInput("{}: it exists already", to);
    if (mustCheck && std::rename(from.c_str(), to.c_str()) == 0)
        return {};
    return Failure("{}: cannot move it to {}: {}", from, to, os::DescribeError());
}

Result<FileStamp> GetFileStamp(const std::string& path)
{
    struct stat status{};
    if (stat(path.c_str(), &status) != 0)
        return BadInput("{}: {}", path, errno == ENOENT ? "there is no such file" : os::DescribeError());
    return FileStamp{static_cast<std::uint64_t>(status.st_size),
                     status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

std::vector<std::string> ListFolder(const std::string& path)
{
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error))
        if (std::string name = entry->path().filename(); !name.starts_with('.'))
            names.push_back(std::move(name));
    std::ranges::sort(names);
    return names;
}

std::vector<std::string> ListFilesBelow(const std::string& path)
{
    // Links are followed, and the limit ends a loop of them.
    constexpr int MaxFolderDepth = 32;
    std::vector<std::string> files;
    CollectFiles(path, "", MaxFolderDepth, files);
    return files;
}

std::string GetAbsolutePath(const std::string& path)
{
    std::error_code error;
    std::string absolute = std::filesystem::absolute(path.empty() ? "." : path, error).lexically_normal();
    if (absolute.size() > 1 && absolute.ends_with('/'))
        absolute.pop_back();
    return error ? path : absolute;
}

TemporaryFolder::TemporaryFolder() : path_(JoinPath(os::GetEnvironment("TMPDIR").value_or("/tmp"), "lantern-XXXXXX"))
{
    LN_VERIFY(mkdtemp(path_.data()), "{}: cannot make the folder: {}", path_, os::DescribeError());
}

TemporaryFolder::~TemporaryFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}
}
