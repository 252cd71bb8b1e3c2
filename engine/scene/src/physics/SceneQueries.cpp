#include "src/physics/ShapeCache.h"

#include <lantern/scene/PhysicsScene.h>

namespace lantern
{
namespace
{
physics::QueryFilter ToQueryFilter(const SceneFilter& filter)
{
    return {.layers = filter.layers,
            .ignoredGroup = reinterpret_cast<std::uintptr_t>(filter.ignoredActor),
            .includesTriggers = filter.includesTriggers};
}

physics::Shape GetQuerySphere(ShapeCache& shapes, float radius)
{
    detail::CheckNotInParallelTick("query the world");
    const Result<physics::Shape> sphere = shapes.GetPrimitive(BodyShape::Sphere, Vec3(2 * radius));
    LN_VERIFY(sphere, "A query cannot use a sphere of radius {}", radius);
    return *sphere;
}
}

std::optional<SceneHit> PhysicsScene::Resolve(const std::optional<physics::QueryHit>& hit) const
{
    if (!hit)
        return std::nullopt;
    BodyComponent* body = Find(hit->body.id);
    return SceneHit{body, &body->GetOwner(), hit->point, hit->normal, hit->distance};
}

std::optional<SceneHit> PhysicsScene::Raycast(const Vec3& from, const Vec3& to, const SceneFilter& filter)
{
    return Resolve(Synchronize().Raycast(from, to, ToQueryFilter(filter)));
}

std::optional<SceneHit> PhysicsScene::Sweep(const physics::Shape& shape, const physics::Pose& from, const Vec3& to,
                                            const SceneFilter& filter)
{
    return Resolve(Synchronize().Sweep(shape, from, to, ToQueryFilter(filter)));
}

std::optional<SceneHit> PhysicsScene::SweepSphere(float radius, const Vec3& from, const Vec3& to,
                                                  const SceneFilter& filter)
{
    return Sweep(GetQuerySphere(*shapes_, radius), {from}, to, filter);
}

std::vector<BodyComponent*> PhysicsScene::FindOverlaps(const physics::Shape& shape, const physics::Pose& pose,
                                                       const SceneFilter& filter)
{
    std::vector<BodyComponent*> bodies;
    for (const physics::BodyRef& found : Synchronize().FindOverlaps(shape, pose, ToQueryFilter(filter)))
        bodies.push_back(Find(found.id));
    return bodies;
}

std::vector<BodyComponent*> PhysicsScene::FindOverlapsInSphere(float radius, const Vec3& center,
                                                               const SceneFilter& filter)
{
    return FindOverlaps(GetQuerySphere(*shapes_, radius), {center}, filter);
}
}
