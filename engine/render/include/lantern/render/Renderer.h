#pragma once

#include <lantern/core/Result.h>
#include <lantern/render/FramePacket.h>
#include <lantern/render/Image.h>
#include <lantern/rhi/Device.h>

#include <memory>

namespace lantern
{
enum class RenderQuality : std::uint8_t
{
    Automatic, ///< Low on a software driver, else High.
    Low,
    Medium,
    High,
};

struct RendererOptions
{
    rhi::DeviceOptions device;
    RenderQuality quality = RenderQuality::Automatic;
};

/// An object is one part of one instance's model.
struct FrameStatistics
{
    std::uint32_t objects = 0;
    std::uint32_t objectsSent = 0; ///< To the GPU, because they changed.
    std::uint32_t objectsInView = 0;
    std::uint32_t objectsInShadowMaps = 0;
    std::size_t gpuMemory = 0;
    double cpuSeconds = 0; ///< On the render thread, less its waits for the GPU and the window.
    double gpuSeconds = 0;
};

/// Keeps a scene on the GPU and draws it on a thread of its own. Call it from one thread.
/// Once a frame has failed (lost device, no memory), every call that returns a Result returns that error.
class RENDER_API Renderer
{
public:
    /// Fails if nothing can draw.
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> Create(const RendererOptions& options);

    /// Finishes the frame in hand.
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    [[nodiscard]] const rhi::DeviceInfo& GetDeviceInfo() const;
    [[nodiscard]] std::uint32_t CountValidationMessages() const;

    /// The next frame, to be filled. Its view starts as the last one's.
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

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};
}
