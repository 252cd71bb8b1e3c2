#include "src/Tile.h"

#include <recastnavigation/Recast.h>

#include <algorithm>
#include <memory>
#include <string>

namespace lantern::navigation
{
namespace
{
template <class T, void (*Free)(T*)>
using Owned = std::unique_ptr<T, decltype([](T* owned) { Free(owned); })>;

class TileMaker final : rcContext
{
public:
    TileMaker(const MeshSettings& settings, TileKey key)
        : settings_(settings),
          bounds_(GetTileBoundsWithBorder(settings, key)),
          border_(CountBorderCells(settings)),
          width_(MeshSettings::CellsPerTile + 2 * border_),
          height_(static_cast<int>(std::ceil(settings.agentHeight / settings.cellHeight))),
          // Heights are rounded, so a cell is given up to keep out every step that is too high.
          climb_(std::max(static_cast<int>(settings.stepHeight / settings.cellHeight + 0.01F) - 1, 1)),
          leastUpness_(std::min(std::cos(glm::radians(settings.maxSlopeDegrees)), 0.9999F))
    {
    }

    Result<Tile> Make(std::span<const Surface> surfaces)
    {
        if (!LN_TRY(FitHeights(surfaces)))
            return Tile();
        rcHeightfield solid;
        const Owned<rcCompactHeightfield, rcFreeCompactHeightfield> open(rcAllocCompactHeightfield());
        const Owned<rcContourSet, rcFreeContourSet> outlines(rcAllocContourSet());
        const Owned<rcPolyMesh, rcFreePolyMesh> mesh(rcAllocPolyMesh());
        const Owned<rcPolyMeshDetail, rcFreePolyMeshDetail> detail(rcAllocPolyMeshDetail());

        constexpr int LeastIslandCells = 64;
        constexpr float OutlineErrorCells = 1.1F;
        constexpr int LongestEdgeCells = 64;
        constexpr float SampleCells = 8;
        // Layers suit small tiles: they are faster than a watershed, and never overlap themselves on a spiral stair.
        const bool isMade =
            Rasterize(surfaces, solid) && FindFloors(solid, *open) &&
            rcBuildLayerRegions(this, *open, border_, LeastIslandCells) &&
            rcBuildContours(this, *open, OutlineErrorCells, LongestEdgeCells, *outlines) &&
            (outlines->nconts == 0 || (rcBuildPolyMesh(this, *outlines, Tile::MaxCorners, *mesh) &&
                                       rcBuildPolyMeshDetail(this, *mesh, *open, SampleCells * settings_.cellSize,
                                                             4 * settings_.cellHeight, *detail)));
        if (!isMade)
            return Failure("Recast failed: {}", lastError_);
        return outlines->nconts == 0 ? Tile() : Copy(*mesh, *detail);
    }

private:
    void doLog(rcLogCategory category, const char* message, int /*length*/) override
    {
        if (category == RC_LOG_ERROR)
            lastError_ = message;
    }

    [[nodiscard]] bool IsFloor(const Vec3* corners) const
    {
        const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        return normal.y > leastUpness_ * glm::length(normal);
    }

    /// False if there is no floor.
    Result<bool> FitHeights(std::span<const Surface> surfaces)
    {
        Bounds floors;
        for (const Surface& surface : surfaces)
            for (std::size_t first = 0; first + 2 < surface.corners.size(); first += 3)
                if (IsFloor(&surface.corners[first]))
                    for (const Vec3& corner : std::span(surface.corners).subspan(first, 3))
                        floors.Add(corner);
        const float lowest = std::max(floors.min.y, settings_.area.min.y);
        const float highest = std::min(floors.max.y, settings_.area.max.y);
        if (lowest > highest)
            return false;
        const float range = static_cast<float>(RC_SPAN_MAX_HEIGHT - height_ - 4) * settings_.cellHeight;
        if (highest - lowest > range)
            return BadInput("its floors are {:.0f} m apart in height, and may be {:.0f} m; raise CellHeight, or narrow "
                            "the area",
                            highest - lowest, range);
        // Off the grid by a little, so that a floor at a round height is rounded the same way in every cell.
        bounds_.min.y = (std::floor(lowest / settings_.cellHeight) - 1.9F) * settings_.cellHeight;
        bounds_.max.y = bounds_.min.y + RC_SPAN_MAX_HEIGHT * settings_.cellHeight;
        return true;
    }

    bool Rasterize(std::span<const Surface> surfaces, rcHeightfield& solid)
    {
        rcHeightfield shell;
        for (rcHeightfield* field : {&solid, &shell})
            if (!rcCreateHeightfield(this, *field, width_, width_, &bounds_.min.x, &bounds_.max.x, settings_.cellSize,
                                     settings_.cellHeight))
                return false;
        for (const Surface& surface : surfaces)
        {
            Bounds covered;
            for (std::size_t first = 0; first + 2 < surface.corners.size(); first += 3)
            {
                const Vec3* corners = &surface.corners[first];
                for (const Vec3& corner : std::span(corners, 3))
                    covered.Add(corner);
                const bool isFloor =
                    IsFloor(corners) && std::min({corners[0].y, corners[1].y, corners[2].y}) <= settings_.area.max.y;
                if (!rcRasterizeTriangle(this, &corners[0].x, &corners[1].x, &corners[2].x,
                                         isFloor ? RC_WALKABLE_AREA : RC_NULL_AREA, surface.isConvex ? shell : solid,
                                         climb_) ||
                    (surface.isConvex && !RasterizeSunkenPart(corners, shell)))
                    return false;
            }
            if (surface.isConvex && !MoveFilled(shell, covered, solid))
                return false;
        }
        return true;
    }

