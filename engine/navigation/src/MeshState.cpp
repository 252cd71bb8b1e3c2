#include "src/MeshState.h"

#include <lantern/core/Check.h>

#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNode.h>

namespace lantern::navigation
{
NavMesh::State::State(const MeshSettings& checked) : settings(checked), path_(MaxPathPolygons)
{
    LN_VERIFY(settings.Check(), "A navmesh needs settings that pass their Check");
    const dtNavMeshParams layout{.orig = {0, 0, 0},
                                 .tileWidth = settings.GetTileSize(),
                                 .tileHeight = settings.GetTileSize(),
                                 .maxTiles = settings.maxTiles,
                                 .maxPolys = settings.GetMaxPolygonsPerTile()};
    const bool isMade = dtStatusSucceed(mesh.init(&layout)) && dtStatusSucceed(query.init(&mesh, MaxSearchedPolygons));
    LN_VERIFY(isMade, "There is no memory for a navmesh");
}

Result<> NavMesh::State::AddTile(TileKey key, const Tile& tile)
{
    if (tile.polygons.empty())
        return {};
    const Bounds bounds = GetTileBounds(settings, key);
    const std::vector<unsigned short> flags(tile.polygons.size(), 1);
    const std::vector<unsigned char> areas(tile.polygons.size(), 0);
    dtNavMeshCreateParams parts{.verts = &tile.corners.front().x,
                                .vertCount = static_cast<int>(tile.corners.size()),
                                .polys = tile.polygons.front().corners,
                                .polyFlags = flags.data(),
                                .polyAreas = areas.data(),
                                .polyCount = static_cast<int>(tile.polygons.size()),
                                .nvp = Tile::MaxCorners,
                                .detailMeshes = &tile.details.front().firstPoint,
                                .detailVerts = &tile.points.front().x,
                                .detailVertsCount = static_cast<int>(tile.points.size()),
                                .detailTris = tile.triangles.front().points,
                                .detailTriCount = static_cast<int>(tile.triangles.size()),
                                .tileX = key.x,
                                .tileY = key.z,
                                .bmin = {bounds.min.x, tile.bottom, bounds.min.z},
                                .bmax = {bounds.max.x, tile.top, bounds.max.z},
                                .walkableHeight = settings.agentHeight,
                                .walkableRadius = settings.agentRadius,
                                .walkableClimb = settings.stepHeight,
                                .cs = settings.cellSize,
                                .ch = settings.cellHeight,
                                .buildBvTree = true};
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&parts, &data, &size) ||
        dtStatusFailed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)))
    {
        dtFree(data);
        return Failure("Detour has no room for it");
    }
    ++revision;
    return {};
}

void NavMesh::State::RemoveTile(TileKey key)
{
    if (const dtTileRef tile = mesh.getTileRefAt(key.x, key.z, 0))
    {
        mesh.removeTile(tile, nullptr, nullptr);
        ++revision;
    }
}

std::optional<Place> NavMesh::State::FindNearest(const Vec3& point, const Vec3& reach) const
{
    Place place;
    if (!IsInWorld(point) || !glm::all(glm::greaterThanEqual(reach, Vec3(0))))
        return std::nullopt;
    // Detour looks up every tile in the box, there or not.
    const Vec3 box = glm::min(reach, 64 * settings.GetTileSize());
    if (dtStatusFailed(query.findNearestPoly(&point.x, &box.x, &filter, &place.polygon, &place.point.x)) ||
        place.polygon == 0)
        return std::nullopt;
    return place;
}

std::optional<Place> NavMesh::State::Locate(const Vec3& point, float moreReach) const
{
    const float sideways = 2 * std::max(settings.agentRadius, 2 * settings.cellSize) + moreReach;
    const float upright = settings.agentHeight + settings.stepHeight;
    const std::optional<Place> place = FindNearest(point, {sideways, upright, sideways});
    if (!place || MeasureLevelDistance(point, place->point) > sideways || std::abs(point.y - place->point.y) > upright)
        return std::nullopt;
    return place;
}

Result<std::span<const dtPolyRef>> NavMesh::State::Search(const Place& from, const Place& to)
{
    int count = 0;
    const dtStatus status = query.findPath(from.polygon, to.polygon, &from.point.x, &to.point.x, &filter, path_.data(),
                                           &count, MaxPathPolygons);
    searchedPolygons += from.polygon == to.polygon ? 1 : query.getNodePool()->getNodeCount();
    // Detour calls it a success when it has only come as near as it could.
    const bool isPartial = dtStatusFailed(status) || dtStatusDetail(status, DT_PARTIAL_RESULT);
    if (isPartial && dtStatusDetail(status, DT_OUT_OF_NODES))
        return Failure("no way to the goal was found among the {} polygons that one search may visit",
                       MaxSearchedPolygons);
    if (isPartial)
        return Failure("no way leads to the goal");
    if (dtStatusDetail(status, DT_BUFFER_TOO_SMALL))
        return Failure("the way to the goal crosses more than the {} polygons that a path may", MaxPathPolygons);
    return std::span<const dtPolyRef>(path_).first(count);
}

std::unexpected<Error> OffMesh(std::string_view what, const Vec3& point)
{
    if (!IsInWorld(point))
        return Failure("{} ({}, {}, {}) is not within {} m of the origin", what, point.x, point.y, point.z, WorldLimit);
    return Failure("{} ({:.2f}, {:.2f}, {:.2f}) is not on the navmesh", what, point.x, point.y, point.z);
}
}
