#pragma once

#include "src/Settings.h"
#include "src/ShaderData.h"

#include <lantern/assets/Model.h>

#include <vector>

namespace lantern
{
struct GpuMesh
{
    /// Pushes the material, and sets the buffers that `draw` refers to.
    void Bind(rhi::CommandList commands, std::uint32_t cascade = 0) const;
    [[nodiscard]] bool IsSkinned() const { return material.isSkinned != 0; }

    rhi::BufferView vertices;
    rhi::BufferView indices;
    std::uint32_t indexCount = 0;
    Bounds bounds; ///< For a skinned mesh, the cube of GpuPoses.
    gpu::Material material;
    AlphaMode alphaMode = AlphaMode::Opaque;
    bool isDoubleSided = false;
    bool isTextured = false;
    std::uint32_t batch = 0; ///< Given by the scene. Mirrored objects are in the next one.
};

/// A model's copy on the GPU. It does not keep the original alive.
struct GpuModel
{
    /// Records the copies into the open frame.
    [[nodiscard]] static Result<GpuModel> Upload(rhi::Device& device, const Model& model,
                                                 const RenderSettings& settings);

    rhi::Buffer geometry;
    std::vector<rhi::Texture> textures;
    std::vector<GpuMesh> meshes;
    std::vector<ModelPart> parts;
    std::vector<SkinBinding> bindings;
    std::vector<Mat4> restPose; ///< Empty if it has no joints.
    std::uint32_t instanceCount = 0;
};
}
