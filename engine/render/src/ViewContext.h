#pragma once

#include "src/GpuScene.h"
#include "src/TargetPool.h"

namespace lantern
{
/// What the passes of one view are given.
struct ViewContext
{
    [[nodiscard]] Result<rhi::TextureId> GetTarget(const char* name, glm::uvec2 wanted, rhi::PixelFormat format,
                                                   std::uint32_t samples = 1) const
    {
        return targets.Get(device, name, wanted, format, samples);
    }
    /// For a pass to read another's picture.
    [[nodiscard]] std::uint32_t ToMap(rhi::TextureId texture) const
    {
        return texture == rhi::TextureId{} ? 0 : gpu::PackMap(texture, sampler);
    }

    rhi::Device& device;
    const RenderSettings& settings;
    GpuAssets& assets;
    TargetPool& targets;
    rhi::SamplerId sampler; ///< Bilinear, and clamped.
    const GpuScene& scene;
    const ScenePacket& content;
    const RenderView& view;
    glm::uvec2 size;
    gpu::Frame frame;
};
}
