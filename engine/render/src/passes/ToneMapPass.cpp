#include "src/passes/ToneMapPass.h"

#include "src/ShaderData.h"
#include "src/Shaders.h"

namespace lantern
{
Result<> ToneMapPass::Create(rhi::Device& device, const RenderSettings& settings)
{
    const std::uint32_t smoothsEdges = settings.samples == 1 ? 1 : 0;
    sampler_ = LN_TRY(device.GetSampler({}));
    pipeline_ = LN_TRY(device.CreateGraphicsPipeline({.name = "ToneMap",
                                                      .vertexShader = shaders::ScreenVert,
                                                      .fragmentShader = shaders::ToneMapFrag,
                                                      .constants = {&smoothsEdges, 1},
                                                      .colorFormat = rhi::PixelFormat::Bgra8}));
    return {};
}

Result<> ToneMapPass::Resize(rhi::Device& device, glm::uvec2 size)
{
    output_ = LN_TRY(device.CreateTexture({"the finished picture", size, rhi::PixelFormat::Bgra8, 1, 1, true}));
    return {};
}

void ToneMapPass::Record(rhi::CommandList commands, rhi::TextureId scene) const
{
    commands.BeginPass({.reads = {&scene, 1}, .color = output_});
    commands.SetPipeline(pipeline_);
    commands.Push(gpu::PackMap(scene, sampler_));
    commands.Draw(3);
    commands.EndPass();
}
}
