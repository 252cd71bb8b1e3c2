#pragma once

#include <lantern/render/detail/Renderer.h>

namespace lantern
{
inline constexpr rhi::PixelFormat SceneColorFormat = rhi::PixelFormat::Rgba16Float;
inline constexpr rhi::PixelFormat SceneDepthFormat = rhi::PixelFormat::Depth32;
inline constexpr rhi::PixelFormat ShadowFormat = rhi::PixelFormat::Depth16;
/// It holds sRGB, which its shaders encode.
inline constexpr rhi::PixelFormat FrameFormat = rhi::PixelFormat::Bgra8;
inline constexpr rhi::PixelFormat ViewTargetFormat = rhi::PixelFormat::Rgba8Srgb;

/// What a quality level stands for. The defaults are the highest.
struct RenderSettings
{
    std::uint32_t samples = 4;
    std::uint32_t cascadeCount = 4;
    std::uint32_t cascadeSize = 2048;
    std::uint32_t shadowTaps = 4; ///< Along each side of the filter.
    std::uint8_t anisotropy = 16;
    std::uint32_t occlusionTaps = 12;
    std::uint32_t firstBloomMip = 1;
    std::uint32_t skySize = 256;
    float detailError = 1; ///< The pixels by which a coarser mesh may stray.
    bool mayDrawDepthFirst = true;

    bool operator==(const RenderSettings&) const = default;
};

[[nodiscard]] constexpr RenderSettings ChooseSettings(RenderQuality quality, bool isSoftware)
{
    if (quality == RenderQuality::Low || (quality == RenderQuality::Automatic && isSoftware))
        return {.samples = 1,
                .cascadeCount = 2,
                .cascadeSize = 1024,
                .shadowTaps = 2,
                .anisotropy = 1,
                .occlusionTaps = 0,
                .firstBloomMip = 2,
                .skySize = 64,
                .detailError = 2,
                .mayDrawDepthFirst = false};
    if (quality == RenderQuality::Medium)
        return {.cascadeSize = 1024, .shadowTaps = 2, .anisotropy = 4, .occlusionTaps = 6, .skySize = 128};
    return {};
}
}
