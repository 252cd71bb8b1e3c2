#pragma once

#include "src/ShaderData.h"
#include "src/SurfaceProgram.h"

namespace lantern
{
using SharedTexture = std::shared_ptr<const rhi::Texture>;

/// A material's copy on the GPU. It keeps its textures and its shader there.
struct GpuMaterial
{
    /// Records the copies into the open frame. `textures` are the copies of the source's.
    [[nodiscard]] static Result<GpuMaterial> Upload(rhi::Device& device, const MaterialAsset& source,
                                                    std::vector<SharedTexture> textures,
                                                    std::shared_ptr<SurfaceProgram> program);

    gpu::Material pushed;
    AlphaMode alphaMode = AlphaMode::Opaque;
    bool isDetailed = false;
    bool isDoubleSided = false;
    float reach = 0;
    std::shared_ptr<SurfaceProgram> program;
    std::vector<SharedTexture> textures;
    rhi::Buffer extras;
};
}
