#pragma once

#include "src/passes/CullPass.h"

namespace lantern
{
/// Gathers a frame's statistics. What the GPU counted is read once the frame has finished, so nothing waits for it.
class FrameMeter
{
public:
    /// After the device's BeginFrame.
    void BeginFrame(const rhi::Device& device);
    /// For the processor's counts in the open frame.
    [[nodiscard]] FrameStatistics& GetOpen() { return frames_[open_].counted; }
    [[nodiscard]] Result<> RecordView(rhi::Device& device, const DrawLists& lists);
    /// Once the device is idle.
    void Finish(const rhi::Device& device);

    [[nodiscard]] const FrameStatistics& GetLatest() const { return latest_; }

private:
    struct ViewCopy
    {
        rhi::Buffer commands;
        std::size_t room = 0;
        std::size_t count = 0;
        std::size_t countForCamera = 0;
    };
    struct Frame
    {
        FrameStatistics counted;
        std::vector<ViewCopy> copies;
        bool isPending = false;
    };

    void Collect(const rhi::Device& device, Frame& frame);

    std::array<Frame, rhi::FramesInFlight> frames_;
    std::size_t open_ = 0;
    FrameStatistics latest_;
};
}
