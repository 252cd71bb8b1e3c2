#include "src/ViewDrawer.h"

namespace lantern
{
Result<> ViewDrawer::Create(rhi::Device& device, const RenderSettings& settings)
{
    LN_TRY(skyLightPass_.Create(device));
    LN_TRY(clusterPass_.Create(device));
    LN_TRY(cullPass_.Create(device));
    LN_TRY(shadowPass_.Create(device));
    LN_TRY(scenePass_.Create(device, settings));
    LN_TRY(occlusionPass_.Create(device));
    LN_TRY(exposurePass_.Create(device));
    LN_TRY(bloomPass_.Create(device));
    return toneMapPass_.Create(device, settings);
}

Result<SceneLighting> ViewDrawer::Prepare(ViewContext& view, SkyLight& sky)
{
    view.frame.time = view.content.time;
    view.frame.objects = view.scene.objectBuffer.GetAddress();
    view.frame.skinMatrices = view.scene.poses.GetMatrices().GetAddress();
    view.frame.skins = view.scene.poses.GetSkins().GetAddress();
    const rhi::TextureId shadow = LN_TRY(shadowPass_.Prepare(view));
    LN_TRY(skyLightPass_.Prepare(view, sky));
    LN_TRY(clusterPass_.Prepare(view));
    view.device.GetCommands().SetConstants(view.frame);

    clusterPass_.Record(view);
    skyLightPass_.Record(view, sky);
    return SceneLighting{shadow, sky.cube, clusterPass_.GetLights(), clusterPass_.GetClusters()};
}

Result<ScenePicture> ViewDrawer::DrawScene(const ViewContext& view, const SceneLighting& lighting, FrameMeter& meter)
{
    const DrawLists lists = LN_TRY(cullPass_.Record(view));
    LN_TRY(meter.RecordView(view.device, lists));
    LN_TRY(ShadowPass::Record(view, lists, lighting.shadow));
    const ScenePicture picture = LN_TRY(scenePass_.Record(view, lists, lighting, OcclusionPass::IsWanted(view)));
    meter.GetOpen().objectsInView += scenePass_.CountBlendedInView();
    meter.GetOpen().lightsInView += view.frame.lightCount;
    return picture;
}

Result<> ViewDrawer::Develop(const ViewContext& view, const ScenePicture& picture, float seconds, rhi::Buffer& gain,
                             rhi::TextureId output, rhi::Start start) const
{
    const rhi::TextureId occlusion = LN_TRY(occlusionPass_.Record(view, picture.depth));
    LN_TRY(exposurePass_.Record(view, picture.color, seconds, gain));
    const rhi::TextureId bloom = LN_TRY(bloomPass_.Record(view, picture.color, gain));
    toneMapPass_.Record(view, {picture.color, occlusion, bloom, gain}, output, start);
    return {};
}
}
