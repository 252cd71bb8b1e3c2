#pragma once

#include <lantern/render/Renderer.h>

namespace lantern
{
inline constexpr rhi::PixelFormat SceneColorFormat = rhi::PixelFormat::Rgba16Float;
inline constexpr rhi::PixelFormat SceneDepthFormat = rhi::PixelFormat::Depth32;

/// What a quality level stands for.
struct RenderSettings
{
    std::uint32_t samples;
    std::uint32_t cascadeCount;
    std::uint32_t cascadeSize;
    std::uint32_t shadowTaps; ///< Along each side of the filter.
    std::uint8_t anisotropy;
};

[[nodiscard]] constexpr RenderSettings ChooseSettings(RenderQuality quality, bool isSoftware)
{
    if (quality == RenderQuality::Low || (quality == RenderQuality::Automatic && isSoftware))
        return {.samples = 1, .cascadeCount = 2, .cascadeSize = 1024, .shadowTaps = 2, .anisotropy = 1};
    if (quality == RenderQuality::Medium)
        return {.samples = 4, .cascadeCount = 4, .cascadeSize = 1024, .shadowTaps = 2, .anisotropy = 4};
    return {.samples = 4, .cascadeCount = 4, .cascadeSize = 2048, .shadowTaps = 4, .anisotropy = 16};
}
}
