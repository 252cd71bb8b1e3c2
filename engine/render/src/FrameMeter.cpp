#include "src/FrameMeter.h"

namespace lantern
{
void FrameMeter::BeginFrame(const rhi::Device& device)
{
    open_ = (open_ + 1) % frames_.size();
    Frame& frame = frames_[open_];
    Collect(device, frame);
    frame.counted = {};
    frame.isPending = true;
}

Result<> FrameMeter::RecordView(rhi::Device& device, const DrawLists& lists)
{
    Frame& frame = frames_[open_];
    frame.copies.resize(std::max<std::size_t>(frame.copies.size(), frame.counted.views + 1));
    ViewCopy& copy = frame.copies[frame.counted.views++];
    copy.countForCamera = lists.commandsInView;
    copy.count = copy.countForCamera * lists.viewCount;
    if (!copy.commands || copy.room < copy.count)
    {
        copy.room = 2 * copy.count;
        copy.commands = LN_TRY(device.CreateBuffer(
            {"the draws' counts", copy.room * sizeof(rhi::DrawCommand), rhi::MemoryKind::ReadBack}));
    }
    rhi::CommandList commands = device.GetCommands();
    commands.BeginPass(
        {.name = "Cull", .work = rhi::Access::Copy, .reads = {lists.commands}, .writes = {copy.commands}});
    commands.CopyBuffer({lists.commands}, {copy.commands}, copy.count * sizeof(rhi::DrawCommand));
    commands.EndPass();
    commands.Barrier(rhi::Access::Copy, rhi::Access::Host);
    return {};
}

void FrameMeter::Finish(const rhi::Device& device)
{
    Collect(device, frames_[open_]);
    for (Frame& frame : frames_)
        frame.isPending = false;
}

void FrameMeter::Collect(const rhi::Device& device, Frame& frame)
{
    if (!std::exchange(frame.isPending, false))
        return;
    latest_ = frame.counted;
    latest_.gpuMemory = device.GetMemoryInUse();
    latest_.gpuSeconds = device.GetFrameSeconds();
    latest_.passes.assign_range(device.GetPassTimes());
    for (const ViewCopy& copy : std::span(frame.copies).first(frame.counted.views))
    {
        const std::span draws(reinterpret_cast<const rhi::DrawCommand*>(device.GetMapping(copy.commands)), copy.count);
        for (const rhi::DrawCommand& draw : draws.first(copy.countForCamera))
        {
            latest_.objectsInView += draw.instanceCount;
            latest_.solidTriangles += std::uint64_t{draw.instanceCount} * draw.indexCount / 3;
        }
        for (const rhi::DrawCommand& draw : draws.subspan(copy.countForCamera))
            latest_.objectsInShadowMaps += draw.instanceCount;
    }
}
}
