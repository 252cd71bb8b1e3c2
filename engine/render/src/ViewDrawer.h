#pragma once

#include "src/FrameMeter.h"
#include "src/passes/BloomPass.h"
#include "src/passes/ClusterPass.h"
#include "src/passes/ExposurePass.h"
#include "src/passes/OcclusionPass.h"
#include "src/passes/ScenePass.h"
#include "src/passes/ShadowPass.h"
#include "src/passes/SkyLightPass.h"
#include "src/passes/ToneMapPass.h"

namespace lantern
{
/// The passes of a view, in their order, at one quality.
class ViewDrawer
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device, const RenderSettings& settings);
    /// Makes all that lights the scene, and sets the view's constants.
    [[nodiscard]] Result<SceneLighting> Prepare(ViewContext& view, SkyLight& sky);
    [[nodiscard]] Result<ScenePicture> DrawScene(const ViewContext& view, const SceneLighting& lighting,
                                                 FrameMeter& meter);
    /// `gain` is the view's automatic exposure, which is kept from frame to frame.
    [[nodiscard]] Result<> Develop(const ViewContext& view, const ScenePicture& picture, float seconds,
                                   rhi::Buffer& gain, rhi::TextureId output, rhi::Start start) const;

private:
    SkyLightPass skyLightPass_;
    ClusterPass clusterPass_;
    CullPass cullPass_;
    ShadowPass shadowPass_;
    ScenePass scenePass_;
    OcclusionPass occlusionPass_;
    ExposurePass exposurePass_;
    BloomPass bloomPass_;
    ToneMapPass toneMapPass_;
};
}
