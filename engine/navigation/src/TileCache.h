#pragma once

#include "src/Tile.h"

#include <lantern/navigation/detail/MeshBuilder.h>

namespace lantern::navigation
{
/// Built tiles on disk, a file each, named by the hash of all that they were built from. Any thread or process.
class TileCache
{
public:
    struct Entry
    {
        std::optional<Tile> tile;
        std::string problem;  ///< Why a file that is there was not used.
        bool isNewer = false; ///< The file must then be left as it is.
    };

    explicit TileCache(CacheSettings settings) : settings_(std::move(settings)) {}

    [[nodiscard]] bool IsOn() const { return settings_.maxBytes > 0; }
    [[nodiscard]] Entry Load(std::uint64_t hash, const MeshSettings& settings, TileKey key) const;
    [[nodiscard]] Result<> Store(std::uint64_t hash, const Tile& tile) const;
    /// Removes the oldest files until the rest fit.
    void Trim() const;

private:
    [[nodiscard]] std::string GetPath(std::uint64_t hash) const;

    CacheSettings settings_;
};
}
