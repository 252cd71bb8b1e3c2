#pragma once

#include "src/ViewDrawer.h"
#include "src/passes/OverlayPass.h"
#include "src/passes/UpdatePass.h"

namespace lantern
{
/// The scenes, and the making of a frame from its views. One thread at a time may use it.
class FrameDrawer
{
public:
    explicit FrameDrawer(rhi::Device& device) : device_(device), assets_(device) {}

    [[nodiscard]] Result<> Create();
    [[nodiscard]] Result<> Draw(FramePacket& packet);
    /// Waits for the GPU. The two calls below must follow it.
    [[nodiscard]] Result<> Finish();
    [[nodiscard]] Result<Image> Capture();
    [[nodiscard]] Result<std::vector<double>> TimeBareDraws(FramePacket& last, int count);

    [[nodiscard]] bool HasDrawn() const { return static_cast<bool>(frame_); }
    /// Of the last frame that is known to have finished.
    [[nodiscard]] const FrameStatistics& GetStatistics() const { return meter_.GetLatest(); }

private:
    struct Scene
    {
        GpuScene objects;
        SkyLight sky;
    };

    /// All that needs the GPU to be between frames.
    Result<> Adapt(const FrameOptions& options);
    Result<> UpdateScenes(const FramePacket& packet);
    Result<> DrawViews(const FramePacket& packet);
    [[nodiscard]] ViewContext DescribeView(const FramePacket& packet, const RenderView& view);

    rhi::Device& device_;
    RenderSettings settings_;
    GpuAssets assets_;
    TargetPool targets_;
    rhi::SamplerId sampler_{};
    std::vector<std::unique_ptr<Scene>> scenes_;
    std::array<rhi::Buffer, FrameOptions::MaxViews> exposureGains_;
    UpdatePass updatePass_;
    std::unique_ptr<ViewDrawer> viewDrawer_;
    OverlayPass overlayPass_;
    FrameMeter meter_;
    rhi::Texture frame_;
};
}
