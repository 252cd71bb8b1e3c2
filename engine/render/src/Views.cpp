#include "src/Views.h"

#include <algorithm>
#include <cmath>

namespace lantern
{
namespace
{
struct Lens
{
    Vec2 slope; ///< Half the picture's width and height at a distance of 1.
    float near;
    float far;
};

Lens DescribeLens(const RenderView& view, glm::uvec2 size)
{
    const float slope = std::tan(std::clamp(view.camera.verticalFieldOfView, 0.001F, 3.1F) / 2);
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    const float near = std::max(view.camera.nearDistance, 1e-6F);
    return {{slope * aspect, slope}, near, std::max(view.camera.farDistance, near * 1.01F)};
}

// Y points down on the screen, and depth falls from 1 at the near plane to 0 at the far one.
Mat4 Project(const Lens& lens)
{
    const float depthScale = lens.near / (lens.far - lens.near);
    return {{1 / lens.slope.x, 0, 0, 0},
            {0, -1 / lens.slope.y, 0, 0},
            {0, 0, depthScale, -1},
            {0, 0, depthScale * lens.far, 0}};
}

gpu::Frustum ToFrustum(const Mat4& worldToClip)
{
    const Mat4 rows = glm::transpose(worldToClip);
    return {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[2], rows[3] - rows[2]};
}

Vec3 ToVector(const Color& color, float scale = 1)
{
    return glm::max(Vec3(color.r, color.g, color.b) * scale, 0.0F);
}

// The slices grow with their distance. The first and the last take all that is nearer and further.
Vec2 DescribeSlices(const Lens& lens)
{
    const float start = std::max(lens.near, 0.5F);
    const float scale =
        static_cast<float>(gpu::ClusterCounts.z) / std::log2(std::clamp(lens.far / start, 2.0F, 1000.0F));
    return {scale, -scale * std::log2(start)};
}

// A cascade is the sphere around a slice of the view, moved in whole texels. Turning or moving the camera then
// changes neither its size nor the way that edges fall on its texels, so shadows do not crawl.
void AddCascades(gpu::Frame& frame, const Lens& lens, float distance, const RenderSettings& settings)
{
    const float last = std::min(distance, lens.far);
    const float spread = glm::dot(lens.slope, lens.slope);
    const Mat4 axes = glm::transpose(frame.worldToSun);
    float start = lens.near;
    for (std::uint32_t index = 0; index < settings.cascadeCount; ++index)
    {
        const float share = static_cast<float>(index + 1) / static_cast<float>(settings.cascadeCount);
        const float end =
            glm::mix(glm::mix(lens.near, last, share), lens.near * std::pow(last / lens.near, share), 0.6F);
        const float middle = std::min((start + end) / 2 * (1 + spread), end);
        // The margin holds the band in which one cascade fades into the next.
        const float radius = 1.08F * std::sqrt((end - middle) * (end - middle) + end * end * spread);
        const float texel = 2 * radius / static_cast<float>(settings.cascadeSize);
        const Vec3 center =
            glm::round(Vec3(frame.worldToSun * Vec4(frame.cameraLocation + frame.cameraForward * middle, 1)) / texel) *
            texel;
        frame.cascades[index] = {center, 1 / radius};

        // The side towards the sun is open: whatever stands there throws its shadow in.
        const auto side = [&](int axis, float sign) {
            return Vec4(Vec3(axes[axis]) * sign, radius - center[axis] * sign);
        };
        frame.frustums[frame.viewCount++] = {side(0, 1),  side(0, -1), side(1, 1),
                                             side(1, -1), side(2, 1),  {0, 0, 0, 1}};
        start = end;
    }
}
}

gpu::Frame DescribeFrame(const RenderView& view, glm::uvec2 size, const RenderSettings& settings)
{
    const Lens lens = DescribeLens(view, size);
    const Quat rotation = glm::normalize(view.camera.rotation);
    const Vec3 sunDirection = NormalizeOrZero(view.sun.direction);
    const bool hasSun = sunDirection != Vec3(0) && view.sun.intensity > 0;
    Mat4 worldToCamera = glm::mat4_cast(glm::conjugate(rotation));
    worldToCamera[3] = worldToCamera * Vec4(-view.camera.location, 1);

    gpu::Frame frame{.worldToClip = Project(lens) * worldToCamera,
                     .worldToSun = glm::mat4_cast(glm::conjugate(LookRotation(sunDirection))),
                     .cameraLocation = view.camera.location,
                     .cameraRight = rotation * Right * lens.slope.x,
                     .exposure = std::max(view.exposure, 0.0F),
                     .cameraDown = rotation * -Up * lens.slope.y,
                     .detailScale = settings.detailError * 2 * lens.slope.y / static_cast<float>(size.y),
                     .cameraForward = rotation * Forward,
                     .ambientIntensity = std::max(view.sky.ambientIntensity, 0.0F),
                     .toSun = -sunDirection,
                     .haze = std::max(view.sky.haze, 0.0F),
                     .sunLight = ToVector(view.sun.color, hasSun ? view.sun.intensity : 0),
                     .clouds = std::clamp(view.sky.clouds, 0.0F, 1.0F),
                     .zenith = ToVector(view.sky.zenith),
                     .stars = view.sky.stars,
                     .horizon = ToVector(view.sky.horizon),
                     .panoramaTurn = view.sky.panoramaTurn,
                     .ground = ToVector(view.sky.ground),
                     .panoramaBrightness = std::max(view.sky.panoramaBrightness, 0.0F),
                     .fogColor = ToVector(view.fog.color),
                     .fogDensity = view.fog.density,
                     .pixelSize = 1.0F / Vec2(size),
                     .depthToDistance = Vec2(lens.far, 1) * (lens.near / (lens.far - lens.near)),
                     .distanceToSlice = DescribeSlices(lens),
                     .fogHeight = view.fog.height,
                     .fogFalloff = std::max(view.fog.falloff, 0.0F),
                     .viewCount = 1};
    frame.frustums[0] = ToFrustum(frame.worldToClip);
    if (hasSun && view.sun.shadowDistance > lens.near)
        AddCascades(frame, lens, view.sun.shadowDistance, settings);
    return frame;
}

Vec3 TransformPoint(const gpu::Object& object, const Vec3& point)
{
    const Vec4 whole(point, 1);
    return {glm::dot(object.rows[0], whole), glm::dot(object.rows[1], whole), glm::dot(object.rows[2], whole)};
}

bool IsInside(const gpu::Frustum& frustum, const gpu::Object& object, const Bounds& meshBounds, float reach)
{
    const Vec4 center(TransformPoint(object, meshBounds.GetCenter()), 1);
    Vec3 halfSize;
    for (int axis = 0; axis < 3; ++axis)
        halfSize[axis] = glm::dot(glm::abs(Vec3(object.rows[axis])), meshBounds.GetSize() / 2.0F) + reach;
    return std::ranges::all_of(frustum, [&](const Vec4& plane) {
        return glm::dot(plane, center) + glm::dot(glm::abs(Vec3(plane)), halfSize) >= 0;
    });
}
}
