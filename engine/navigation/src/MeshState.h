#pragma once

#include "src/Tile.h"

#include <lantern/core/Lifetime.h>
#include <lantern/core/detail/Flatten.h>
#include <lantern/navigation/detail/NavMesh.h>

#include <recastnavigation/DetourNavMeshQuery.h>

namespace lantern::navigation
{
/// A point on the mesh.
struct Place
{
    dtPolyRef polygon = 0;
    Vec3 point{0};
};

/// False for NaN too. Detour overflows on a point that is far away.
inline bool IsInWorld(const Vec3& point)
{
    return glm::all(glm::lessThanEqual(glm::abs(point), Vec3(WorldLimit)));
}

inline float MeasureLevelDistance(const Vec3& from, const Vec3& to)
{
    return glm::length(Flatten(to - from));
}

class NavMesh::State
{
public:
    explicit State(const MeshSettings& checked);

    /// The tile must pass CheckTile.
    Result<> AddTile(TileKey key, const Tile& tile);
    void RemoveTile(TileKey key);

    /// The nearest place within a box of that half size. These two need no memory of the query's, so any thread may
    /// call them while no tile changes.
    [[nodiscard]] std::optional<Place> FindNearest(const Vec3& point, const Vec3& reach) const;
    /// The place that a point counts as being at.
    [[nodiscard]] std::optional<Place> Locate(const Vec3& point, float moreReach = 0) const;

    /// The polygons of a whole way, which are good until the next search.
    Result<std::span<const dtPolyRef>> Search(const Place& from, const Place& to);

    const MeshSettings settings;
    Lifetime lifetime;
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::uint64_t revision = 0;
    std::uint64_t searchedPolygons = 0; ///< By all searches so far.

private:
    std::vector<dtPolyRef> path_;
};

[[nodiscard]] std::unexpected<Error> OffMesh(std::string_view what, const Vec3& point);
}
