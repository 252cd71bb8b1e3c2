#pragma once

#include <lantern/core/Result.h>
#include <lantern/render/detail/FramePacket.h>
#include <lantern/render/detail/Image.h>
#include <lantern/rhi/detail/Device.h>

#include <memory>

namespace lantern
{
namespace detail
{
struct BareDraw;
}

/// An object is one part of one instance's model. Each count is the sum over the frame's scenes or views.
struct FrameStatistics
{
    std::uint32_t scenes = 0;
    std::uint32_t views = 0;
    std::uint32_t objects = 0;
    std::uint32_t objectsSent = 0; ///< To the GPU, because they changed.
    std::uint32_t objectsInView = 0;
    std::uint32_t objectsInShadowMaps = 0;
    std::uint32_t lightsInView = 0;
    std::uint64_t solidTriangles = 0; ///< In view.
    std::size_t gpuMemory = 0;
    double cpuSeconds = 0; ///< On the render thread, less its waits for the GPU and the window.
    double gpuSeconds = 0;
    std::vector<rhi::PassTime> passes; ///< On the GPU.
};

/// Keeps scenes on the GPU and draws them on a thread of its own. Call it from one thread.
/// Once a frame has failed (lost device, no memory), every call that returns a Result returns that error.
class RENDER_API Renderer
{
public:
    /// Fails if nothing can draw.
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> Create(const rhi::DeviceOptions& options);

    /// Finishes the frame in hand.
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    [[nodiscard]] const rhi::DeviceInfo& GetDeviceInfo() const;
    [[nodiscard]] std::uint32_t CountValidationMessages() const;

    /// The next frame, to be filled. Its FrameOptions start as the last one's.
    [[nodiscard]] FramePacket& GetPacket();
    /// Hands the packet to the render thread, first waiting for that to finish the one before.
    [[nodiscard]] Result<> Submit();
    /// Whether Submit would wait. A caller that would rather skip a picture lets the packet's changes pile up.
    [[nodiscard]] bool IsBusy() const;
    /// Waits for the render thread and then for the GPU.
    [[nodiscard]] Result<> Flush();

    /// These flush, and fail if no frame was submitted.
    [[nodiscard]] Result<Image> CaptureLastFrame();
    [[nodiscard]] Result<FrameStatistics> MeasureLastFrame();
    /// Never waits, and so is a frame or two behind.
    [[nodiscard]] FrameStatistics GetLatestStatistics() const;

private:
    friend struct detail::BareDraw;
    struct State;
    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};
}
