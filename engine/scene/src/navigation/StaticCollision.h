#pragma once

#include <lantern/navigation/detail/MeshBuilder.h>
#include <lantern/scene/PhysicsScene.h>

namespace lantern
{
/// Tells a MeshBuilder of the static bodies that would stop an agent of a layer and mask. One for a scene at a time.
class StaticCollision
{
public:
    StaticCollision(PhysicsScene& scene, int layer, physics::LayerMask mask);
    ~StaticCollision();
    StaticCollision(const StaticCollision&) = delete;
    StaticCollision& operator=(const StaticCollision&) = delete;

    /// At first all of them, and then those that came, went or changed.
    void SendChanges(navigation::MeshBuilder& builder);

private:
    [[nodiscard]] bool IsObstacle(const BodyComponent& body) const;

    PhysicsScene& scene_;
    int layer_;
    physics::LayerMask mask_;
};
}
