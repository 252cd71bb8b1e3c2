#include "src/FrameDrawer.h"

#include "src/Views.h"

#include <lantern/core/detail/Os.h>

namespace lantern
{
Result<> FrameDrawer::CreatePasses()
{
    LN_TRY(updatePass_.Create(device_));
    LN_TRY(cullPass_.Create(device_));
    LN_TRY(shadowPass_.Create(device_, settings_));
    LN_TRY(scenePass_.Create(device_, settings_));
    LN_TRY(overlayPass_.Create(device_));
    return toneMapPass_.Create(device_, settings_);
}

Result<> FrameDrawer::Draw(const FramePacket& packet)
{
    if (size_ != packet.view.size || size_.x == 0)
    {
        // Or a window that is being dragged larger would hold three sets of targets at once.
        LN_TRY(device_.WaitUntilIdle());
        LN_TRY(scenePass_.Resize(device_, packet.view.size));
        LN_TRY(toneMapPass_.Resize(device_, packet.view.size));
        size_ = packet.view.size;
    }
    LN_TRY(device_.BeginFrame());
    const double start = os::NowSeconds();
    rhi::CommandList commands = device_.GetCommands();
    // The frame before may still be using the buffers that this one rewrites.
    commands.Barrier(rhi::Access::Copy | rhi::Access::Compute | rhi::Access::Draw,
                     rhi::Access::Copy | rhi::Access::Compute);

    LN_TRY(scene_.Apply(packet.changes));
    gpu::Frame frame = DescribeFrame(packet.view, settings_);
    frame.objects = LN_TRY(updatePass_.Record(device_, scene_));
    LN_TRY(scene_.GetPoses().Send(device_, frame));
    frame.shadowMap = shadowPass_.GetMap();
    commands.SetConstants(frame);
    lists_ = LN_TRY(cullPass_.Record(device_, scene_, frame.viewCount));
    shadowPass_.Record(commands, scene_, lists_);
    LN_TRY(scenePass_.Record(device_, scene_, lists_, frame, shadowPass_.GetTexture()));
    toneMapPass_.Record(commands, scenePass_.GetColor());
    LN_TRY(overlayPass_.Record(device_, packet.overlay, toneMapPass_.GetOutput(), size_));

    cpuSeconds_ = os::NowSeconds() - start;
    gpuSeconds_.reset();
    LN_TRY(device_.EndFrame(toneMapPass_.GetOutput(), packet.view.waitsForVerticalSync));
    // A software driver gains nothing from a queue of frames, and each one in it delays the player's input.
    return device_.GetInfo().isSoftware ? device_.WaitUntilIdle() : Result<>();
}

Result<> FrameDrawer::Finish()
{
    LN_TRY(device_.WaitUntilIdle());
    if (!gpuSeconds_)
        gpuSeconds_ = device_.GetFrameSeconds();
    return {};
}

Result<rhi::Buffer> FrameDrawer::ReadBack(std::size_t size, FunctionRef<void(rhi::CommandList, rhi::BufferView)> copy)
{
    if (size_.x == 0)
        return Failure("No frame has been drawn");
    rhi::Buffer buffer = LN_TRY(device_.CreateBuffer({"a copy of the last frame", size, rhi::MemoryKind::ReadBack}));
    LN_TRY(device_.BeginFrame());
    copy(device_.GetCommands(), {buffer});
    LN_TRY(device_.EndFrame());
    LN_TRY(device_.WaitUntilIdle());
    return buffer;
}

Result<Image> FrameDrawer::Capture()
{
    const std::size_t count = std::size_t{size_.x} * size_.y;
    const rhi::Buffer buffer = LN_TRY(ReadBack(count * 4, [this](rhi::CommandList commands, rhi::BufferView to) {
        commands.ReadTexture(toneMapPass_.GetOutput(), to);
    }));
    Image image{size_.x, size_.y, std::vector<Image::Pixel>(count)};
    const auto* bgra = reinterpret_cast<const std::uint8_t*>(device_.GetMapping(buffer));
    for (Image::Pixel& pixel : image.pixels)
    {
        pixel = {bgra[2], bgra[1], bgra[0]};
        bgra += 4;
    }
    return image;
}

Result<FrameStatistics> FrameDrawer::Measure()
{
    FrameStatistics statistics{.objects = scene_.CountObjects(),
                               .objectsSent = static_cast<std::uint32_t>(scene_.GetChangedObjects().size()),
                               .objectsInView = scenePass_.CountBlendedInView(),
                               .gpuMemory = device_.GetMemoryInUse(),
                               .cpuSeconds = cpuSeconds_,
                               .gpuSeconds = gpuSeconds_.value_or(0)};
    const std::size_t count = std::size_t{lists_.viewCount} * lists_.batchCount;
    const std::size_t size = count * sizeof(rhi::DrawCommand);
    const rhi::Buffer buffer = LN_TRY(ReadBack(size, [&](rhi::CommandList commands, rhi::BufferView to) {
        commands.Barrier(rhi::Access::Copy | rhi::Access::Compute, rhi::Access::Copy);
        commands.CopyBuffer({lists_.commands}, to, size);
        commands.Barrier(rhi::Access::Copy, rhi::Access::Host);
    }));
    const auto* draws = reinterpret_cast<const rhi::DrawCommand*>(device_.GetMapping(buffer));
    for (std::size_t index = 0; index < count; ++index)
        (index < lists_.batchCount ? statistics.objectsInView : statistics.objectsInShadowMaps) +=
            draws[index].instanceCount;
    return statistics;
}
}
