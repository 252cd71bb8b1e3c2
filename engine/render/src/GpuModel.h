#pragma once

#include "src/GpuMaterial.h"

namespace lantern
{
struct GpuMesh
{
    [[nodiscard]] bool IsSkinned() const { return weights != 0; }

    rhi::BufferView vertices;
    rhi::BufferView indices;
    rhi::Address weights = 0;
    std::vector<MeshLod> levels; ///< The full mesh first. Errors are in the units of `bounds`.
    Bounds bounds;               ///< For a skinned mesh, the cube of GpuPoses.
    std::uint32_t material = 0;
};

/// A model's copy on the GPU. It does not keep the original alive.
struct GpuModel
{
    /// Records the copies into the open frame. The materials are left to the caller.
    [[nodiscard]] static Result<GpuModel> Upload(rhi::Device& device, const Model& model);

    rhi::Buffer geometry;
    std::vector<GpuMesh> meshes;
    std::vector<std::shared_ptr<const GpuMaterial>> materials;
    std::vector<ModelPart> parts;
    std::vector<SkinBinding> bindings;
    std::vector<Mat4> restPose; ///< Empty if it has no joints.
};
}
