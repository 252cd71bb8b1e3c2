#include "src/stage/Geometry.h"

#include <lantern/assets/AssetManager.h>

namespace lantern::editor
{
namespace
{
// Its direction is left unnormalised, so that distances stay those of the world.
Ray ToLocal(const Ray& ray, const Mat4& transform)
{
    const Mat4 inverse = glm::inverse(transform);
    return {inverse * Vec4(ray.origin, 1), inverse * Vec4(ray.direction, 0)};
}

bool MeetsBox(const Ray& ray, const Bounds& box, float farthest)
{
    constexpr float Margin = 1e-3F;
    const Vec3 first = (box.min - Margin - ray.origin) / ray.direction;
    const Vec3 second = (box.max + Margin - ray.origin) / ray.direction;
    const Vec3 enter = glm::min(first, second);
    const Vec3 leave = glm::max(first, second);
    return std::max({enter.x, enter.y, enter.z, 0.0F}) <= std::min({leave.x, leave.y, leave.z, farthest});
}

/// Infinity for a miss. A face that is not drawn from this side is missed.
float MeetTriangle(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c, bool isDoubleSided)
{
    const Vec3 normal = glm::cross(b - a, c - a);
    const float facing = glm::dot(ray.direction, normal);
    if (facing == 0 || (facing > 0 && !isDoubleSided))
        return INFINITY;
    const Vec3 swept = glm::cross(a - ray.origin, ray.direction);
    const float u = glm::dot(swept, c - a) / facing;
    const float v = -glm::dot(swept, b - a) / facing;
    const float distance = glm::dot(a - ray.origin, normal) / facing;
    constexpr float Slack = 1e-5F;
    return u >= -Slack && v >= -Slack && u + v <= 1 + Slack && distance > 0 ? distance : INFINITY;
}

float MeetModel(const Ray& ray, const Model& model, float nearest)
{
    if (!MeetsBox(ray, model.bounds, nearest))
        return nearest;
    for (const ModelPart& part : model.parts)
    {
        const Mesh& mesh = model.meshes[part.mesh];
        const Ray local = ToLocal(ray, part.transform);
        if (!MeetsBox(local, mesh.bounds, nearest))
            continue;
        const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.indices[index]].position; };
        for (std::size_t index = 0; index + 2 < mesh.indices.size(); index += 3)
            nearest = std::min(nearest, MeetTriangle(local, corner(index), corner(index + 1), corner(index + 2),
                                                     model.materials[mesh.material].isDoubleSided));
    }
    return nearest;
}
}

std::shared_ptr<const Model> FindModel(const MeshComponent& mesh, const Services& services)
{
    if (!mesh.IsVisible() || mesh.GetModel().IsEmpty())
        return nullptr;
    return services.Get<AssetManager>().LoadModel(mesh.GetModel().GetText()).value_or(nullptr);
}

std::array<Vec3, 8> ListCorners(const Bounds& bounds, const Mat4& transform)
{
    std::array<Vec3, 8> corners;
    for (unsigned index = 0; index < corners.size(); ++index)
        corners[index] =
            transform * Vec4(glm::mix(bounds.min, bounds.max, Vec3(index & 1U, index >> 1U & 1U, index >> 2U)), 1);
    return corners;
}

Bounds MeasureMeshes(const Actor& actor)
{
    Bounds bounds;
    for (const MeshComponent* mesh : actor.FindComponents<MeshComponent>())
        if (const std::shared_ptr<const Model> model = FindModel(*mesh, actor.GetServices()))
            for (const Vec3& corner : ListCorners(model->bounds, mesh->GetWorldTransform().ToMatrix()))
                bounds.Add(corner);
    return bounds;
}

std::optional<MeshHit> TraceMeshes(const World& world, const Ray& ray, FunctionRef<bool(const Actor&)> isIgnored)
{
    std::optional<MeshHit> hit;
    float nearest = INFINITY;
    world.ForEach<MeshComponent>([&](MeshComponent& mesh) {
        const std::shared_ptr<const Model> model = FindModel(mesh, world.GetServices());
        const float distance =
            model ? MeetModel(ToLocal(ray, mesh.GetWorldTransform().ToMatrix()), *model, nearest) : nearest;
        if (distance < nearest && !isIgnored(mesh.GetOwner()))
            hit = {&mesh, ray.At(nearest = distance)};
    });
    return hit;
}
}
