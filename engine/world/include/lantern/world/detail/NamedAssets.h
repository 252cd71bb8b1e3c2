#pragma once

#include <lantern/core/Result.h>

#include <atomic>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace lantern
{
class AssetManager;
}

namespace lantern::detail
{
/// An asset that a file names, and where.
struct NamedAsset
{
    std::string path;
    std::string origin;
    std::shared_ptr<const void> held; ///< Keeps it loaded.
};

/// Any thread. It stops early, and succeeds, once `isCancelled` is set.
[[nodiscard]] WORLD_API Result<> LoadAssets(AssetManager& manager, std::span<NamedAsset> assets,
                                            const std::atomic<bool>& isCancelled = false);
}
