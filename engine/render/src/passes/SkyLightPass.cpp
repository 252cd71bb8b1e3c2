#include "src/passes/SkyLightPass.h"

#include "src/Shaders.h"

#include <bit>

namespace lantern
{
namespace
{
constexpr std::uint32_t RoughestSkySize = 8;

std::uint32_t CountSkyMips(const RenderSettings& settings)
{
    return std::bit_width(settings.skySize / RoughestSkySize);
}

// The sun counts only where it lights something in the sky, so that it can otherwise move for nothing.
std::array<Vec4, 5> ListSkyInputs(const gpu::Frame& frame)
{
    if (frame.panorama != 0)
        return {Vec4(frame.panoramaTurn, frame.panoramaBrightness, 0, 0)};
    const float sun = frame.haze > 0 || frame.clouds > 0 ? 1 : 0;
    return {Vec4(frame.zenith, frame.haze), Vec4(frame.horizon, frame.clouds), Vec4(frame.ground, 0),
            Vec4(frame.toSun, 0) * sun, Vec4(frame.sunLight, 0) * sun};
}
}

Result<> SkyLightPass::Create(rhi::Device& device)
{
    pipeline_ = LN_TRY(CreateScreenPipeline(device, "SkyLight.frag", SceneColorFormat));
    cubeSampler_ = LN_TRY(device.GetSampler({.blendsMips = true}));
    panoramaSampler_ = LN_TRY(device.GetSampler({.wrapU = rhi::Wrap::Repeat, .blendsMips = true}));
    return {};
}

Result<> SkyLightPass::Prepare(ViewContext& view, SkyLight& light) const
{
    const glm::uvec2 size(view.settings.skySize);
    const std::uint32_t mipCount = CountSkyMips(view.settings);
    if (!light.cube || view.device.GetSize(light.cube) != size)
        light = {
            LN_TRY(view.device.CreateTexture({"the sky's light", size, SceneColorFormat, mipCount, 1, true, true}))};

    const SharedTexture panorama = view.view.sky.panorama ? LN_TRY(view.assets.Get(view.view.sky.panorama)) : nullptr;
    view.frame.panorama = panorama ? gpu::PackMap(*panorama, panoramaSampler_) : 0;
    view.frame.skyMap = gpu::PackMap(light.cube, cubeSampler_);
    view.frame.lastSkyMip = static_cast<float>(mipCount - 1);
    const std::array<Vec4, 5> inputs = ListSkyInputs(view.frame);
    light.isStale |= std::exchange(light.panorama, panorama) != panorama;
    light.isStale |= std::exchange(light.drawnSky, inputs) != inputs;
    return {};
}

void SkyLightPass::Record(const ViewContext& view, SkyLight& light) const
{
    if (!std::exchange(light.isStale, false))
        return;
    struct Arguments
    {
        std::uint32_t face;
        float roughness;
        std::uint32_t rayCount;
        float texelAngle;
    };
    for (std::uint32_t mip = 0; mip < CountSkyMips(view.settings); ++mip)
        for (std::uint32_t face = 0; face < 6; ++face)
            DrawScreen(view.device, {.name = "SkyLight", .color = light.cube, .mip = mip, .face = face}, pipeline_,
                       Arguments{face, static_cast<float>(mip) / view.frame.lastSkyMip, mip == 0 ? 1 : 8U << mip,
                                 Pi / 2 / static_cast<float>(view.settings.skySize >> mip)});
}
}
