#pragma once

#include <lantern/render/detail/Overlay.h>
#include <lantern/rhi/detail/Device.h>

#include <unordered_map>

namespace lantern
{
/// Draws a frame's overlay onto the finished picture, and keeps its textures.
class OverlayPass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device);
    /// Outside any pass. `picture` is Bgra8, holding sRGB.
    [[nodiscard]] Result<> Record(rhi::Device& device, const Overlay& overlay, rhi::TextureId picture, glm::uvec2 size);

private:
    struct Entry
    {
        rhi::Texture texture;
        glm::uvec2 size{0};
        std::uint32_t mipCount = 1;
    };

    Result<> Apply(rhi::Device& device, const OverlayTextureChange& change);
    void Draw(rhi::CommandList commands, const Overlay& overlay, glm::uvec2 size) const;

    rhi::Pipeline plainPipeline_;
    rhi::Pipeline texturedPipeline_;
    rhi::SamplerId clamping_{};
    rhi::SamplerId repeating_{};
    std::unordered_map<OverlayTextureId, Entry> textures_; ///< Id 0 holds the one that stands in for missing ones.
};
}
