#pragma once

#include <lantern/assets/Model.h>
#include <lantern/core/Result.h>

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

namespace lantern
{
class FileSystem;

/// One engine's loaded content. It reads cooked files only, and never imports. Any thread.
class ASSETS_API AssetManager
{
public:
    /// `files` must outlive it.
    explicit AssetManager(const FileSystem& files);

    /// Makes the models of Primitives.h, which then stay loaded.
    void AddBuiltInAssets();

    /// `path` is like /Game/Models/Crate.glb. Asking again for a loaded model allocates nothing.
    /// A model that is missing, not cooked or damaged is bad input.
    [[nodiscard]] Result<std::shared_ptr<const Model>> LoadModel(std::string_view path);

    /// Fails as LoadModel would for a model that is missing or not cooked, but loads nothing.
    [[nodiscard]] Result<> CheckModelExists(std::string_view path);

    /// Frees the loaded models that nobody else holds.
    void ReleaseUnused();

private:
    struct Entry
    {
        std::shared_ptr<const Model> model;
        bool isBuiltIn = false;
    };
    struct PathHash : std::hash<std::string_view>
    {
        using is_transparent = void;
    };

    [[nodiscard]] std::unexpected<Error> ExplainMissing(std::string_view path);

    const FileSystem& files_;
    std::mutex mutex_;
    std::unordered_map<std::string, Entry, PathHash, std::equal_to<>> models_;
};
}
