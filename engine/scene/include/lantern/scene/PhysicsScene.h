#pragma once

#include <lantern/core/Console.h>
#include <lantern/physics/LayerMask.h>
#include <lantern/physics/Pose.h>
#include <lantern/physics/Shape.h>
#include <lantern/physics/detail/Simulation.h>
#include <lantern/scene/BodyComponent.h>
#include <lantern/world/detail/FixedSimulation.h>

#include <memory>
#include <optional>
#include <vector>

namespace lantern
{
class ShapeCache;

/// Which bodies a query may find.
struct SceneFilter
{
    physics::LayerMask layers = physics::AllLayers;
    const Actor* ignoredActor = nullptr;
    bool includesTriggers = false;
};

/// Its pointers are never null, and good until the end of the present stage.
struct SceneHit
{
    BodyComponent* body = nullptr;
    Actor* actor = nullptr;
    Vec3 point{0};
    Vec3 normal{0};     ///< Out of the body that was hit.
    float distance = 0; ///< Travelled before the hit; 0 for a start inside the body.
};

/// A world's physics. A query sees every move, spawn and change made before it. Game thread only.
class SCENE_API PhysicsScene final : public FixedSimulation
{
public:
    /// Read when a world is initialised.
    static constexpr ConsoleVariable<int> MaxBodies{"Physics.MaxBodies", 65536, "Bodies in one world", 1, 4e6};
    static constexpr ConsoleVariable<int> MaxBodyPairs{"Physics.MaxBodyPairs", 131072,
                                                       "Pairs of awake bodies that are near each other", 1, 4e6};
    static constexpr ConsoleVariable<int> MaxContacts{"Physics.MaxContacts", 65536, "Contacts of awake bodies", 1, 4e6};

    /// Of an actor or component, or of a world itself.
    [[nodiscard]] static PhysicsScene& Of(const Object& context);

    /// The nearest hit on the way. Every run picks the same of two that are equally near.
    [[nodiscard]] std::optional<SceneHit> Raycast(const Vec3& from, const Vec3& to, const SceneFilter& filter = {});
    /// The shape must not be a triangle mesh.
    [[nodiscard]] std::optional<SceneHit> Sweep(const physics::Shape& shape, const physics::Pose& from, const Vec3& to,
                                                const SceneFilter& filter = {});
    [[nodiscard]] std::optional<SceneHit> SweepSphere(float radius, const Vec3& from, const Vec3& to,
                                                      const SceneFilter& filter = {});
    /// Each body once, in the same order on every run.
    [[nodiscard]] std::vector<BodyComponent*> FindOverlaps(const physics::Shape& shape, const physics::Pose& pose,
                                                           const SceneFilter& filter = {});
    [[nodiscard]] std::vector<BodyComponent*> FindOverlapsInSphere(float radius, const Vec3& center,
                                                                   const SceneFilter& filter = {});

    [[nodiscard]] Vec3 GetGravity() const { return simulation_.GetGravity(); }
    void SetGravity(const Vec3& gravity);
    /// Of every body's pose and velocity.
    [[nodiscard]] std::uint64_t HashState();

    // For the engine only.

    /// The engine calls it before any component registers. The world needs its settings, a Console and a StepThread.
    static void AddTo(World& world);
    PhysicsScene(World& world, physics::StepThread& thread, const physics::SimulationSettings& settings);
    ~PhysicsScene() override;
    /// The engine calls it when a model has been reloaded. The bodies made from it get its new shape.
    void NoteModelChanged(Name path);

private:
    friend class BodyComponent;
    friend class CollisionView;
    friend struct detail::CharacterBody;
    friend class StaticCollision;

    struct AttachedBody
    {
        int depth;
        physics::BodyId id;

        auto operator<=>(const AttachedBody&) const = default;
    };

    void Kick(float stepSeconds) override;
    void Join() override;
    void ApplyPoses();
    void PlaceAfterParents(const BodyComponent& body);
    void DispatchEvents();

    /// The simulation, once it has every move and change.
    physics::Simulation& Synchronize();
    [[nodiscard]] BodyComponent* Find(physics::BodyId id) const;
    [[nodiscard]] std::optional<SceneHit> Resolve(const std::optional<physics::QueryHit>& hit) const;

    World& world_;
    physics::Simulation simulation_;
    std::unique_ptr<ShapeCache> shapes_;
    std::vector<BodyComponent*> bodies_; ///< By the index of their ids.
    std::vector<Handle<BodyComponent>> stale_;
    std::vector<AttachedBody> attached_;                  ///< A heap, shallowest first.
    std::optional<std::vector<physics::BodyId>> changed_; ///< Kept only while navigation reads it.
    bool isApplyingPoses_ = false;
    std::string lastOverflow_;
};
}
