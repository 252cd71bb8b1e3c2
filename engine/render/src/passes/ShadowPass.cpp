#include "src/passes/ShadowPass.h"

#include "src/BatchBinder.h"

namespace lantern
{
Result<> ShadowPass::Create(rhi::Device& device)
{
    sampler_ = LN_TRY(device.GetSampler({.comparesDepth = true}));
    return {};
}

Result<rhi::TextureId> ShadowPass::Prepare(ViewContext& view) const
{
    if (view.frame.viewCount == 1)
        return {};
    const glm::uvec2 size = glm::uvec2(2, (view.settings.cascadeCount + 1) / 2) * view.settings.cascadeSize;
    const rhi::TextureId shadow = LN_TRY(view.GetTarget("the sun's shadow", size, ShadowFormat));
    view.frame.shadowMap = gpu::PackMap(shadow, sampler_);
    return shadow;
}

Result<> ShadowPass::Record(const ViewContext& view, const DrawLists& lists, rhi::TextureId shadow)
{
    if (shadow == rhi::TextureId{})
        return {};
    const GpuScene& scene = view.scene;
    rhi::CommandList commands = view.device.GetCommands();
    commands.BeginPass({.name = "Shadow",
                        .reads = {lists.commands, lists.objects, scene.objectBuffer, scene.poses.GetMatrices(),
                                  scene.poses.GetSkins()},
                        .depth = shadow,
                        .keepsDepth = true});
    Result<> result;
    for (std::uint32_t cascade = 0; result && cascade + 1 < lists.viewCount; ++cascade)
    {
        const glm::uvec2 size(view.settings.cascadeSize);
        commands.SetViewport(glm::uvec2(cascade % 2, cascade / 2) * size, size);
        result = BatchBinder(view, cascade).DrawCulled(lists);
    }
    commands.EndPass();
    return result;
}
}
