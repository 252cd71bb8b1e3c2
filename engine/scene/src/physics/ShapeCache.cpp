#include "src/physics/ShapeCache.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/Pose.h>

#include <algorithm>

namespace lantern
{
namespace
{
Result<physics::Shape> MakePrimitive(BodyShape kind, const Vec3& size)
{
    const float width = std::max(size.x, size.z);
    if (kind == BodyShape::Sphere)
        return physics::Shape::Sphere(std::max(width, size.y) / 2);
    return kind == BodyShape::Capsule ? physics::Shape::Capsule(width / 2, size.y) : physics::Shape::Box(size);
}

Result<physics::Shape> MakeFromModel(BodyShape kind, const Model& model)
{
    // Parts that share a mesh can stand for far more triangles than the file holds.
    constexpr std::size_t MaxTriangles = 5'000'000;
    const std::vector<Mat4> rest = GetRestPose(model.rig);
    std::vector<Vec3> points;
    std::vector<std::uint32_t> indices;
    for (const ModelPart& part : model.parts)
    {
        const Mesh& mesh = model.meshes[part.mesh];
        if (indices.size() + mesh.indices.size() > 3 * MaxTriangles)
            return BadInput("it has more than the {} triangles that a body may have", MaxTriangles);
        const auto first = static_cast<std::uint32_t>(points.size());
        points.append_range(PlaceVertices(model, part, rest));
        for (const std::uint32_t index : mesh.indices)
            indices.push_back(first + index);
        if (glm::determinant(part.transform) < 0)
            std::reverse(indices.end() - std::ssize(mesh.indices), indices.end());
    }
    return kind == BodyShape::Convex ? physics::Shape::Convex(points) : physics::Shape::TriangleMesh(points, indices);
}
}

Result<physics::Shape> ShapeCache::GetPrimitive(BodyShape kind, const Vec3& size)
{
    if (glm::any(glm::isnan(size)))
        return BadInput("its size is not a number");
    const Vec3 usable = glm::max(glm::abs(size), 2 * physics::Shape::MinSize);
    const std::tuple key(kind, usable.x, usable.y, usable.z);
    if (const auto found = primitives_.find(key); found != primitives_.end())
        return found->second;

    // An animated scale makes a new one every frame. Bodies keep those that are in use.
    constexpr std::size_t MaxPrimitives = 256;
    if (primitives_.size() == MaxPrimitives)
        primitives_.clear();
    const physics::Shape shape = LN_TRY(MakePrimitive(kind, usable));
    return primitives_[key] = shape;
}

Result<physics::Shape> ShapeCache::GetForModel(BodyShape kind, AssetPath path)
{
    const std::pair key(kind, path.GetText());
    if (const auto found = models_.find(key); found != models_.end())
        return found->second;
    if (key.second.empty())
        return BadInput("its shape needs a Model");
    const std::shared_ptr<const Model> model = LN_TRY(services_.Get<AssetManager>().LoadModel(key.second));
    const Result<physics::Shape> shape = MakeFromModel(kind, *model);
    if (!shape)
        return InContext(key.second, shape.error());
    return models_[key] = *shape;
}

void ShapeCache::Forget(Name model)
{
    std::erase_if(models_, [&](const auto& entry) { return entry.first.second == model.GetText(); });
}
}
