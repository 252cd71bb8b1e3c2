#include <lantern/render/detail/Renderer.h>

#include "src/FrameDrawer.h"

#include <lantern/core/Trace.h>
#include <lantern/core/detail/Os.h>
#include <lantern/render/detail/BareDraw.h>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace lantern
{
// While `isDrawing`, the drawer, `drawn` and `status` are the render thread's; otherwise they are the caller's.
struct Renderer::State
{
    void DrawUntilStopped()
    {
        os::SetUpThread("Render");
        std::unique_lock lock(mutex);
        while (true)
        {
            changed.wait(lock, [this] { return isDrawing || isStopping; });
            if (!isDrawing)
                return;
            lock.unlock();
            {
                const TraceScope trace("frame", "RenderFrame");
                status = drawer->Draw(drawn);
                for (ScenePacket& scene : drawn.scenes)
                    scene.Clear();
                drawn.overlay.Clear();
            }
            lock.lock();
            latest = drawer->GetStatistics();
            isDrawing = false;
            changed.notify_all();
        }
    }

    Result<> WaitForThread()
    {
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return !isDrawing; });
        return status;
    }

    void Signal(bool& flag)
    {
        const std::scoped_lock lock(mutex);
        flag = true;
        changed.notify_all();
    }

    std::unique_ptr<rhi::Device> device;
    std::optional<FrameDrawer> drawer;
    FramePacket next;
    FramePacket drawn;
    Result<> status;

    std::mutex mutex;
    std::condition_variable changed;
    FrameStatistics latest;
    bool isDrawing = false;
    bool isStopping = false;
    std::thread thread;
};

Result<std::unique_ptr<Renderer>> Renderer::Create(const rhi::DeviceOptions& options)
{
    auto state = std::make_unique<State>();
    state->device = LN_TRY(rhi::Device::Create(options));
    state->drawer.emplace(*state->device);
    LN_TRY(state->drawer->Create());
    return std::unique_ptr<Renderer>(new Renderer(std::move(state)));
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state))
{
    state_->thread = std::thread(&State::DrawUntilStopped, state_.get());
}

Renderer::~Renderer()
{
    state_->Signal(state_->isStopping);
    state_->thread.join();
}

const rhi::DeviceInfo& Renderer::GetDeviceInfo() const
{
    return state_->device->GetInfo();
}

std::uint32_t Renderer::CountValidationMessages() const
{
    return state_->device->CountValidationMessages();
}

FramePacket& Renderer::GetPacket()
{
    return state_->next;
}

Result<> Renderer::Submit()
{
    LN_TRY(state_->WaitForThread());
    static_cast<FrameOptions&>(state_->drawn) = state_->next;
    std::swap(state_->drawn.scenes, state_->next.scenes);
    std::swap(state_->drawn.overlay, state_->next.overlay);
    state_->Signal(state_->isDrawing);
    return {};
}

bool Renderer::IsBusy() const
{
    const std::scoped_lock lock(state_->mutex);
    return state_->isDrawing;
}

Result<> Renderer::Flush()
{
    LN_TRY(state_->WaitForThread());
    state_->status = state_->drawer->Finish();
    return state_->status;
}

Result<Image> Renderer::CaptureLastFrame()
{
    LN_TRY(MeasureLastFrame());
    return state_->drawer->Capture();
}

Result<FrameStatistics> Renderer::MeasureLastFrame()
{
    LN_TRY(Flush());
    if (!state_->drawer->HasDrawn())
        return Failure("No frame has been drawn");
    return state_->drawer->GetStatistics();
}

FrameStatistics Renderer::GetLatestStatistics() const
{
    const std::scoped_lock lock(state_->mutex);
    return state_->latest;
}

Result<std::vector<double>> detail::BareDraw::Time(Renderer& renderer, int count)
{
    LN_TRY(renderer.MeasureLastFrame());
    return renderer.state_->drawer->TimeBareDraws(renderer.state_->drawn, count);
}
}
