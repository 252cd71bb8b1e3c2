#include "src/passes/ToneMapPass.h"

#include "src/Shaders.h"

namespace lantern
{
Result<> ToneMapPass::Create(rhi::Device& device, const RenderSettings& settings)
{
    const std::uint32_t smoothsEdges = settings.samples == 1 ? 1 : 0;
    toFrame_ = LN_TRY(CreateScreenPipeline(device, "ToneMap.frag", FrameFormat, {smoothsEdges, 1}));
    toTarget_ = LN_TRY(CreateScreenPipeline(device, "ToneMap.frag", ViewTargetFormat, {smoothsEdges, 0}));
    return {};
}

void ToneMapPass::Record(const ViewContext& view, const Inputs& inputs, rhi::TextureId output, rhi::Start start) const
{
    struct Arguments
    {
        rhi::Address gain;
        glm::uvec2 corner;
        std::array<std::uint32_t, 3> maps;
        std::uint32_t adapts;
        std::array<float, 5> effects;
    };
    const RenderEffects& effects = view.view.effects;
    const bool adapts = inputs.gain != rhi::BufferId{};
    const glm::uvec2 corner = view.view.target ? glm::uvec2(0) : view.view.corner;
    rhi::CommandList commands = view.device.GetCommands();
    commands.BeginPass({.name = "ToneMap",
                        .samples = {inputs.picture, inputs.occlusion, inputs.bloom},
                        .reads = {inputs.gain},
                        .color = output,
                        .start = start});
    commands.SetViewport(corner, view.size);
    commands.SetPipeline(view.view.target ? toTarget_ : toFrame_);
    commands.Push(
        Arguments{adapts ? view.device.GetAddress(inputs.gain) : 0,
                  corner,
                  {view.ToMap(inputs.picture), view.ToMap(inputs.occlusion), view.ToMap(inputs.bloom)},
                  adapts,
                  {effects.occlusion, effects.bloom, effects.saturation, effects.contrast, effects.vignette}});
    commands.Draw(3);
    commands.EndPass();
}
}
