#pragma once

#include <lantern/core/Math.h>

#include <cstddef>
#include <cstdint>
#include <span>

namespace lantern::rhi
{
/// Zero is none. A sampled texture's id, and a sampler's, is also its index in the shaders' arrays.
enum class BufferId : std::uint32_t;
enum class TextureId : std::uint32_t;
enum class SamplerId : std::uint32_t;
enum class PipelineId : std::uint32_t;

/// Where a shader finds a buffer.
using Address = std::uint64_t;

inline constexpr std::size_t MaxPushSize = 128;
inline constexpr std::size_t MaxConstantsSize = 2048;
/// The processor records one frame while the GPU draws the one before.
inline constexpr std::size_t FramesInFlight = 2;

/// A window to present to.
struct Surface
{
    enum class System : std::uint8_t
    {
        None,
        X11,
        Wayland,
    };

    System system = System::None;
    void* display = nullptr;
    std::uintptr_t window = 0;
};

enum class PixelFormat : std::uint8_t
{
    None,
    Rgba8,
    Rgba8Srgb,
    Bgra8,
    Rg16Float,
    Rgba16Float,
    Rgb9E5, ///< Cannot be drawn to.
    Depth16,
    Depth32,
};

enum class MemoryKind : std::uint8_t
{
    Gpu,
    Upload,
    ReadBack,
};

struct BufferOptions
{
    const char* name = "";
    std::size_t size = 0;
    MemoryKind memory = MemoryKind::Gpu;
};

struct TextureOptions
{
    const char* name = "";
    glm::uvec2 size{1};
    PixelFormat format = PixelFormat::Rgba8;
    std::uint32_t mipCount = 1;
    std::uint32_t samples = 1; ///< Shaders can read only a texture of one sample.
    bool isTarget = false;
    bool isCube = false; ///< Six faces, in the order +X, -X, +Y, -Y, +Z, -Z. It must be a target.
};

enum class Wrap : std::uint8_t
{
    Repeat,
    Clamp,
    Mirror,
};

struct SamplerOptions
{
    Wrap wrapU = Wrap::Clamp;
    Wrap wrapV = Wrap::Clamp;
    bool isNearest = false;
    bool comparesDepth = false; ///< Gives 1 where the reference is at least as near as the texel.
    bool blendsMips = false;
    bool usesMips = true;
    bool isForSurfaces = false; ///< Device::SetAnisotropy then decides how it filters.

    bool operator==(const SamplerOptions&) const = default;
};

enum class AttributeType : std::uint8_t
{
    Float2,
    Float3,
    Float4,
    Unorm8x4,
    Uint,
};

struct VertexAttribute
{
    std::uint32_t location = 0;
    AttributeType type = AttributeType::Float3;
    std::uint32_t offset = 0;
};

struct VertexStream
{
    std::uint32_t stride = 0;
    bool isPerInstance = false;
    std::span<const VertexAttribute> attributes;
};

/// SPIR-V.
using ShaderCode = std::span<const std::uint32_t>;

/// Depth is reversed everywhere: 1 is nearest, and a pass starts from 0.
struct GraphicsPipelineOptions
{
    const char* name = "";
    ShaderCode vertexShader;
    ShaderCode fragmentShader;                ///< May be empty where only depth is drawn.
    std::span<const std::uint32_t> constants; ///< Specialization constants 0, 1, 2...
    std::span<const VertexStream> streams;
    PixelFormat colorFormat = PixelFormat::None;
    PixelFormat depthFormat = PixelFormat::None;
    std::uint32_t samples = 1;
    bool writesDepth = true;
    bool clampsDepth = false; ///< What lies before the near plane is flattened onto it.
    float depthSlopeBias = 0;
    bool blends = false; ///< With premultiplied alpha. The target's own alpha is only covered, and never added to.
    bool drawsLines = false;
};

/// Kinds of work that touch memory, for barriers. They combine with |.
enum class Access : std::uint8_t
{
    None = 0,
    Copy = 1,
    Compute = 2,
    Draw = 4, ///< Reading indirect commands, indices, vertices and buffers.
    Host = 8, ///< Reading a ReadBack buffer.
};

[[nodiscard]] constexpr Access operator|(Access first, Access second)
{
    return static_cast<Access>(static_cast<unsigned>(first) | static_cast<unsigned>(second));
}

struct PassTime
{
    const char* name = "";
    double seconds = 0;
};

/// A place in a buffer.
struct BufferView
{
    BufferId buffer{};
    std::size_t offset = 0;
};

/// Memory that the processor fills for the GPU, and that lasts for one frame.
struct Upload
{
    BufferView view;
    Address address = 0;
    std::byte* memory = nullptr;
};

/// One indirect draw, as it lies in a buffer.
struct DrawCommand
{
    std::uint32_t indexCount = 0;
    std::uint32_t instanceCount = 0;
    std::uint32_t firstIndex = 0;
    std::int32_t firstVertex = 0;
    std::uint32_t firstInstance = 0;
};
}
