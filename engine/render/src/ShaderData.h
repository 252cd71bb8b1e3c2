#pragma once

#include <lantern/rhi/Types.h>

#include <algorithm>
#include <array>
#include <cstdint>

/// The twins of the structs in shaders/. Change both together.
namespace lantern::gpu
{
inline constexpr std::uint32_t MaxCascades = 4;
/// The camera's view is the first, and the cascades' follow.
inline constexpr std::uint32_t MaxViews = 1 + MaxCascades;

/// For a compute shader that runs once for each of `count` items, and loops where one dispatch is too small.
[[nodiscard]] constexpr std::uint32_t CountGroups(std::size_t count)
{
    constexpr std::size_t GroupSize = 128;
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
    std::uint32_t firstInstance = 0;
};

/// A texture's id with a sampler's above it, or 0.
[[nodiscard]] inline std::uint32_t PackMap(rhi::TextureId texture, rhi::SamplerId sampler)
{
    return static_cast<std::uint32_t>(texture) | static_cast<std::uint32_t>(sampler) << 16U;
}

struct Material
{
    Color baseColor;
    Vec3 emissive{0};
    float alphaCutoff = 0;
    float metallic = 0;
    float roughness = 0;
    float normalScale = 0;
    std::uint32_t baseColorMap = 0;
    std::uint32_t metalRoughMap = 0;
    std::uint32_t normalMap = 0;
    std::uint32_t occlusionMap = 0;
    std::uint32_t emissiveMap = 0;
    std::uint32_t cascade = 0; ///< Set by the shadow pass.
    std::uint32_t isSkinned = 0;
    rhi::Address weights = 0;
};

struct Frame
{
    Mat4 worldToClip;
    Mat4 worldToSun;                        ///< Only turns: Z points at the sun.
    std::array<Vec4, MaxCascades> cascades; ///< The centre in the sun's space, and 1 / radius.
    std::array<Frustum, MaxViews> frustums;
    Vec4 cameraLocation;
    Vec4 cameraRight; ///< With the next two, the ray through a point of the screen.
    Vec4 cameraDown;
    Vec4 cameraForward;
    Vec4 toSun;
    Vec4 sunLight;
    Vec4 zenith;
    Vec4 horizon;
    Vec4 ground;
    rhi::Address objects = 0;
    rhi::Address skinMatrices = 0;
    rhi::Address skins = 0; ///< For each skinned object, the first of its matrices.
    std::uint32_t shadowMap = 0;
    std::uint32_t viewCount = 0;
    float ambientIntensity = 0;
    float exposure = 0;
};
}
