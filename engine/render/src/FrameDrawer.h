#pragma once

#include "src/GpuScene.h"
#include "src/passes/CullPass.h"
#include "src/passes/OverlayPass.h"
#include "src/passes/ScenePass.h"
#include "src/passes/ShadowPass.h"
#include "src/passes/ToneMapPass.h"
#include "src/passes/UpdatePass.h"

#include <lantern/core/FunctionRef.h>

namespace lantern
{
/// The scene and the passes, in their order. One thread at a time may use it.
class FrameDrawer
{
public:
    FrameDrawer(rhi::Device& device, const RenderSettings& settings)
        : device_(device), settings_(settings), scene_(device, settings)
    {
    }

    [[nodiscard]] Result<> CreatePasses();
    [[nodiscard]] Result<> Draw(const FramePacket& packet);
    /// Waits for the GPU. The two calls below must follow it.
    [[nodiscard]] Result<> Finish();
    [[nodiscard]] Result<Image> Capture();
    [[nodiscard]] Result<FrameStatistics> Measure();

private:
    Result<rhi::Buffer> ReadBack(std::size_t size, FunctionRef<void(rhi::CommandList, rhi::BufferView)> copy);

    rhi::Device& device_;
    RenderSettings settings_;
    GpuScene scene_;
    UpdatePass updatePass_;
    CullPass cullPass_;
    ShadowPass shadowPass_;
    ScenePass scenePass_;
    ToneMapPass toneMapPass_;
    OverlayPass overlayPass_;

    glm::uvec2 size_{0};
    DrawLists lists_;
    double cpuSeconds_ = 0;
    std::optional<double> gpuSeconds_;
};
}
