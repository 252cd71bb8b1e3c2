#pragma once

#include <lantern/core/Log.h>
#include <lantern/core/TaskPool.h>
#include <lantern/navigation/detail/MeshBuilder.h>

#include <gmock/gmock.h>

namespace lantern::navigation
{
inline Obstacle MakeBox(const Vec3& centre, const Vec3& size, const Quat& rotation = {1, 0, 0, 0})
{
    Obstacle box{.name = "Box", .isConvex = true};
    std::vector<Vec3> corners;
    for (int axis = 0; axis < 3; ++axis)
        for (const float side : {-1.F, 1.F})
            for (const Vec2 onFace : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, -1), Vec2(1, 1), Vec2(-1, 1)})
            {
                Vec3 corner;
                corner[axis] = side;
                corner[(axis + 1) % 3] = onFace.x * side;
                corner[(axis + 2) % 3] = onFace.y;
                box.bounds.Add(corners.emplace_back(centre + rotation * (corner * size / 2.F)));
            }
    box.collectTriangles = [corners](const Bounds&) { return corners; };
    return box;
}

inline float MeasureLength(std::span<const Vec3> path)
{
    float length = 0;
    for (std::size_t index = 1; index < path.size(); ++index)
        length += glm::distance(path[index - 1], path[index]);
    return length;
}

/// A floor of 24 by 24 m at height 0, which lies in four tiles.
struct Yard
{
    static constexpr std::uint64_t Floor = 1;

    explicit Yard(int workers = 1, const CacheSettings& cache = {}, const MeshSettings& settings = {})
        : pool(workers), mesh(settings), builder(mesh, pool, cache)
    {
        Add({0, -0.5F, 0}, {24, 1, 24});
    }

    std::uint64_t Add(const Vec3& centre, const Vec3& size, const Quat& rotation = {1, 0, 0, 0})
    {
        builder.SetObstacle(++lastId, MakeBox(centre, size, rotation));
        return lastId;
    }
    Yard& Build()
    {
        builder.Start();
        builder.Finish(true);
        return *this;
    }
    [[nodiscard]] std::vector<Vec3> ListCorners() const
    {
        std::vector<Vec3> all;
        mesh.ForEachPolygon([&](std::span<const Vec3> corners) { all.append_range(corners); });
        return all;
    }
    /// Empty if there is a path.
    [[nodiscard]] std::string Explain(const Vec3& from, const Vec3& to) const
    {
        return mesh.FindPath(from, to).error_or(Error()).message;
    }

    std::vector<std::string> logged;
    LogListener listener{[this](LogLevel, std::string_view line) { logged.emplace_back(line); }};
    TaskPool pool;
    NavMesh mesh;
    MeshBuilder builder;
    std::uint64_t lastId = 0;
};
}
