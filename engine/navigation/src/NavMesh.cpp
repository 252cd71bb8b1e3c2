#include "src/MeshState.h"

#include <algorithm>

namespace lantern::navigation
{
namespace
{
std::span<const Vec3> ReadCorners(const dtMeshTile& tile, const dtPoly& polygon, std::span<Vec3> corners)
{
    for (int index = 0; index < polygon.vertCount; ++index)
    {
        const float* corner = &tile.verts[3 * polygon.verts[index]];
        corners[index] = {corner[0], corner[1], corner[2]};
    }
    return corners.first(polygon.vertCount);
}

Bounds MeasurePolygon(const dtNavMesh& mesh, dtPolyRef id)
{
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    mesh.getTileAndPolyByRefUnsafe(id, &tile, &polygon);
    Vec3 corners[Tile::MaxCorners];
    Bounds bounds;
    for (const Vec3& corner : ReadCorners(*tile, *polygon, corners))
        bounds.Add(corner);
    return bounds;
}
}

NavMesh::NavMesh(const MeshSettings& settings) : state_(std::make_unique<State>(settings)) {}

NavMesh::~NavMesh() = default;

std::uint64_t NavMesh::GetRevision() const
{
    return state_->revision;
}

Result<std::vector<Vec3>> NavMesh::FindPath(const Vec3& from, const Vec3& to) const
{
    const std::optional<Place> start = state_->Locate(from);
    const std::optional<Place> goal = state_->Locate(to);
    if (!start || !goal)
        return start ? OffMesh("the goal", to) : OffMesh("the start", from);
    const std::span<const dtPolyRef> polygons = LN_TRY(state_->Search(*start, *goal));

    std::vector<Vec3> corners(2 * polygons.size() + 2);
    int count = 0;
    state_->query.findStraightPath(&start->point.x, &goal->point.x, polygons.data(), static_cast<int>(polygons.size()),
                                   &corners.front().x, nullptr, nullptr, &count, static_cast<int>(corners.size()));
    corners.resize(std::max(count, 2));
    corners.front() = start->point;
    corners.back() = goal->point;
    return corners;
}

std::optional<Vec3> NavMesh::FindNearestPoint(const Vec3& point, float maxDistance) const
{
    const std::optional<Place> place = state_->FindNearest(point, Vec3(maxDistance));
    if (!place || glm::distance(place->point, point) > maxDistance)
        return std::nullopt;
    return place->point;
}

// Detour's own takes no generator, and may answer with a point far outside the radius.
std::optional<Vec3> NavMesh::FindRandomReachablePoint(const Vec3& from, float radius, Random& random) const
{
    const std::optional<Place> start = state_->Locate(from);
    if (!start || !(radius >= 0))
        return std::nullopt;
    radius = std::min(radius, 4 * WorldLimit);
    std::vector<dtPolyRef> polygons(MaxPathPolygons);
    int count = 0;
    state_->query.findPolysAroundCircle(start->polygon, &start->point.x, radius, &state_->filter, polygons.data(),
                                        nullptr, nullptr, &count, static_cast<int>(polygons.size()));

    // A point is drawn from the polygons' boxes, and kept if it is in its polygon and the circle.
    std::vector<Bounds> boxes;
    std::vector<float> areasSoFar;
    float area = 0;
    for (const dtPolyRef polygon : std::span(polygons).first(count))
    {
        const Bounds whole = MeasurePolygon(state_->mesh, polygon);
        boxes.push_back({glm::max(whole.min, start->point - radius), glm::min(whole.max, start->point + radius)});
        const Vec3 size = glm::max(boxes.back().GetSize(), 0.F);
        area += size.x * size.z;
        areasSoFar.push_back(area);
    }
    constexpr int MaxDraws = 200;
    for (int draw = 0; draw < MaxDraws && area > 0; ++draw)
    {
        const auto index = std::ranges::lower_bound(areasSoFar, random.Between(0, area)) - areasSoFar.begin();
        const Bounds& box = boxes[index];
        Vec3 point{random.Between(box.min.x, box.max.x), 0, random.Between(box.min.z, box.max.z)};
        if (float height = 0; MeasureLevelDistance(point, start->point) <= radius &&
                              dtStatusSucceed(state_->query.getPolyHeight(polygons[index], &point.x, &height)))
            return point + Up * height;
    }
    return start->point;
}

void NavMesh::ForEachPolygon(FunctionRef<void(std::span<const Vec3>)> visit) const
{
    const dtNavMesh& mesh = state_->mesh;
    Vec3 corners[Tile::MaxCorners];
    for (int index = 0; index < mesh.getMaxTiles(); ++index)
        if (const dtMeshTile& tile = *mesh.getTile(index); tile.header)
            for (const dtPoly& polygon : std::span(tile.polys, tile.header->polyCount))
                visit(ReadCorners(tile, polygon, corners));
}
}
