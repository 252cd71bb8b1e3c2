#pragma once

#include <lantern/core/FunctionRef.h>
#include <lantern/core/Random.h>
#include <lantern/navigation/detail/MeshSettings.h>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace lantern::navigation
{
/// Where an agent's feet may be. A MeshBuilder fills it. One thread at a time.
///
/// A point counts as on the mesh if the mesh is within two agent radii of it sideways, and within the agent's height
/// and a step above or below.
class NAVIGATION_API NavMesh
{
public:
    static constexpr int MaxPathPolygons = 4096;
    static constexpr int MaxSearchedPolygons = 65535;

    /// The settings must pass their Check.
    explicit NavMesh(const MeshSettings& settings);
    ~NavMesh();
    NavMesh(const NavMesh&) = delete;
    NavMesh& operator=(const NavMesh&) = delete;

    /// The corners of a way, with both ends. It fails, saying why, unless the way leads right to the goal.
    [[nodiscard]] Result<std::vector<Vec3>> FindPath(const Vec3& from, const Vec3& to) const;
    [[nodiscard]] std::optional<Vec3> FindNearestPoint(const Vec3& point, float maxDistance) const;
    /// Evenly among the places that can be walked to without leaving that radius. Nothing if `from` is off the mesh.
    [[nodiscard]] std::optional<Vec3> FindRandomReachablePoint(const Vec3& from, float radius, Random& random) const;
    /// Each is convex, with 3 to 6 corners that run counter-clockwise as seen from above.
    void ForEachPolygon(FunctionRef<void(std::span<const Vec3>)> visit) const;

    /// Rises whenever a tile changes.
    [[nodiscard]] std::uint64_t GetRevision() const;

    class State;

private:
    friend class Crowd;
    friend class MeshBuilder;
    std::unique_ptr<State> state_;
};
}