    // What is below the field still tells where a solid begins, so it is laid flat in the lowest cells.
    bool RasterizeSunkenPart(const Vec3* corners, rcHeightfield& shell)
    {
        const float level = bounds_.min.y + settings_.cellHeight / 2;
        Vec3 part[4];
        int count = 0;
        for (int index = 0; index < 3; ++index)
        {
            const Vec3& from = corners[index];
            const Vec3& to = corners[(index + 1) % 3];
            if (from.y < level)
                part[count++] = from;
            if ((from.y < level) != (to.y < level))
                part[count++] = glm::mix(from, to, (level - from.y) / (to.y - from.y));
        }
        for (Vec3& corner : part)
            corner.y = level;
        for (int last = 2; last < count; ++last)
            if (!rcRasterizeTriangle(this, &part[0].x, &part[last - 1].x, &part[last].x, RC_NULL_AREA, shell, climb_))
                return false;
        return true;
    }

    // Recast sees only surfaces, and would find a room inside every large box that stands on a floor.
    bool MoveFilled(rcHeightfield& shell, const Bounds& covered, rcHeightfield& solid)
    {
        const auto toCell = [&](const Vec3& point, float margin) {
            return glm::ivec3(glm::clamp((point - bounds_.min) / settings_.cellSize + margin, 0.F, width_ - 1.F));
        };
        const glm::ivec3 first = toCell(covered.min, -2);
        const glm::ivec3 last = toCell(covered.max, 2);
        for (int z = first.z; z <= last.z; ++z)
            for (int x = first.x; x <= last.x; ++x)
            {
                rcSpan* const lowest = std::exchange(shell.spans[x + z * width_], nullptr);
                if (!lowest)
                    continue;
                rcSpan* highest = lowest;
                while (highest->next)
                    highest = highest->next;
                if (!rcAddSpan(this, solid, x, z, lowest->smin, highest->smax, highest->area, climb_))
                    return false;
                highest->next = std::exchange(shell.freelist, lowest);
            }
        return true;
    }

    bool FindFloors(rcHeightfield& solid, rcCompactHeightfield& open)
    {
        rcFilterLowHangingWalkableObstacles(this, climb_, solid);
        rcFilterLedgeSpans(this, height_, climb_, solid);
        rcFilterWalkableLowHeightSpans(this, height_, solid);
        return rcBuildCompactHeightfield(this, height_, climb_, solid, open) &&
               rcErodeWalkableArea(this, static_cast<int>(std::ceil(settings_.agentRadius / settings_.cellSize)), open);
    }

    template <class T>
    static std::vector<T> CopyArray(const void* source, int count)
    {
        std::vector<T> copy(count);
        if (count > 0)
            std::memcpy(static_cast<void*>(copy.data()), source, copy.size() * sizeof(T));
        return copy;
    }

    static Tile Copy(const rcPolyMesh& mesh, const rcPolyMeshDetail& detail)
    {
        Tile tile{.bottom = mesh.bmin[1],
                  .top = mesh.bmax[1],
                  .corners = CopyArray<glm::u16vec3>(mesh.verts, mesh.nverts),
                  .polygons = CopyArray<Tile::Polygon>(mesh.polys, mesh.npolys),
                  .details = CopyArray<Tile::Detail>(detail.meshes, detail.nmeshes),
                  .points = CopyArray<Vec3>(detail.verts, detail.nverts),
                  .triangles = CopyArray<Tile::Triangle>(detail.tris, detail.ntris)};
        for (Tile::Detail& each : tile.details)
        {
            const auto triangles = std::span(tile.triangles).subspan(each.firstTriangle, each.triangleCount);
            if (std::ranges::any_of(triangles, &Tile::Triangle::HasOuterEdge))
                continue;
            // Recast gives up on a sliver, for which one triangle is exact enough.
            each.firstTriangle = static_cast<unsigned>(tile.triangles.size());
            each.triangleCount = 1;
            tile.triangles.push_back({{0, 1, 2}, 0b010101});
        }
        return tile;
    }

    const MeshSettings& settings_;
    Bounds bounds_;
    int border_; ///< These four are in cells.
    int width_;
    int height_;
    int climb_;
    float leastUpness_;
    std::string lastError_;
};
}

Result<Tile> BuildTile(const MeshSettings& settings, TileKey key, std::span<const Surface> surfaces)
{
    Tile tile = LN_TRY(TileMaker(settings, key).Make(surfaces));
    LN_TRY(CheckTile(settings, key, tile));
    return tile;
}
}
