#include "src/passes/CullPass.h"

#include "src/Shaders.h"
#include "src/Staging.h"

namespace lantern
{
namespace
{
gpu::BatchBounds DescribeBatch(const Batch& batch, std::uint32_t firstCommand)
{
    // The camera takes blended objects in sorted order, from the scene pass. What only adds light hides none.
    const GpuMaterial& material = *batch.material;
    const std::uint32_t views =
        (material.alphaMode == AlphaMode::Blend ? 0 : gpu::Object::InCameraView) |
        ((material.pushed.flags & gpu::Material::IsAdditive) != 0 ? 0 : gpu::Object::InShadowViews);
    gpu::BatchBounds bounds{batch.mesh->bounds.GetCenter(), views, batch.mesh->bounds.GetSize() / 2.0F, firstCommand,
                            material.reach};
    for (const MeshLod& level : std::span(batch.mesh->levels).subspan(1))
        bounds.errors[bounds.coarserLevels++] = level.error;
    return bounds;
}
}

Result<> CullPass::Create(rhi::Device& device)
{
    pipeline_ = LN_TRY(device.CreateComputePipeline("Cull", GetShader("Cull.comp")));
    return {};
}

// Each draw has room in the lists for all the objects of its batch.
std::size_t CullPass::PlanDraws(const Batches& batches, std::uint32_t viewCount)
{
    plannedBounds_.assign(batches.CountIds(), {});
    plannedCommands_.clear();
    std::size_t listed = 0;
    for (std::uint32_t view = 0; view < viewCount; ++view)
    {
        for (const std::uint32_t id : batches.GetOrder())
        {
            const Batch& batch = batches[id];
            if (batch.objectCount == 0)
                continue;
            if (view == 0)
                plannedBounds_[id] = DescribeBatch(batch, plannedCommands_.size());
            for (const MeshLod& level : batch.mesh->levels)
                plannedCommands_.push_back(
                    {.indexCount = level.indexCount,
                     .firstIndex = level.firstIndex,
                     .firstInstance = static_cast<std::uint32_t>(std::exchange(listed, listed + batch.objectCount))});
        }
    }
    return listed;
}

Result<DrawLists> CullPass::Record(const ViewContext& view)
{
    rhi::Device& device = view.device;
    const std::uint32_t viewCount = view.frame.viewCount;
    LN_TRY(objects_.Reserve(device, PlanDraws(view.scene.GetBatches(), viewCount) * sizeof(std::uint32_t)));
    LN_TRY(commands_.Reserve(device, std::span(plannedCommands_).size_bytes()));
    LN_TRY(bounds_.Reserve(device, std::span(plannedBounds_).size_bytes()));
    LN_TRY(Send(device, "Cull", plannedCommands_, commands_));
    LN_TRY(Send(device, "Cull", plannedBounds_, bounds_));

    struct Arguments
    {
        rhi::Address bounds;
        rhi::Address commands;
        rhi::Address lists;
        std::uint32_t objectCount;
        std::uint32_t commandsInView;
    };
    const auto objectCount = static_cast<std::uint32_t>(view.scene.GetObjects().size());
    const auto commandsInView = static_cast<std::uint32_t>(plannedCommands_.size() / viewCount);
    rhi::CommandList commands = device.GetCommands();
    commands.BeginPass({.name = "Cull",
                        .work = rhi::Access::Compute,
                        .reads = {view.scene.objectBuffer, bounds_},
                        .writes = {commands_, objects_}});
    commands.SetPipeline(pipeline_);
    commands.Push(
        Arguments{bounds_.GetAddress(), commands_.GetAddress(), objects_.GetAddress(), objectCount, commandsInView});
    commands.Dispatch(gpu::CountGroups(objectCount));
    commands.EndPass();
    return DrawLists{commands_, objects_, plannedBounds_, viewCount, commandsInView};
}
}
