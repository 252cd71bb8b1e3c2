#include "src/passes/ScenePass.h"

#include "src/Shaders.h"
#include "src/Views.h"

#include <algorithm>

namespace lantern
{
Result<> ScenePass::Create(rhi::Device& device, const RenderSettings& settings)
{
    samples_ = settings.samples;
    for (const AlphaMode mode : {AlphaMode::Opaque, AlphaMode::Mask, AlphaMode::Blend})
    {
        for (const std::uint32_t isTextured : {0U, 1U})
        {
            const std::array<std::uint32_t, 5> constants{isTextured, std::to_underlying(mode), settings.cascadeCount,
                                                         settings.cascadeSize, settings.shadowTaps};
            surfaces_[std::to_underlying(mode)][isTextured] =
                LN_TRY(device.CreateGraphicsPipeline({.name = "Surface",
                                                      .vertexShader = shaders::SurfaceVert,
                                                      .fragmentShader = shaders::SurfaceFrag,
                                                      .constants = constants,
                                                      .streams = shaders::MeshStreams,
                                                      .colorFormat = SceneColorFormat,
                                                      .depthFormat = SceneDepthFormat,
                                                      .samples = samples_,
                                                      .writesDepth = mode != AlphaMode::Blend,
                                                      .blends = mode == AlphaMode::Blend}));
        }
    }
    sky_ = LN_TRY(device.CreateGraphicsPipeline({.name = "Sky",
                                                 .vertexShader = shaders::ScreenVert,
                                                 .fragmentShader = shaders::SkyFrag,
                                                 .colorFormat = SceneColorFormat,
                                                 .depthFormat = SceneDepthFormat,
                                                 .samples = samples_,
                                                 .writesDepth = false}));
    return {};
}

Result<> ScenePass::Resize(rhi::Device& device, glm::uvec2 size)
{
    color_ = LN_TRY(device.CreateTexture({"the picture", size, SceneColorFormat, 1, 1, true}));
    depth_ = LN_TRY(device.CreateTexture({"the picture's depth", size, SceneDepthFormat, 1, samples_, true}));
    if (samples_ > 1)
        sampledColor_ =
            LN_TRY(device.CreateTexture({"the picture's samples", size, SceneColorFormat, 1, samples_, true}));
    return {};
}

Result<> ScenePass::Record(rhi::Device& device, const GpuScene& scene, const DrawLists& lists, const gpu::Frame& frame,
                           rhi::TextureId shadow)
{
    rhi::PassOptions pass{.reads = {&shadow, 1}, .color = color_, .depth = depth_};
    if (sampledColor_)
        pass.resolve = std::exchange(pass.color, sampledColor_);
    rhi::CommandList commands = device.GetCommands();
    commands.BeginPass(pass);
    DrawSolid(commands, scene, lists);

    commands.SetPipeline(sky_);
    commands.SetFaces(false, false);
    commands.Draw(3);

    SortBlended(scene, frame);
    Result<> result = DrawBlended(device, scene);
    commands.EndPass();
    return result;
}

void ScenePass::DrawSolid(rhi::CommandList commands, const GpuScene& scene, const DrawLists& lists) const
{
    const std::span<const Batch> batches = scene.GetBatches();
    commands.SetVertices(1, {lists.objects});
    for (const AlphaMode mode : {AlphaMode::Opaque, AlphaMode::Mask})
    {
        for (const bool isTextured : {true, false})
        {
            commands.SetPipeline(surfaces_[std::to_underlying(mode)][isTextured]);
            for (std::uint32_t index = 0; index < batches.size(); ++index)
            {
                const Batch& batch = batches[index];
                if (batch.objectCount == 0 || batch.mesh->alphaMode != mode || batch.mesh->isTextured != isTextured)
                    continue;
                batch.mesh->Bind(commands);
                commands.SetFaces(!batch.mesh->isDoubleSided, batch.isMirrored);
                commands.DrawIndirect(lists.GetCommand(0, index));
            }
        }
    }
}

void ScenePass::SortBlended(const GpuScene& scene, const gpu::Frame& frame)
{
    blended_.clear();
    for (const std::uint32_t index : scene.GetBlendedObjects())
    {
        const gpu::Object& object = scene.GetObjects()[index];
        const Bounds& bounds = scene.GetBatches()[object.GetBatch()].mesh->bounds;
        if ((object.batchAndFlags & gpu::Object::InCameraView) != 0 && IsInside(frame.frustums[0], object, bounds))
            blended_.emplace_back(
                -glm::distance(TransformPoint(object, bounds.GetCenter()), Vec3(frame.cameraLocation)), index);
    }
    std::ranges::sort(blended_);
}

Result<> ScenePass::DrawBlended(rhi::Device& device, const GpuScene& scene) const
{
    if (blended_.empty())
        return {};
    const rhi::Upload list = LN_TRY(device.AllocateUpload(blended_.size() * sizeof(std::uint32_t)));
    for (std::size_t at = 0; at < blended_.size(); ++at)
        reinterpret_cast<std::uint32_t*>(list.memory)[at] = blended_[at].second;

    rhi::CommandList commands = device.GetCommands();
    commands.SetVertices(1, list.view);
    const auto batchAt = [&](std::size_t at) { return scene.GetObjects()[blended_[at].second].GetBatch(); };
    for (std::uint32_t first = 0, end = 0; first < blended_.size(); first = end)
    {
        while (end < blended_.size() && batchAt(end) == batchAt(first))
            ++end;
        const Batch& batch = scene.GetBatches()[batchAt(first)];
        commands.SetPipeline(surfaces_[std::to_underlying(AlphaMode::Blend)][batch.mesh->isTextured]);
        batch.mesh->Bind(commands);
        commands.SetFaces(!batch.mesh->isDoubleSided, batch.isMirrored);
        commands.DrawIndexed(
            {.indexCount = batch.mesh->indexCount, .instanceCount = end - first, .firstInstance = first});
    }
    return {};
}
}
