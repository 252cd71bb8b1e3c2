#pragma once

#include <lantern/navigation/detail/MeshSettings.h>

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace lantern::navigation
{
struct TileKey
{
    int x = 0;
    int z = 0;

    auto operator<=>(const TileKey&) const = default;
};

/// A tile as Recast makes it. The cache holds this and not Detour's own form, which Detour would take on trust.
struct Tile
{
    static constexpr int MaxCorners = 6;
    static constexpr std::uint16_t None = 0xFFFF;
    /// With a side of the tile, 0 to 3, in the place of a neighbour.
    static constexpr std::uint16_t Border = 0x8000;

    struct Polygon
    {
        std::uint16_t corners[MaxCorners];
        std::uint16_t neighbours[MaxCorners];

        [[nodiscard]] unsigned CountCorners() const { return std::ranges::find(corners, None) - corners; }
    };
    /// The triangles that give a polygon its heights. Their first points are its corners.
    struct Detail
    {
        unsigned firstPoint;
        unsigned pointCount;
        unsigned firstTriangle;
        unsigned triangleCount;
    };
    struct Triangle
    {
        std::uint8_t points[3];
        std::uint8_t outerEdges; ///< Two bits for each edge, of which the lower says that it is the polygon's.

        [[nodiscard]] bool HasOuterEdge() const { return (outerEdges & 0b010101U) != 0; }
    };

    float bottom = 0;
    float top = 0;
    std::vector<glm::u16vec3> corners; ///< In cells.
    std::vector<Polygon> polygons;
    std::vector<Detail> details;
    std::vector<Vec3> points;
    std::vector<Triangle> triangles;
};

/// An obstacle's triangles near one tile, three corners each.
struct Surface
{
    std::vector<Vec3> corners;
    bool isConvex = false;
    std::uint64_t hash = 0;
};

[[nodiscard]] Bounds GetTileBounds(const MeshSettings& settings, TileKey key);
/// How many cells beyond its sides an obstacle can change a tile from.
[[nodiscard]] int CountBorderCells(const MeshSettings& settings);
[[nodiscard]] Bounds GetTileBoundsWithBorder(const MeshSettings& settings, TileKey key);

/// Any thread.
[[nodiscard]] Result<Tile> BuildTile(const MeshSettings& settings, TileKey key, std::span<const Surface> surfaces);
/// Whether Detour can use every count and index in it without leaving its arrays.
[[nodiscard]] Result<> CheckTile(const MeshSettings& settings, TileKey key, const Tile& tile);
}
