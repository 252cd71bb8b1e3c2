#include "src/passes/UpdatePass.h"

#include "src/Shaders.h"

#include <cstring>

namespace lantern
{
Result<> UpdatePass::Create(rhi::Device& device)
{
    pipeline_ = LN_TRY(device.CreateComputePipeline("Update", shaders::UpdateComp));
    return {};
}

Result<rhi::Address> UpdatePass::Record(rhi::Device& device, const GpuScene& scene)
{
    const std::span<const gpu::Object> objects = scene.GetObjects();
    const std::span<const std::uint32_t> changed = scene.GetChangedObjects();
    LN_TRY(objects_.Reserve(device, objects.size_bytes(), true));
    const rhi::Address target = device.GetAddress(objects_);
    if (changed.empty())
        return target;

    const rhi::Upload places = LN_TRY(device.AllocateUpload(changed.size_bytes()));
    const rhi::Upload values = LN_TRY(device.AllocateUpload(changed.size() * sizeof(gpu::Object)));
    std::memcpy(places.memory, changed.data(), changed.size_bytes());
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
    commands.SetPipeline(pipeline_);
    commands.Push(Arguments{target, places.address, values.address, static_cast<std::uint32_t>(changed.size())});
    commands.Dispatch(gpu::CountGroups(changed.size()));
    return target;
}
}
