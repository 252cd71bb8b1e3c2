#pragma once

#include <lantern/navigation/detail/NavMesh.h>

#include <functional>
#include <string>

namespace lantern
{
class TaskPool;
}

namespace lantern::navigation
{
/// Something that stands still, to walk on or around.
struct Obstacle
{
    std::string name; ///< For messages.
    Bounds bounds;
    /// Its inside is then no place to be.
    bool isConvex = false;
    /// Three corners for each triangle that may touch a box, counter-clockwise from outside. Workers call it.
    std::function<std::vector<Vec3>(const Bounds&)> collectTriangles;
};

struct CacheSettings
{
    std::string folder;
    std::uint64_t maxBytes = 0; ///< 0 is no cache.
};

/// How many tiles have been put into a mesh, by where they came from.
struct BuildCounts
{
    int built = 0;
    int loaded = 0;
};

/// Keeps a navmesh in step with obstacles, by building the tiles that they change on the task pool. The same calls
/// give the same mesh at any worker count. What goes beyond a limit is left out, and logged. One thread at a time.
class NAVIGATION_API MeshBuilder
{
public:
    /// The mesh and the pool must outlive it.
    MeshBuilder(NavMesh& mesh, TaskPool& pool, CacheSettings cache = {});
    /// Gives up the build, and waits for the tiles that workers have begun.
    ~MeshBuilder();
    MeshBuilder(const MeshBuilder&) = delete;
    MeshBuilder& operator=(const MeshBuilder&) = delete;

    /// Adds it, or replaces the one of that id.
    void SetObstacle(std::uint64_t id, Obstacle obstacle);
    void RemoveObstacle(std::uint64_t id);

    /// Begins to build all that has changed. Does nothing while IsBuilding.
    void Start();
    [[nodiscard]] bool IsBuilding() const;
    /// Ends the build if it is done, putting all its tiles into the mesh at once. With `waits`, it helps until then.
    void Finish(bool waits);

    [[nodiscard]] BuildCounts GetCounts() const;

private:
    class State;
    std::unique_ptr<State> state_;
};
}
