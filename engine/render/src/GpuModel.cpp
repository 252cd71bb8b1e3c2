#include "src/GpuModel.h"

#include "src/Staging.h"

#include <lantern/assets/detail/Pose.h>

namespace lantern
{
namespace
{
std::vector<MeshLod> ListLevels(const Mesh& mesh)
{
    const Vec3 size = mesh.bounds.GetSize();
    const float unit = mesh.weights.empty() ? 1 : std::max({size.x, size.y, size.z}) / 2;
    const auto fullCount = static_cast<std::uint32_t>(mesh.indices.size());
    std::vector<MeshLod> levels{{0, fullCount, 0}};
    for (const MeshLod& level : mesh.lods | std::views::take(gpu::MaxCoarserLevels))
        levels.push_back({fullCount + level.firstIndex, level.indexCount, level.error / unit});
    return levels;
}
}

Result<GpuModel> GpuModel::Upload(rhi::Device& device, const Model& model)
{
    GpuModel uploaded{.parts = model.parts, .bindings = model.rig.bindings, .restPose = GetRestPose(model.rig)};
    std::size_t size = 0;
    for (const Mesh& mesh : model.meshes)
        size += std::span(mesh.vertices).size_bytes() + std::span(mesh.indices).size_bytes() +
                std::span(mesh.lodIndices).size_bytes() + std::span(mesh.weights).size_bytes();
    uploaded.geometry = LN_TRY(device.CreateBuffer({"a model's triangles", size}));

    std::size_t used = 0;
    const auto append = [&](const auto& items) -> Result<rhi::BufferView> {
        const std::size_t bytes = std::span(items).size_bytes();
        const rhi::BufferView to{uploaded.geometry, std::exchange(used, used + bytes)};
        device.GetCommands().CopyBuffer(LN_TRY(Stage(device, items)).view, to, bytes);
        return to;
    };
    // The weights come first, where each is aligned for the shader.
    for (const Mesh& source : model.meshes)
    {
        GpuMesh& mesh = uploaded.meshes.emplace_back(
            GpuMesh{.levels = ListLevels(source), .bounds = source.bounds, .material = source.material});
        if (source.weights.empty())
            continue;
        mesh.weights = device.GetAddress(uploaded.geometry) + LN_TRY(append(source.weights)).offset;
        mesh.bounds = {Vec3(-1), Vec3(1)};
    }
    for (auto [source, mesh] : std::views::zip(model.meshes, uploaded.meshes))
    {
        mesh.vertices = LN_TRY(append(source.vertices));
        mesh.indices = LN_TRY(append(source.indices));
        LN_TRY(append(source.lodIndices));
    }
    std::erase_if(uploaded.parts, [&](const ModelPart& part) { return model.meshes[part.mesh].indices.empty(); });
    return uploaded;
}
}
