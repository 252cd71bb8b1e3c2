#pragma once

#include <lantern/rhi/detail/Types.h>

#include <initializer_list>

namespace lantern::rhi
{
struct DeviceState;

/// What a pass finds in its colour target.
enum class Start : std::uint8_t
{
    Undefined, ///< The pass must cover it.
    Cleared,
    Kept,
};

/// What a pass reads and writes. Its barriers follow from this, and from what earlier passes declared.
/// An id of zero is passed over.
struct PassOptions
{
    const char* name = ""; ///< A literal. Passes of one name are timed together.
    Access work = Access::Draw;
    std::initializer_list<TextureId> samples;
    std::initializer_list<BufferId> reads;
    std::initializer_list<BufferId> writes;
    TextureId color{};
    Start start = Start::Undefined;
    std::uint32_t mip = 0; ///< With the next, the part of `color` to draw to.
    std::uint32_t face = 0;
    TextureId resolve{};      ///< Receives the mean of `color`'s samples, which are then dropped.
    TextureId depth{};        ///< Starts cleared.
    TextureId depthResolve{}; ///< Receives the first of `depth`'s samples.
    bool keepsDepth = false;
};

/// Records the device's open frame, on the thread that uses the device.
class RHI_API CommandList
{
public:
    explicit CommandList(DeviceState& device) : device_(device) {}

    /// For buffers that no pass declares: what `before` did is finished and visible when `after` starts.
    void Barrier(Access before, Access after);
    void CopyBuffer(BufferView from, BufferView to, std::size_t size);
    /// Fills every mip from tightly packed rows, and readies the texture for shaders.
    void FillTexture(BufferView from, TextureId texture);
    /// The same for a part of the largest mip, once the texture has been filled.
    void UpdateTexture(BufferView from, TextureId texture, glm::uvec2 corner, glm::uvec2 size);
    /// Readies a target for shaders that find it through a material, and so through no pass's list.
    void Publish(TextureId texture);
    /// Copies the largest mip as tightly packed rows, which can be read once the frame has finished.
    void ReadTexture(TextureId texture, BufferView to);

    /// One with a target starts with the whole of it as its viewport, and with no faces culled.
    void BeginPass(const PassOptions& options);
    void EndPass();
    void SetViewport(glm::uvec2 corner, glm::uvec2 size);
    void SetScissor(glm::uvec2 corner, glm::uvec2 size);
    /// The front is counter-clockwise, unless mirrored.
    void SetFaces(bool cullsBack, bool isMirrored);

    void SetPipeline(PipelineId pipeline);
    /// Sets the uniform block at set 1 for all later work of this frame.
    template <class T>
    void SetConstants(const T& constants)
    {
        static_assert(sizeof(T) <= MaxConstantsSize);
        SetConstantBytes(&constants, sizeof(T));
    }
    template <class T>
    void Push(const T& values)
    {
        static_assert(sizeof(T) <= MaxPushSize && sizeof(T) % 4 == 0);
        PushBytes(&values, sizeof(T));
    }
    void SetVertices(std::uint32_t stream, BufferView vertices);
    /// Indices have 32 bits.
    void SetIndices(BufferView indices);

    void Draw(std::uint32_t vertexCount, std::uint32_t instanceCount = 1, std::uint32_t firstInstance = 0);
    void DrawIndexed(const DrawCommand& command);
    void DrawIndirect(BufferView commands, std::uint32_t count = 1);
    void Dispatch(std::uint32_t groupCount);

private:
    void SetConstantBytes(const void* bytes, std::size_t size);
    void PushBytes(const void* bytes, std::size_t size);

    DeviceState& device_;
};
}
