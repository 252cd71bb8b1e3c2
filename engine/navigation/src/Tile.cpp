#include "src/Tile.h"

#include <algorithm>

namespace lantern::navigation
{
namespace
{
bool IsSound(const Tile& tile, const Tile::Polygon& polygon)
{
    const unsigned count = polygon.CountCorners();
    for (unsigned index = 0; index < count; ++index)
    {
        const std::uint16_t neighbour = polygon.neighbours[index];
        const bool isEdge = neighbour == Tile::None || (neighbour >= Tile::Border && neighbour < Tile::Border + 4);
        if (polygon.corners[index] >= tile.corners.size() || (!isEdge && neighbour >= tile.polygons.size()))
            return false;
    }
    return count >= 3;
}

bool IsSound(const Tile& tile, const Tile::Detail& detail, unsigned cornerCount)
{
    if (detail.pointCount < cornerCount || detail.pointCount > UINT8_MAX || detail.triangleCount > UINT8_MAX ||
        std::size_t{detail.firstPoint} + detail.pointCount > tile.points.size() ||
        std::size_t{detail.firstTriangle} + detail.triangleCount > tile.triangles.size())
        return false;
    const auto triangles = std::span(tile.triangles).subspan(detail.firstTriangle, detail.triangleCount);
    // Detour follows a null pointer when it looks for the nearest outer edge and there is none.
    return std::ranges::any_of(triangles, &Tile::Triangle::HasOuterEdge) &&
           std::ranges::all_of(triangles, [&](const Tile::Triangle& triangle) {
               return std::ranges::max(triangle.points) < detail.pointCount;
           });
}
}

Bounds GetTileBounds(const MeshSettings& settings, TileKey key)
{
    const float size = settings.GetTileSize();
    const Vec2 first = Vec2(key.x, key.z) * size;
    return {{first.x, settings.area.min.y, first.y}, {first.x + size, settings.area.max.y, first.y + size}};
}

int CountBorderCells(const MeshSettings& settings)
{
    return static_cast<int>(std::ceil(settings.agentRadius / settings.cellSize)) + 3;
}

Bounds GetTileBoundsWithBorder(const MeshSettings& settings, TileKey key)
{
    const Vec3 border = Vec3(1, 0, 1) * (static_cast<float>(CountBorderCells(settings)) * settings.cellSize);
    const Bounds bounds = GetTileBounds(settings, key);
    return {bounds.min - border, bounds.max + border + Up * settings.agentHeight};
}

Result<> CheckTile(const MeshSettings& settings, TileKey key, const Tile& tile)
{
    if (std::ssize(tile.polygons) > settings.GetMaxPolygonsPerTile())
        return BadInput("it has {} polygons, and with MaxTiles at {} a tile may have {}; lower MaxTiles or CellSize",
                        tile.polygons.size(), settings.maxTiles, settings.GetMaxPolygonsPerTile());
    if (tile.corners.size() >= Tile::None || tile.details.size() != tile.polygons.size())
        return BadInput("its counts do not agree");
    const Bounds bounds = GetTileBoundsWithBorder(settings, key);
    const auto isHeight = [](float height) { return std::abs(height) < 2 * WorldLimit; };
    const auto isInside = [&](const Vec3& point) {
        return point.x >= bounds.min.x && point.x <= bounds.max.x && point.z >= bounds.min.z &&
               point.z <= bounds.max.z && isHeight(point.y);
    };
    const auto isCell = [](const glm::u16vec3& cell) { return std::max(cell.x, cell.z) <= MeshSettings::CellsPerTile; };
    if (!isHeight(tile.bottom) || !isHeight(tile.top) || !std::ranges::all_of(tile.points, isInside) ||
        !std::ranges::all_of(tile.corners, isCell))
        return BadInput("a point is outside the tile");
    for (std::size_t index = 0; index < tile.polygons.size(); ++index)
        if (const Tile::Polygon& polygon = tile.polygons[index];
            !IsSound(tile, polygon) || !IsSound(tile, tile.details[index], polygon.CountCorners()))
            return BadInput("polygon {} names what is not there", index);
    return {};
}
}
