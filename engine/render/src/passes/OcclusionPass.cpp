#include "src/passes/OcclusionPass.h"

#include "src/Shaders.h"

namespace lantern
{
namespace
{
constexpr rhi::PixelFormat OcclusionFormat = rhi::PixelFormat::Rg16Float;
}

Result<> OcclusionPass::Create(rhi::Device& device)
{
    search_ = LN_TRY(CreateScreenPipeline(device, "Occlusion.frag", OcclusionFormat));
    blur_ = LN_TRY(CreateScreenPipeline(device, "OcclusionBlur.frag", OcclusionFormat));
    return {};
}

Result<rhi::TextureId> OcclusionPass::Record(const ViewContext& view, rhi::TextureId depth) const
{
    if (!IsWanted(view))
        return {};
    const glm::uvec2 size = (view.size + 1U) / 2U;
    const rhi::TextureId noisy = LN_TRY(view.GetTarget("the noisy occlusion", size, OcclusionFormat));
    const rhi::TextureId smooth = LN_TRY(view.GetTarget("the occlusion", size, OcclusionFormat));
    struct Arguments
    {
        std::uint32_t depthMap;
        float radius;
        std::uint32_t tapCount;
    };
    DrawScreen(view.device, {.name = "Occlusion", .samples = {depth}, .color = noisy}, search_,
               Arguments{view.ToMap(depth), view.view.effects.occlusionRadius, view.settings.occlusionTaps});
    DrawScreen(view.device, {.name = "Occlusion", .samples = {noisy}, .color = smooth}, blur_, view.ToMap(noisy));
    return smooth;
}
}
