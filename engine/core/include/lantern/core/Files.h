#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Files on disk, by UTF-8 path. Game content goes through FileSystem instead. Any thread.
namespace lantern
{
/// Descriptors and config are refused above this size.
inline constexpr std::size_t MaxSettingsFileSize = std::size_t{4} << 20U;

/// A missing, unreadable or too large file is bad input.
[[nodiscard]] CORE_API Result<std::string> ReadFile(const std::string& path, std::size_t maxSize);
/// ReadFile, then DecodeText.
[[nodiscard]] CORE_API Result<std::string> ReadTextFile(const std::string& path, std::size_t maxSize);

/// Makes the folders above it, and replaces the file in one step: a reader or a crash sees the old or the new.
[[nodiscard]] CORE_API Result<> WriteFile(const std::string& path, std::string_view bytes);

[[nodiscard]] CORE_API bool IsFile(const std::string& path);
[[nodiscard]] CORE_API bool IsFolder(const std::string& path);
[[nodiscard]] CORE_API Result<> CreateFolders(const std::string& path);
/// Removes a file, or a folder with all that it holds. What is not there is no error.
[[nodiscard]] CORE_API Result<> RemovePath(const std::string& path);
/// Gives a file or folder another path on the same disk, in one step. A path that is taken is bad input.
[[nodiscard]] CORE_API Result<> MovePath(const std::string& from, const std::string& to);

struct FileStamp
{
    std::uint64_t size = 0;
    std::int64_t modifiedNanoseconds = 0;

    bool operator==(const FileStamp&) const = default;
};
[[nodiscard]] CORE_API Result<FileStamp> GetFileStamp(const std::string& path);

/// The names in a folder, sorted, less hidden ones. Empty if there is no such folder.
[[nodiscard]] CORE_API std::vector<std::string> ListFolder(const std::string& path);
/// The same for every file below a folder, as paths relative to it.
[[nodiscard]] CORE_API std::vector<std::string> ListFilesBelow(const std::string& path);

/// `relative` itself where it is absolute.
[[nodiscard]] CORE_API std::string JoinPath(std::string_view folder, std::string_view relative);
/// Without ".", ".." or a last slash.
[[nodiscard]] CORE_API std::string GetAbsolutePath(const std::string& path);
/// For "a/b.c" these give "a", "b.c", "b" and ".c".
[[nodiscard]] CORE_API std::string GetParentPath(std::string_view path);
[[nodiscard]] CORE_API std::string_view GetFileName(std::string_view path);
[[nodiscard]] CORE_API std::string_view GetStem(std::string_view path);
[[nodiscard]] CORE_API std::string_view GetExtension(std::string_view path);

/// A new, empty folder that is removed with this object.
class CORE_API TemporaryFolder
{
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const std::string& GetPath() const { return path_; }
    [[nodiscard]] std::string operator/(std::string_view relative) const { return JoinPath(path_, relative); }

private:
    std::string path_;
};
}
