#pragma once

#include <lantern/core/Math.h>
#include <lantern/core/Result.h>

namespace lantern::navigation
{
/// Nothing further from the origin along any axis can be walked on, in metres.
inline constexpr float WorldLimit = 8192;

/// For whom a navmesh is made, and how finely. Lengths are in metres.
struct MeshSettings
{
    static constexpr int CellsPerTile = 128;

    float agentRadius = 0.34F;
    float agentHeight = 1.76F;
    float stepHeight = 0.45F;
    float maxSlopeDegrees = 44.8F;
    float cellSize = 0.115F;
    float cellHeight = 0.025F;
    int maxTiles = 4096;
    /// Only the tiles that touch it are built.
    Bounds area{Vec3(-WorldLimit), Vec3(WorldLimit)};

    /// Bad input names the setting and its range.
    [[nodiscard]] NAVIGATION_API Result<> Check() const;
    [[nodiscard]] float GetTileSize() const { return cellSize * CellsPerTile; }
    /// Tiles and their polygons share the 22 bits of an id.
    [[nodiscard]] NAVIGATION_API int GetMaxPolygonsPerTile() const;
    [[nodiscard]] NAVIGATION_API bool operator==(const MeshSettings& other) const;
};
}
