#pragma once

#include <lantern/core/Result.h>
#include <lantern/rhi/detail/CommandList.h>
#include <lantern/rhi/detail/Types.h>

#include <memory>
#include <string>
#include <utility>

namespace lantern::rhi
{
struct DeviceOptions
{
    Surface surface;             ///< Must outlive the device. Without one it draws off screen only.
    bool validates = false;      ///< Runs Vulkan's validation layer, with its synchronisation checks.
    bool forcesSoftware = false; ///< Uses the software driver even where there is a GPU.
    std::size_t memoryLimit = 0; ///< In bytes for each of the GPU's heaps; 0 is all of it.
    std::string pipelineCache;   ///< A file that keeps compiled pipelines between runs. A damaged one is replaced.
};

struct DeviceInfo
{
    std::string name;
    bool isSoftware = false;
    std::uint32_t maxTextureSize = 0;
};

class Device;

/// Owns a resource, and must end before its device. The memory is freed once the frames that used it have finished.
template <class Id>
class Owned
{
public:
    Owned() = default;
    Owned(Device& device, Id id) : device_(&device), id_(id) {}
    Owned(Owned&& other) noexcept : device_(other.device_), id_(std::exchange(other.id_, {})) {}
    Owned& operator=(Owned other) noexcept
    {
        std::swap(device_, other.device_);
        std::swap(id_, other.id_);
        return *this;
    }
    ~Owned();

    operator Id() const { return id_; }
    explicit operator bool() const { return id_ != Id{}; }

private:
    Device* device_ = nullptr;
    Id id_{};
};

using Buffer = Owned<BufferId>;
using Texture = Owned<TextureId>;
using Pipeline = Owned<PipelineId>;

/// A GPU, or a software driver where there is none. One thread at a time may use it. Whatever returns a Result
/// fails when memory runs out or the device is lost; after that, only destroy it.
class RHI_API Device
{
public:
    /// Prefers a discrete GPU to an integrated one. Fails if no driver offers Vulkan 1.3.
    [[nodiscard]] static Result<std::unique_ptr<Device>> Create(const DeviceOptions& options);

    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    [[nodiscard]] const DeviceInfo& GetInfo() const;
    /// The warnings and errors of validation so far. Each is also logged. Any thread.
    [[nodiscard]] std::uint32_t CountValidationMessages() const;
    /// The bytes that buffers and textures take, those waiting to be freed included.
    [[nodiscard]] std::size_t GetMemoryInUse() const;

    [[nodiscard]] Result<Buffer> CreateBuffer(const BufferOptions& options);
    [[nodiscard]] Result<Texture> CreateTexture(const TextureOptions& options);
    [[nodiscard]] Result<Pipeline> CreateGraphicsPipeline(const GraphicsPipelineOptions& options);
    [[nodiscard]] Result<Pipeline> CreateComputePipeline(const char* name, ShaderCode shader);
    /// Equal options share a sampler, which lasts as long as the device.
    [[nodiscard]] Result<SamplerId> GetSampler(const SamplerOptions& options);

    /// These two wait for the GPU, between frames. A resized target keeps its id, and loses its content.
    [[nodiscard]] Result<> Resize(TextureId target, glm::uvec2 size);
    /// 1 is bilinear, and more blends mips too.
    [[nodiscard]] Result<> SetAnisotropy(std::uint8_t anisotropy);

    [[nodiscard]] glm::uvec2 GetSize(TextureId texture) const;
    [[nodiscard]] Address GetAddress(BufferId buffer) const;
    /// Null for MemoryKind::Gpu.
    [[nodiscard]] std::byte* GetMapping(BufferId buffer) const;

    /// Waits until fewer than FramesInFlight frames are unfinished, and opens the next.
    [[nodiscard]] Result<> BeginFrame();
    [[nodiscard]] CommandList GetCommands();
    /// For the open frame; aligned to 16 bytes.
    [[nodiscard]] Result<Upload> AllocateUpload(std::size_t size);
    /// Starts the frame on the GPU. With a surface, `shown` is then presented, unless the window has no area.
    [[nodiscard]] Result<> EndFrame(TextureId shown = {}, bool waitsForVerticalSync = true);
    /// Between frames: waits for all of them to finish.
    [[nodiscard]] Result<> WaitUntilIdle();
    /// How long the GPU spent on the last frame known to have finished; 0 where it has no clock.
    [[nodiscard]] double GetFrameSeconds() const;
    /// The same by pass, in the order that each name first came.
    [[nodiscard]] std::span<const PassTime> GetPassTimes() const;

private:
    template <class Id>
    friend class Owned;

    explicit Device(std::unique_ptr<DeviceState> state);
    void Release(BufferId buffer);
    void Release(TextureId texture);
    void Release(PipelineId pipeline);

    std::unique_ptr<DeviceState> state_;
};

template <class Id>
Owned<Id>::~Owned()
{
    if (*this)
        device_->Release(id_);
}
}
