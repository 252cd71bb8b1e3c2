#pragma once

#include "src/viewport/Camera.h"

#include <lantern/assets/Model.h>
#include <lantern/scene/MeshComponent.h>
#include <lantern/world/World.h>

/// What a world's meshes look like at rest, whether or not they collide.
namespace lantern::editor
{
struct MeshHit
{
    MeshComponent* mesh = nullptr;
    Vec3 point{0};
};

/// Null if it shows none.
[[nodiscard]] EDITOR_API std::shared_ptr<const Model> FindModel(const MeshComponent& mesh, const Services& services);
[[nodiscard]] EDITOR_API std::array<Vec3, 8> ListCorners(const Bounds& bounds, const Mat4& transform);
/// In the world. Empty for an actor that shows no model.
[[nodiscard]] EDITOR_API Bounds MeasureMeshes(const Actor& actor);
[[nodiscard]] EDITOR_API std::optional<MeshHit> TraceMeshes(const World& world, const Ray& ray,
                                                            FunctionRef<bool(const Actor&)> isIgnored);
}
