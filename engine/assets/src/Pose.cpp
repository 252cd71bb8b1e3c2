#include <lantern/assets/detail/Pose.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
void ComposePose(const Rig& rig, std::span<const Transform> pose, std::span<Mat4> composed)
{
    for (std::size_t joint = 0; joint < rig.joints.size(); ++joint)
    {
        const int parent = rig.joints[joint].parent;
        composed[joint] = parent < 0 ? pose[joint].ToMatrix() : composed[parent] * pose[joint].ToMatrix();
    }
}

std::vector<Mat4> GetRestPose(const Rig& rig)
{
    std::vector<Transform> pose(rig.joints.size());
    SampleClip(rig, {}, 0, pose);
    std::vector<Mat4> composed(pose.size());
    ComposePose(rig, pose, composed);
    return composed;
}

std::vector<Vec3> PlaceVertices(const Model& model, const ModelPart& part, std::span<const Mat4> pose)
{
    const Mesh& mesh = model.meshes[part.mesh];
    const Mat4& rigid = part.joint < 0 ? part.transform : pose[part.joint];
    std::vector<Vec3> points(mesh.vertices.size(), Vec3(0));
    for (std::size_t index = 0; index < points.size(); ++index)
    {
        const Vec4 position(mesh.vertices[index].position, 1);
        if (mesh.weights.empty())
        {
            points[index] = rigid * position;
            continue;
        }
        for (std::size_t slot = 0; slot < 4; ++slot)
        {
            const SkinBinding& binding = model.rig.bindings[mesh.weights[index].bindings[slot]];
            const float share = static_cast<float>(mesh.weights[index].weights[slot]) / VertexWeights::Whole;
            points[index] += Vec3(pose[binding.joint] * (binding.meshToJoint * position)) * share;
        }
    }
    return points;
}

Transform DecomposeMatrix(const Mat4& matrix)
{
    glm::mat3 axes(matrix);
    Vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0)
        scale.x = -scale.x;
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] = std::isnormal(scale[axis]) ? axes[axis] / scale[axis] : glm::mat3(1)[axis];
    return {matrix[3], glm::normalize(glm::quat_cast(axes)), scale};
}

void FitBounds(Model& model)
{
    for (const Mesh& mesh : model.meshes)
        for (std::size_t index = 0; index < mesh.weights.size(); ++index)
            for (std::size_t slot = 0; slot < 4; ++slot)
                if (mesh.weights[index].weights[slot] > 0)
                    model.rig.bindings[mesh.weights[index].bindings[slot]].bounds.Add(mesh.vertices[index].position);

    const std::vector<Mat4> rest = GetRestPose(model.rig);
    for (const ModelPart& part : model.parts)
    {
        const Mesh& mesh = model.meshes[part.mesh];
        if (!mesh.weights.empty())
        {
            for (const Vec3& point : PlaceVertices(model, part, rest))
                model.bounds.Add(point);
            continue;
        }
        for (int corner = 0; corner < 8; ++corner)
        {
            const glm::bvec3 isHigh((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
            model.bounds.Add(part.transform * Vec4(glm::mix(mesh.bounds.min, mesh.bounds.max, isHigh), 1));
        }
    }
}

VertexWeights PackWeights(std::span<std::pair<float, std::uint16_t>> shares)
{
    std::ranges::sort(shares, std::greater());
    shares = shares.first(std::min<std::size_t>(shares.size(), 4));
    double total = 0;
    for (const auto& [share, binding] : shares)
        total += share;

    // The largest takes what rounding leaves over.
    VertexWeights packed;
    packed.bindings.fill(shares.front().second);
    for (std::size_t slot = 1; slot < shares.size(); ++slot)
    {
        packed.bindings[slot] = shares[slot].second;
        packed.weights[slot] = std::lround(shares[slot].first / total * VertexWeights::Whole);
        packed.weights[0] -= packed.weights[slot];
    }
    return packed;
}
}
