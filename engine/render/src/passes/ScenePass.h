#pragma once

#include "src/passes/CullPass.h"

#include <array>

namespace lantern
{
/// Draws what the camera sees, in linear light: solid surfaces, the sky behind them, then blended surfaces.
class ScenePass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device, const RenderSettings& settings);
    [[nodiscard]] Result<> Resize(rhi::Device& device, glm::uvec2 size);
    [[nodiscard]] Result<> Record(rhi::Device& device, const GpuScene& scene, const DrawLists& lists,
                                  const gpu::Frame& frame, rhi::TextureId shadow);

    [[nodiscard]] rhi::TextureId GetColor() const { return color_; }
    [[nodiscard]] std::uint32_t CountBlendedInView() const { return blended_.size(); }

private:
    void DrawSolid(rhi::CommandList commands, const GpuScene& scene, const DrawLists& lists) const;
    void SortBlended(const GpuScene& scene, const gpu::Frame& frame);
    Result<> DrawBlended(rhi::Device& device, const GpuScene& scene) const;

    std::array<std::array<rhi::Pipeline, 2>, 3> surfaces_; ///< By alpha mode, then by whether it is textured.
    rhi::Pipeline sky_;
    std::uint32_t samples_ = 1;
    rhi::Texture color_;
    rhi::Texture sampledColor_;
    rhi::Texture depth_;
    std::vector<std::pair<float, std::uint32_t>> blended_;
};
}
