#include "src/passes/UpdatePass.h"

#include "src/Shaders.h"
#include "src/Staging.h"

namespace lantern
{
Result<> UpdatePass::Create(rhi::Device& device)
{
    pipeline_ = LN_TRY(device.CreateComputePipeline("Update", GetShader("Update.comp")));
    return {};
}

Result<> UpdatePass::Record(rhi::Device& device, GpuScene& scene) const
{
    const std::span<const gpu::Object> objects = scene.GetObjects();
    const std::span<const std::uint32_t> changed = scene.GetChangedObjects();
    if (changed.empty())
        return {};
    LN_TRY(scene.poses.Send(device));
    LN_TRY(scene.objectBuffer.Reserve(device, objects.size_bytes(), true));
    const rhi::Upload places = LN_TRY(Stage(device, changed));
    const rhi::Upload values = LN_TRY(device.AllocateUpload(changed.size() * sizeof(gpu::Object)));
    for (std::size_t index = 0; index < changed.size(); ++index)
        std::memcpy(values.memory + index * sizeof(gpu::Object), &objects[changed[index]], sizeof(gpu::Object));

    struct Arguments
    {
        rhi::Address target;
        rhi::Address places;
        rhi::Address values;
        std::uint32_t count;
    };
    rhi::CommandList commands = device.GetCommands();
    commands.BeginPass({.name = "Update", .work = rhi::Access::Compute, .writes = {scene.objectBuffer}});
    commands.SetPipeline(pipeline_);
    commands.Push(Arguments{scene.objectBuffer.GetAddress(), places.address, values.address,
                            static_cast<std::uint32_t>(changed.size())});
    commands.Dispatch(gpu::CountGroups(changed.size()));
    commands.EndPass();
    return {};
}
}
