#pragma once

#include "src/passes/CullPass.h"

namespace lantern
{
/// Draws the sun's cascades into one depth texture, two to a row.
class ShadowPass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device, const RenderSettings& settings);
    void Record(rhi::CommandList commands, const GpuScene& scene, const DrawLists& lists) const;

    [[nodiscard]] rhi::TextureId GetTexture() const { return texture_; }
    /// The texture and its sampler, as shaders take them.
    [[nodiscard]] std::uint32_t GetMap() const { return gpu::PackMap(texture_, sampler_); }

private:
    rhi::Pipeline solid_;
    rhi::Pipeline masked_;
    rhi::Texture texture_;
    rhi::SamplerId sampler_{};
    std::uint32_t cascadeSize_ = 0;
};
}
