#pragma once

#include "src/Settings.h"
#include "src/ShaderData.h"

namespace lantern
{
/// The camera, the lights and the shadow cascades, as shaders take them. Resources are left for the caller to fill.
[[nodiscard]] gpu::Frame DescribeFrame(const RenderView& view, glm::uvec2 size, const RenderSettings& settings);

/// The same test as the GPU's culling.
[[nodiscard]] bool IsInside(const gpu::Frustum& frustum, const gpu::Object& object, const Bounds& meshBounds,
                            float reach);

[[nodiscard]] Vec3 TransformPoint(const gpu::Object& object, const Vec3& point);
}
