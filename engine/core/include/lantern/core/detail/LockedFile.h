#pragma once

#include <lantern/core/Result.h>

#include <memory>
#include <string>
#include <string_view>

namespace lantern::os
{
/// A file that only its owner may read, and one object at a time may hold. The lock ends with the process at the
/// latest.
class CORE_API LockedFile
{
public:
    /// Makes it, empty, if it is not there. Null if it is held, also by this process.
    [[nodiscard]] static Result<std::unique_ptr<LockedFile>> TryOpen(const std::string& path);
    LockedFile(int descriptor, std::string path) : descriptor_(descriptor), path_(std::move(path)) {}
    ~LockedFile();
    LockedFile(const LockedFile&) = delete;
    LockedFile& operator=(const LockedFile&) = delete;

    /// Gives an empty file its content, or leaves it empty.
    [[nodiscard]] Result<> Fill(std::string_view bytes) const;

private:
    int descriptor_;
    std::string path_;
};
}
