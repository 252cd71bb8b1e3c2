#include "src/navigation/StaticCollision.h"

#include <lantern/physics/detail/Triangles.h>
#include <lantern/world/Actor.h>

#include <algorithm>
#include <bit>

namespace lantern
{
StaticCollision::StaticCollision(PhysicsScene& scene, int layer, physics::LayerMask mask)
    : scene_(scene), layer_(layer), mask_(mask)
{
    scene.changed_.emplace();
    for (const BodyComponent* body : scene.bodies_)
        if (body)
            scene.changed_->push_back(body->id_);
}

StaticCollision::~StaticCollision()
{
    scene_.changed_.reset();
}

bool StaticCollision::IsObstacle(const BodyComponent& body) const
{
    const auto holds = [](physics::LayerMask mask, int layer) { return std::rotr(mask, layer) % 2 != 0; };
    return body.GetMotion() == BodyMotion::Static && !body.IsTrigger() && holds(mask_, body.GetLayer()) &&
           holds(body.GetMask(), layer_);
}

void StaticCollision::SendChanges(navigation::MeshBuilder& builder)
{
    const physics::Simulation& simulation = scene_.Synchronize();
    std::vector<physics::BodyId>& changed = *scene_.changed_;
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    for (const physics::BodyId id : changed)
    {
        const auto key = std::bit_cast<std::uint64_t>(id);
        const BodyComponent* body = scene_.Find(id);
        if (!body || !IsObstacle(*body))
            builder.RemoveObstacle(key);
        // Settings that make no body have left the old one in place.
        else if (const Result<physics::BodySettings> settings = body->MakeSettings(body->builtScale_))
        {
            const physics::Pose pose = simulation.GetPose(id);
            builder.SetObstacle(
                key, {.name = Format("{}.{}", body->GetOwner().GetName(), body->GetName()),
                      .bounds = physics::MeasureBounds(settings->shape, pose),
                      .isConvex = !settings->shape.IsTriangleMesh(),
                      .collectTriangles = std::bind_front(physics::CollectTriangles, settings->shape, pose)});
        }
    }
    changed.clear();
}
}
