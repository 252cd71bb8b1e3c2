#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace lantern::os
{
/// A file that is read or written in parts.
class CORE_API LargeFile
{
public:
    /// A missing or unreadable file is bad input.
    [[nodiscard]] static Result<std::unique_ptr<LargeFile>> Open(const std::string& path);
    /// Makes it anew, to be appended to.
    [[nodiscard]] static Result<std::unique_ptr<LargeFile>> Create(const std::string& path);
    LargeFile(int descriptor, std::string path) : descriptor_(descriptor), path_(std::move(path)) {}
    ~LargeFile();
    LargeFile(const LargeFile&) = delete;
    LargeFile& operator=(const LargeFile&) = delete;

    /// When it was opened.
    [[nodiscard]] std::uint64_t GetSize() const { return size_; }
    /// Exactly that many bytes. Any thread.
    [[nodiscard]] Result<std::string> Read(std::uint64_t offset, std::size_t size) const;
    [[nodiscard]] Result<> Append(std::string_view bytes) const;

private:
    int descriptor_;
    std::string path_;
    std::uint64_t size_ = 0;
};
}
