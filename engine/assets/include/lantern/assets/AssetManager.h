#pragma once

#include <lantern/assets/Model.h>
#include <lantern/assets/Sound.h>
#include <lantern/assets/detail/AssetKind.h>
#include <lantern/assets/detail/MaterialAsset.h>
#include <lantern/core/Result.h>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

namespace lantern
{
class FileSystem;
namespace detail
{
class ContentWatcher;
}

/// One engine's loaded content. It reads cooked files only, and never imports. Any thread.
class ASSETS_API AssetManager
{
public:
    /// `path` is like /Game/Models/Crate.glb. Asking again for a loaded asset allocates nothing.
    /// One that is missing, not cooked or damaged is bad input.
    [[nodiscard]] Result<std::shared_ptr<const Model>> LoadModel(std::string_view path);
    [[nodiscard]] Result<std::shared_ptr<const Texture>> LoadTexture(std::string_view path);
    [[nodiscard]] Result<std::shared_ptr<const Sound>> LoadSound(std::string_view path);
    /// Loads whichever kind the path names, which stays loaded while the result is held.
    [[nodiscard]] Result<std::shared_ptr<const void>> Preload(std::string_view path);

    [[nodiscard]] bool IsLoaded(std::string_view path);
    /// These fail as Preload and LoadModel would for what is missing or not cooked, but load nothing.
    [[nodiscard]] Result<> CheckExists(std::string_view path);
    [[nodiscard]] Result<> CheckModelExists(std::string_view path);

    /// Frees the loaded assets that nobody else holds.
    void ReleaseUnused();

    // For the engine only.

    /// `files` must outlive it.
    explicit AssetManager(const FileSystem& files);
    /// Makes the models of Primitives.h, which then stay loaded.
    void AddBuiltInAssets();
    /// For a client. Until then Preload and CheckExists pass over all but models, as a server has nothing else.
    void EnableMedia() { usesMedia_ = true; }
    /// One that did not compile loads too, with its errors.
    [[nodiscard]] Result<std::shared_ptr<const SurfaceShader>> LoadShader(std::string_view path);
    /// Fails for a fault in its own file or a parent's. One in a texture or shader is among its `problems`.
    [[nodiscard]] Result<std::shared_ptr<const MaterialAsset>> LoadMaterial(std::string_view path);
    /// The texture without pixels that LoadTexture gives for ViewTargetFolder and that name.
    [[nodiscard]] std::shared_ptr<const Texture> GetViewTarget(std::string_view name);
    /// True for a texture or a material, which need not stop a map from loading: something is drawn in its place.
    [[nodiscard]] static bool HasPlaceholder(std::string_view path);

private:
    friend class detail::ContentWatcher;

    struct Entry
    {
        std::shared_ptr<const void> asset;
        AssetKind kind = AssetKind::Model;
        bool isBuiltIn = false;
    };
    struct PathHash : std::hash<std::string_view>
    {
        using is_transparent = void;
    };

    [[nodiscard]] std::shared_ptr<const void> Find(std::string_view path, AssetKind kind);
    [[nodiscard]] Result<std::shared_ptr<const void>> Load(std::string_view path, AssetKind kind);
    [[nodiscard]] Result<std::shared_ptr<const void>> Read(std::string_view path, AssetKind kind) const;
    /// Null only forgets the old one.
    void Replace(std::string_view path, std::shared_ptr<const void> asset);
    [[nodiscard]] Result<> CheckExists(std::string_view path, AssetKind kind);
    [[nodiscard]] std::unexpected<Error> ExplainMissing(std::string_view path, AssetKind kind);

    const FileSystem& files_;
    std::atomic<bool> usesMedia_ = false;
    std::mutex mutex_;
    std::unordered_map<std::string, Entry, PathHash, std::equal_to<>> entries_;
    std::unordered_map<std::string, std::shared_ptr<const MaterialAsset>, PathHash, std::equal_to<>> materials_;
};
}
