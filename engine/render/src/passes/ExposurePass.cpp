#include "src/passes/ExposurePass.h"

#include "src/Shaders.h"

#include <cmath>

namespace lantern
{
Result<> ExposurePass::Create(rhi::Device& device)
{
    pipeline_ = LN_TRY(device.CreateComputePipeline("Exposure", GetShader("Exposure.comp")));
    return {};
}

Result<> ExposurePass::Record(const ViewContext& view, rhi::TextureId picture, float seconds, rhi::Buffer& gain) const
{
    const RenderEffects& effects = view.view.effects;
    if (effects.leastExposureGain == 1 && effects.mostExposureGain == 1)
    {
        gain = {};
        return {};
    }
    const float share = gain && effects.adaptationSeconds > 0 ? 1 - std::exp(-seconds / effects.adaptationSeconds) : 1;
    if (!gain)
        gain = LN_TRY(view.device.CreateBuffer({"a view's exposure", sizeof(float)}));

    struct Arguments
    {
        rhi::Address gain;
        std::uint32_t picture;
        float leastGain;
        float mostGain;
        float share;
    };
    const float least = std::max(effects.leastExposureGain, 1e-4F);
    rhi::CommandList commands = view.device.GetCommands();
    commands.BeginPass({.name = "Exposure", .work = rhi::Access::Compute, .samples = {picture}, .writes = {gain}});
    commands.SetPipeline(pipeline_);
    commands.Push(Arguments{view.device.GetAddress(gain), view.ToMap(picture), least,
                            std::max(effects.mostExposureGain, least), share});
    commands.Dispatch(1);
    commands.EndPass();
    return {};
}
}
