#pragma once

#include <lantern/core/FileSystem.h>

#include <map>
#include <mutex>

namespace lantern::editor
{
/// Lies over one root's folder, so that the engine reads what has not been saved yet. Any thread.
class UnsavedContent final : public FileSource
{
public:
    explicit UnsavedContent(std::string folder) : folder_(std::move(folder)) {}

    /// No text takes the file away.
    void Set(const std::string& path, std::optional<std::string> text)
    {
        const std::scoped_lock lock(mutex_);
        if (text)
            texts_[path] = *std::move(text);
        else
            texts_.erase(path);
    }

    [[nodiscard]] bool Contains(std::string_view path) const override
    {
        const std::scoped_lock lock(mutex_);
        return texts_.contains(path);
    }
    [[nodiscard]] Result<std::string> Read(std::string_view path, std::size_t /*maxSize*/) const override
    {
        const std::scoped_lock lock(mutex_);
        const auto found = texts_.find(path);
        return found != texts_.end() ? Result<std::string>(found->second)
                                     : BadInput("{}: it has just been closed", Describe(path));
    }
    [[nodiscard]] std::vector<std::string> ListFilesBelow(std::string_view /*folder*/) const override { return {}; }
    [[nodiscard]] std::string Describe(std::string_view path) const override
    {
        return path.empty() ? folder_ : Format("{}/{}", folder_, path);
    }

private:
    std::string folder_;
    mutable std::mutex mutex_;
    std::map<std::string, std::string, std::less<>> texts_;
};
}
