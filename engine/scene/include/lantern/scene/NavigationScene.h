#pragma once

#include <lantern/core/Console.h>
#include <lantern/core/Delegate.h>
#include <lantern/navigation/detail/MeshBuilder.h>

namespace lantern
{
class Object;
class World;

/// A world's navmesh, which follows its static bodies. It does nothing until Start, a query or a bot needs it. Tiles
/// are built in the background, and the mesh changes only in FrameStart. Game thread only.
class SCENE_API NavigationScene
{
public:
    /// Read when a mesh is begun.
    static constexpr ConsoleVariable<int> CacheMegabytes{"Navigation.CacheMegabytes", 64,
                                                         "Room on disk for built navmesh tiles; 0 is none", 0, 1e5};

    /// Of an actor or component, or of a world itself.
    [[nodiscard]] static NavigationScene& Of(const Object& context);

    /// The build begins in the next FrameStart.
    void Start();
    /// Frees the mesh, until it is needed again.
    void Stop();
    /// Makes the next FrameStart wait until a started mesh has every change: for a loading screen or a test.
    void Flush() { wantsFlush_ = true; }
    /// Whether the first build is over. Later ones leave the mesh in use.
    [[nodiscard]] bool IsReady() const;

    /// Each of these three calls Start, and finds nothing until IsReady.
    /// The corners of a way, with both ends. It fails, saying why, unless the way leads right to the goal.
    [[nodiscard]] Result<std::vector<Vec3>> FindPath(const Vec3& from, const Vec3& to);
    [[nodiscard]] std::optional<Vec3> FindNearestPoint(const Vec3& point, float maxDistance = 2);
    /// Evenly among the places that can be walked to within that radius, by the world's random numbers.
    [[nodiscard]] std::optional<Vec3> FindRandomReachablePoint(const Vec3& from, float radius);

    /// In FrameStart, when it becomes ready and whenever the mesh has changed.
    Delegate<> onChanged;

    // For the engine only.

    /// The engine makes one for each world, which needs a PhysicsScene, a Console and a TaskPool.
    NavigationScene(World& world, std::string cacheFolder);
    ~NavigationScene();
    NavigationScene(const NavigationScene&) = delete;
    NavigationScene& operator=(const NavigationScene&) = delete;
    /// Never null, and good until the next FrameStart or Stop. Fails until IsReady, and with settings that do not fit.
    [[nodiscard]] Result<const navigation::NavMesh*> GetMesh();
    /// HasCaughtUp tells whether the mesh has all that happened before this mark was taken.
    [[nodiscard]] std::uint64_t GetMark() const { return updates_; }
    [[nodiscard]] bool HasCaughtUp(std::uint64_t mark) const { return builtUpdate_ > mark; }
    [[nodiscard]] navigation::BuildCounts GetCounts() const;

private:
    struct Build;
    void Update();

    World& world_;
    std::string cacheFolder_;
    std::optional<Lifetime> started_;
    std::unique_ptr<Build> build_;
    std::uint64_t updates_ = 0;
    std::uint64_t builtUpdate_ = 0;
    bool wantsFlush_ = false;
};
}
