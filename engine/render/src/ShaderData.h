#pragma once

#include <lantern/rhi/detail/Types.h>

#include <algorithm>
#include <array>
#include <cstdint>

/// The twins of the structs in shaders/. Change both together.
namespace lantern::gpu
{
inline constexpr std::uint32_t MaxCascades = 4;
/// The camera's view is the first, and the cascades' follow.
inline constexpr std::uint32_t MaxViews = 1 + MaxCascades;
inline constexpr std::uint32_t MaxCoarserLevels = 6;
inline constexpr std::size_t GroupSize = 128;
inline constexpr glm::uvec3 ClusterCounts{16, 9, 24};

/// For a compute shader that runs once for each of `count` items, and loops where one dispatch is too small.
[[nodiscard]] constexpr std::uint32_t CountGroups(std::size_t count)
{
    return std::min<std::size_t>((count + GroupSize - 1) / GroupSize, 65535);
}

/// Planes that face inwards.
using Frustum = std::array<Vec4, 6>;

struct Object
{
    static constexpr std::uint32_t BatchMask = (1U << 24U) - 1;
    static constexpr std::uint32_t InCameraView = 1U << 24U;
    static constexpr std::uint32_t InShadowViews = 1U << 25U;
    static constexpr std::uint32_t OverridesMetallic = 1U << 26U;
    static constexpr std::uint32_t OverridesRoughness = 1U << 27U;

    std::array<Vec4, 3> rows;
    std::uint32_t tint = 0;          ///< Four bytes. The colours are square roots, which keeps the dark ones apart.
    std::uint32_t emissive = 0;      ///< Red and green, as halves.
    std::uint32_t surface = 0;       ///< Emissive blue as a half, then a byte each of metallic and roughness.
    std::uint32_t batchAndFlags = 0; ///< The lowest bit is set where the transform mirrors.

    [[nodiscard]] std::uint32_t GetBatch() const { return batchAndFlags & BatchMask; }
};
static_assert(sizeof(Object) == 64, "A million of these are culled in a frame");

struct BatchBounds
{
    Vec3 center{0};
    std::uint32_t viewFlags = 0; ///< Which of Object's two kinds of view the GPU culls this batch for.
    Vec3 halfSize{0};
    std::uint32_t firstCommand = 0;
    float reach = 0;
    std::uint32_t coarserLevels = 0;
    std::array<float, MaxCoarserLevels> errors{};
};

struct LocalLight
{
    Vec3 location{0};
    float range = 0;
    Vec3 light{0};
    float coneOffset = 1;
    Vec3 coneAxis{0};
    float unused = 0;
    Vec4 sphere{0};
};

/// A texture's id with a sampler's above it, or 0.
[[nodiscard]] inline std::uint32_t PackMap(rhi::TextureId texture, rhi::SamplerId sampler)
{
    return static_cast<std::uint32_t>(texture) | static_cast<std::uint32_t>(sampler) << 16U;
}

struct Material
{
    /// Below these, the bit of each map's index is set if it reads the second UV set.
    static constexpr std::uint32_t TransformsUvs = 1U << 6U;
    static constexpr std::uint32_t IsUnlit = 1U << 7U;
    static constexpr std::uint32_t IsAdditive = 1U << 8U;
    static constexpr std::uint32_t IsPlaceholder = 1U << 9U;
    static constexpr std::uint32_t IsSkinned = 1U << 10U;

    Color baseColor;
    Vec3 emissive{0};
    float alphaCutoff = 0;
    float metallic = 0;
    float roughness = 0;
    float normalScale = 0;
    float occlusionStrength = 0;
    float clearcoat = 0;
    float clearcoatRoughness = 0;
    std::uint32_t flags = 0;
    std::uint32_t cascade = 0; ///< This and the next are set for each draw.
    rhi::Address weights = 0;
    rhi::Address extras = 0;
    std::array<std::uint32_t, 12> maps{}; ///< The engine's six, and then a game's own.
};

/// What does not fit beside a draw.
struct MaterialExtras
{
    std::array<glm::mat2x4, 6> uvRows;
    std::array<Vec4, 16> parameters;
};

struct Frame
{
    Mat4 worldToClip;
    Mat4 worldToSun;                        ///< Only turns: Z points at the sun.
    std::array<Vec4, MaxCascades> cascades; ///< The centre in the sun's space, and 1 / radius.
    std::array<Frustum, MaxViews> frustums;
    Vec3 cameraLocation;
    float time = 0;
    Vec3 cameraRight; ///< With the next two vectors, the ray through a point of the screen.
    float exposure = 0;
    Vec3 cameraDown;
    float detailScale = 0; ///< The error that a mesh may have for each metre of its distance.
    Vec3 cameraForward;
    float ambientIntensity = 0;
    Vec3 toSun;
    float haze = 0;
    Vec3 sunLight;
    float clouds = 0;
    Vec3 zenith;
    float stars = 0;
    Vec3 horizon;
    float panoramaTurn = 0;
    Vec3 ground;
    float panoramaBrightness = 0;
    Vec3 fogColor;
    float fogDensity = 0;
    Vec2 pixelSize;
    Vec2 depthToDistance; ///< The distance is x / (depth + y).
    Vec2 distanceToSlice; ///< The clusters' slice is x * log2(distance) + y.
    float fogHeight = 0;
    float fogFalloff = 0;
    rhi::Address objects = 0;
    rhi::Address skinMatrices = 0;
    rhi::Address skins = 0; ///< For each skinned object, the first of its matrices.
    rhi::Address lights = 0;
    rhi::Address clusters = 0;
    std::uint32_t lightCount = 0;
    std::uint32_t shadowMap = 0;
    std::uint32_t skyMap = 0;
    float lastSkyMip = 0;
    std::uint32_t panorama = 0;
    std::uint32_t viewCount = 0;
};
}
