#pragma once

#include <lantern/rhi/Types.h>

namespace lantern::rhi
{
struct DeviceState;

/// What a pass reads and writes. The barriers for its textures follow from this.
struct PassOptions
{
    std::span<const TextureId> reads;
    TextureId color{};
    TextureId resolve{}; ///< Receives the mean of `color`'s samples, which are then dropped.
    TextureId depth{};
    bool keepsDepth = false;
    bool keepsColor = false; ///< Draws over what `color` holds.
};

/// Records the device's open frame, on the thread that uses the device.
class RHI_API CommandList
{
public:
    explicit CommandList(DeviceState& device) : device_(device) {}

    /// Orders work on buffers: what `before` did is finished and visible when `after` starts.
    void Barrier(Access before, Access after);
    void CopyBuffer(BufferView from, BufferView to, std::size_t size);
    /// Fills every mip from tightly packed rows, and readies the texture for shaders.
    void FillTexture(BufferView from, TextureId texture);
    /// The same for a part of the largest mip, once the texture has been filled.
    void UpdateTexture(BufferView from, TextureId texture, glm::uvec2 corner, glm::uvec2 size);
    /// Copies the largest mip as tightly packed rows, which can be read once the frame has finished.
    void ReadTexture(TextureId texture, BufferView to);

    /// Depth starts cleared. Colour starts undefined, so the pass must cover it. Faces are not culled.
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

    void Draw(std::uint32_t vertexCount);
    void DrawIndexed(const DrawCommand& command);
    void DrawIndirect(BufferView commands, std::uint32_t count = 1);
    void Dispatch(std::uint32_t groupCount);

private:
    void SetConstantBytes(const void* bytes, std::size_t size);
    void PushBytes(const void* bytes, std::size_t size);

    DeviceState& device_;
};
}
