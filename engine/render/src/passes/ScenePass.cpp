#include "src/passes/ScenePass.h"

#include "src/BatchBinder.h"
#include "src/Shaders.h"

namespace lantern
{
namespace
{
/// Drawing the depth first takes every vertex twice, which pays where pixels are costly and objects are not legion.
bool GainsFromDepthFirst(const ViewContext& view)
{
    constexpr std::uint32_t MostObjects = 20'000;
    const Batches& batches = view.scene.GetBatches();
    return view.settings.mayDrawDepthFirst && view.scene.CountObjects() <= MostObjects &&
           std::ranges::any_of(batches.GetOrder(), [&](std::uint32_t id) { return batches[id].material->isDetailed; });
}
}

Result<> ScenePass::Create(rhi::Device& device, const RenderSettings& settings)
{
    sky_ = LN_TRY(device.CreateGraphicsPipeline({.name = "Sky",
                                                 .vertexShader = GetShader("Screen.vert"),
                                                 .fragmentShader = GetShader("Sky.frag"),
                                                 .colorFormat = SceneColorFormat,
                                                 .depthFormat = SceneDepthFormat,
                                                 .samples = settings.samples,
                                                 .writesDepth = false}));
    return blended_.Create(device, settings);
}

Result<ScenePicture> ScenePass::Begin(const ViewContext& view, const DrawLists& lists, const SceneLighting& lighting,
                                      bool keepsDepth)
{
    const std::uint32_t samples = view.settings.samples;
    const bool resolves = samples > 1;
    ScenePicture picture{LN_TRY(view.GetTarget("the picture", view.size, SceneColorFormat))};
    if (keepsDepth || !resolves)
        picture.depth = LN_TRY(view.GetTarget("the picture's depth", view.size, SceneDepthFormat));
    ScenePicture drawn = picture;
    if (resolves)
        drawn = {LN_TRY(view.GetTarget("the picture's samples", view.size, SceneColorFormat, samples)),
                 LN_TRY(view.GetTarget("the depth's samples", view.size, SceneDepthFormat, samples))};

    const GpuScene& scene = view.scene;
    view.device.GetCommands().BeginPass(
        {.name = "Scene",
         .samples = {lighting.shadow, lighting.sky},
         .reads = {lists.commands, lists.objects, scene.objectBuffer, scene.poses.GetMatrices(), scene.poses.GetSkins(),
                   lighting.lights, lighting.clusters},
         .color = drawn.color,
         .resolve = resolves ? picture.color : rhi::TextureId{},
         .depth = drawn.depth,
         .depthResolve = resolves ? picture.depth : rhi::TextureId{},
         .keepsDepth = keepsDepth && !resolves});
    return picture;
}

Result<ScenePicture> ScenePass::Record(const ViewContext& view, const DrawLists& lists, const SceneLighting& lighting,
                                       bool keepsDepth)
{
    LN_TRY(blended_.Prepare(view));
    const ScenePicture picture = LN_TRY(Begin(view, lists, lighting, keepsDepth));
    const Result<> drawn = Draw(view, lists);
    view.device.GetCommands().EndPass();
    return drawn.transform([&] { return picture; });
}

Result<> ScenePass::Draw(const ViewContext& view, const DrawLists& lists) const
{
    if (GainsFromDepthFirst(view))
        LN_TRY(BatchBinder(view).DrawDepth(lists));
    LN_TRY(BatchBinder(view).DrawCulled(lists));
    rhi::CommandList commands = view.device.GetCommands();
    commands.SetPipeline(sky_);
    commands.SetFaces(false, false);
    commands.Draw(3);
    return blended_.Record(view);
}
}
