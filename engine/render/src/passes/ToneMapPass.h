#pragma once

#include "src/Settings.h"

namespace lantern
{
/// Turns linear light into the colours of a screen.
class ToneMapPass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device, const RenderSettings& settings);
    [[nodiscard]] Result<> Resize(rhi::Device& device, glm::uvec2 size);
    void Record(rhi::CommandList commands, rhi::TextureId scene) const;

    /// Bgra8, holding sRGB.
    [[nodiscard]] rhi::TextureId GetOutput() const { return output_; }

private:
    rhi::Pipeline pipeline_;
    rhi::SamplerId sampler_{};
    rhi::Texture output_;
};
}
