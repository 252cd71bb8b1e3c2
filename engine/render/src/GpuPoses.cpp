#include "src/GpuPoses.h"

namespace lantern
{
namespace
{
/// Fills in the skin's matrices, as rows, and returns the transform of the cube that they lead into.
Mat4 FitSkin(std::span<const SkinBinding> bindings, std::span<const Mat4> joints, std::span<glm::mat3x4> matrices)
{
    Bounds posed;
    for (std::size_t index = 0; index < bindings.size(); ++index)
    {
        const SkinBinding& binding = bindings[index];
        const glm::mat3x4& rows = matrices[index] =
            glm::mat3x4(glm::transpose(joints[binding.joint] * binding.meshToJoint));
        if (binding.bounds.IsEmpty())
            continue;
        // A vertex is a mean of points in its joints' boxes, so it cannot leave the box around them all.
        const Vec3 center = Vec4(binding.bounds.GetCenter(), 1) * rows;
        const Vec3 halfSize =
            binding.bounds.GetSize() / 2.0F * glm::mat3(glm::abs(rows[0]), glm::abs(rows[1]), glm::abs(rows[2]));
        posed.Add(center - halfSize);
        posed.Add(center + halfSize);
    }

    const Vec3 center = posed.GetCenter();
    Vec3 halfSize = posed.GetSize() / 2.0F + glm::length(posed.GetSize()) * 1e-3F;
    // A mirrored skeleton then makes a mirrored object, whose triangles are turned round.
    if (glm::determinant(glm::mat3(matrices.front())) < 0)
        halfSize.x = -halfSize.x;
    for (glm::mat3x4& rows : matrices)
        for (int axis = 0; axis < 3; ++axis)
            rows[axis] = (rows[axis] - Vec4(0, 0, 0, center[axis])) / halfSize[axis];
    return Transform{.location = center, .scale = halfSize}.ToMatrix();
}
}

std::uint32_t GpuPoses::Add(const GpuModel& model)
{
    std::vector<std::uint32_t>& unused = unusedPoses_[model.bindings.size()];
    if (unused.empty())
    {
        unused.push_back(poses_.size());
        poses_.push_back({.firstMatrix = matrixCount_});
        matrixCount_ += model.bindings.size();
    }
    const std::uint32_t pose = unused.back();
    unused.pop_back();
    poses_[pose].parts.resize(model.parts.size());
    Set(pose, model, model.restPose);
    return pose;
}

void GpuPoses::Remove(std::uint32_t pose, const GpuModel& model)
{
    unusedPoses_[model.bindings.size()].push_back(pose);
}

void GpuPoses::Set(std::uint32_t pose, const GpuModel& model, std::span<const Mat4> joints)
{
    Pose& target = poses_[pose];
    const Mat4 cube = model.bindings.empty() ? Mat4(1)
                                             : FitSkin(model.bindings, joints,
                                                       matrices_.Change(target.firstMatrix, model.bindings.size()));
    std::ranges::transform(model.parts, target.parts.begin(), [&](const ModelPart& part) {
        if (model.meshes[part.mesh].IsSkinned())
            return cube;
        return part.joint < 0 ? part.transform : joints[part.joint];
    });
}

Result<> GpuPoses::Send(rhi::Device& device)
{
    LN_TRY(matrices_.Send(device));
    return skins_.Send(device);
}
}
