#include "src/passes/ShadowPass.h"

#include "src/Shaders.h"

namespace lantern
{
Result<> ShadowPass::Create(rhi::Device& device, const RenderSettings& settings)
{
    cascadeSize_ = settings.cascadeSize;
    texture_ = LN_TRY(device.CreateTexture({.name = "the sun's shadow",
                                            .size = glm::uvec2(2, (settings.cascadeCount + 1) / 2) * cascadeSize_,
                                            .format = rhi::PixelFormat::Depth16,
                                            .isTarget = true}));
    sampler_ = LN_TRY(device.GetSampler({.comparesDepth = true}));
    rhi::GraphicsPipelineOptions options{.name = "Shadow",
                                         .vertexShader = shaders::ShadowVert,
                                         .streams = shaders::MeshStreams,
                                         .depthFormat = rhi::PixelFormat::Depth16,
                                         .clampsDepth = true,
                                         .depthSlopeBias = -1};
    solid_ = LN_TRY(device.CreateGraphicsPipeline(options));
    options.fragmentShader = shaders::ShadowMaskFrag;
    masked_ = LN_TRY(device.CreateGraphicsPipeline(options));
    return {};
}

void ShadowPass::Record(rhi::CommandList commands, const GpuScene& scene, const DrawLists& lists) const
{
    const std::span<const Batch> batches = scene.GetBatches();
    commands.BeginPass({.depth = texture_, .keepsDepth = true});
    commands.SetVertices(1, {lists.objects});
    for (std::uint32_t cascade = 0; cascade + 1 < lists.viewCount; ++cascade)
    {
        commands.SetViewport(glm::uvec2(cascade % 2, cascade / 2) * cascadeSize_, glm::uvec2(cascadeSize_));
        for (const bool isSolid : {true, false})
        {
            commands.SetPipeline(isSolid ? solid_ : masked_);
            for (std::uint32_t index = 0; index < batches.size(); ++index)
            {
                const Batch& batch = batches[index];
                if (batch.objectCount == 0 || (batch.mesh->alphaMode == AlphaMode::Opaque) != isSolid)
                    continue;
                batch.mesh->Bind(commands, cascade);
                // Unlike the camera's picture, a cascade is not flipped to put Y down, and so is itself a mirror image.
                commands.SetFaces(!batch.mesh->isDoubleSided, !batch.isMirrored);
                commands.DrawIndirect(lists.GetCommand(1 + cascade, index));
            }
        }
    }
    commands.EndPass();
}
}
