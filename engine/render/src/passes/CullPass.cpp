#include "src/passes/CullPass.h"

#include "src/Shaders.h"

namespace lantern
{
Result<> CullPass::Create(rhi::Device& device)
{
    pipeline_ = LN_TRY(device.CreateComputePipeline("Cull", shaders::CullComp));
    return {};
}

Result<DrawLists> CullPass::Record(rhi::Device& device, const GpuScene& scene, std::uint32_t viewCount)
{
    const std::span<const Batch> batches = scene.GetBatches();
    const auto batchCount = static_cast<std::uint32_t>(batches.size());
    const std::uint32_t listSize = scene.CountObjects();
    const std::size_t commandsSize = batches.size() * viewCount * sizeof(rhi::DrawCommand);
    LN_TRY(commands_.Reserve(device, commandsSize));
    LN_TRY(objects_.Reserve(device, sizeof(std::uint32_t) * listSize * viewCount));
    const rhi::Upload emptyDraws = LN_TRY(device.AllocateUpload(commandsSize));
    const std::size_t boundsSize = batches.size() * sizeof(gpu::BatchBounds);
    const rhi::Upload bounds = LN_TRY(device.AllocateUpload(boundsSize));
    LN_TRY(bounds_.Reserve(device, boundsSize));

    // Each batch has room for all its objects in each view's list.
    std::uint32_t first = 0;
    for (std::uint32_t index = 0; index < batchCount; ++index)
    {
        const GpuMesh* mesh = batches[index].mesh;
        for (std::uint32_t view = 0; view < viewCount; ++view)
            reinterpret_cast<rhi::DrawCommand*>(emptyDraws.memory)[view * batchCount + index] = {
                .indexCount = mesh ? mesh->indexCount : 0, .firstInstance = view * listSize + first};
        if (batches[index].objectCount == 0)
            continue;
        // The camera takes blended objects in sorted order, from the scene pass.
        const std::uint32_t views =
            gpu::Object::InShadowViews | (mesh->alphaMode == AlphaMode::Blend ? 0 : gpu::Object::InCameraView);
        reinterpret_cast<gpu::BatchBounds*>(bounds.memory)[index] = {mesh->bounds.GetCenter(), views,
                                                                     mesh->bounds.GetSize() / 2.0F, first};
        first += batches[index].objectCount;
    }

    struct Arguments
    {
        rhi::Address bounds;
        rhi::Address commands;
        rhi::Address lists;
        std::uint32_t objectCount;
        std::uint32_t batchCount;
        std::uint32_t listSize;
    };
    const auto objectCount = static_cast<std::uint32_t>(scene.GetObjects().size());
    rhi::CommandList commands = device.GetCommands();
    commands.CopyBuffer(emptyDraws.view, {commands_}, commandsSize);
    commands.CopyBuffer(bounds.view, {bounds_}, boundsSize);
    commands.Barrier(rhi::Access::Copy | rhi::Access::Compute, rhi::Access::Compute | rhi::Access::Draw);
    commands.SetPipeline(pipeline_);
    commands.Push(Arguments{device.GetAddress(bounds_), device.GetAddress(commands_), device.GetAddress(objects_),
                            objectCount, batchCount, listSize});
    commands.Dispatch(gpu::CountGroups(objectCount));
    commands.Barrier(rhi::Access::Compute, rhi::Access::Draw);
    return DrawLists{commands_, objects_, viewCount, batchCount};
}
}
