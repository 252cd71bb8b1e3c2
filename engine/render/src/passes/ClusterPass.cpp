#include "src/passes/ClusterPass.h"

#include "src/Shaders.h"
#include "src/Staging.h"

#include <cmath>

namespace lantern
{
namespace
{
constexpr std::uint32_t ClusterCount = gpu::ClusterCounts.x * gpu::ClusterCounts.y * gpu::ClusterCounts.z;
static_assert(ClusterCount % gpu::GroupSize == 0, "The shader has no test for a last, partial group");

std::uint32_t CountClusterWords(std::uint32_t lightCount)
{
    return ClusterCount * ((lightCount + 31) / 32);
}

gpu::LocalLight DescribeLight(const RenderLight& light)
{
    gpu::LocalLight described{.location = light.location,
                              .range = light.range,
                              .light = glm::max(light.light, 0.0F),
                              .sphere = {light.location, light.range}};
    if (light.outerAngle >= Pi)
        return described;
    const Vec3 direction = NormalizeOrZero(light.direction);
    const float edge = std::cos(light.outerAngle);
    const float steepness = 1 / std::max(std::cos(std::min(light.innerAngle, light.outerAngle)) - edge, 1e-4F);
    described.coneAxis = -direction * steepness;
    described.coneOffset = -edge * steepness;
    if (const float radius = light.range / (2 * edge); edge > 0.5F)
        described.sphere = {light.location + direction * radius, radius};
    return described;
}

bool Touches(const gpu::Frustum& frustum, const Vec4& sphere)
{
    return std::ranges::all_of(frustum, [&](const Vec4& plane) {
        return glm::dot(plane, Vec4(Vec3(sphere), 1)) + sphere.w * glm::length(Vec3(plane)) >= 0;
    });
}
}

Result<> ClusterPass::Create(rhi::Device& device)
{
    pipeline_ = LN_TRY(device.CreateComputePipeline("Clusters", GetShader("Clusters.comp")));
    return {};
}

Result<> ClusterPass::Prepare(ViewContext& view)
{
    gpu::Frame& frame = view.frame;
    inView_.clear();
    for (const RenderLight& light : view.content.lights)
        if (const gpu::LocalLight described = DescribeLight(light);
            light.range > 0 && described.light != Vec3(0) && Touches(frame.frustums[0], described.sphere))
            inView_.push_back(described);
    if (inView_.size() > MaxLights)
    {
        std::ranges::nth_element(inView_, inView_.begin() + MaxLights, {}, [&](const gpu::LocalLight& light) {
            return glm::distance(light.location, frame.cameraLocation) - light.range;
        });
        inView_.resize(MaxLights);
    }
    frame.lightCount = inView_.size();
    if (inView_.empty())
        return {};
    LN_TRY(lights_.Reserve(view.device, std::span(inView_).size_bytes()));
    LN_TRY(clusters_.Reserve(view.device, CountClusterWords(frame.lightCount) * sizeof(std::uint32_t)));
    frame.lights = lights_.GetAddress();
    frame.clusters = clusters_.GetAddress();
    return Send(view.device, "Clusters", inView_, lights_);
}

void ClusterPass::Record(const ViewContext& view) const
{
    if (view.frame.lightCount == 0)
        return;
    rhi::CommandList commands = view.device.GetCommands();
    commands.BeginPass({.name = "Clusters", .work = rhi::Access::Compute, .reads = {lights_}, .writes = {clusters_}});
    commands.SetPipeline(pipeline_);
    commands.Push(clusters_.GetAddress());
    commands.Dispatch(gpu::CountGroups(CountClusterWords(view.frame.lightCount)));
    commands.EndPass();
}
}
