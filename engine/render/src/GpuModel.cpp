#include "src/GpuModel.h"

#include <lantern/assets/Pose.h>

#include <cstring>

namespace lantern
{
namespace
{
static_assert(static_cast<int>(TextureWrap::Clamp) == static_cast<int>(rhi::Wrap::Clamp) &&
              static_cast<int>(TextureWrap::Mirror) == static_cast<int>(rhi::Wrap::Mirror));

Result<rhi::BufferView> Stage(rhi::Device& device, std::span<const std::byte> bytes)
{
    const rhi::Upload upload = LN_TRY(device.AllocateUpload(bytes.size()));
    if (!bytes.empty())
        std::memcpy(upload.memory, bytes.data(), bytes.size());
    return upload.view;
}

Result<rhi::Texture> UploadTexture(rhi::Device& device, const Texture& source)
{
    rhi::Texture texture =
        LN_TRY(device.CreateTexture({.name = "a texture",
                                     .size = {source.width, source.height},
                                     .format = source.isSrgb ? rhi::PixelFormat::Rgba8Srgb : rhi::PixelFormat::Rgba8,
                                     .mipCount = source.mipCount}));
    const rhi::BufferView pixels = LN_TRY(Stage(device, std::as_bytes(std::span(source.pixels))));
    device.GetCommands().FillTexture(pixels, texture);
    return texture;
}

Result<> SetMaterial(GpuMesh& mesh, const Material& source, std::span<const rhi::Texture> textures, rhi::Device& device,
                     const RenderSettings& settings)
{
    mesh.alphaMode = source.alphaMode;
    mesh.isDoubleSided = source.isDoubleSided;
    // A blended surface throws a shadow where it is mostly opaque.
    mesh.material = {.baseColor = source.baseColor,
                     .emissive = source.emissive,
                     .alphaCutoff = source.alphaMode == AlphaMode::Mask ? source.alphaCutoff : 0.5F,
                     .metallic = source.metallic,
                     .roughness = source.roughness,
                     .normalScale = source.normalScale};
    for (const auto& [slot, map] : {std::pair(source.baseColorMap, &mesh.material.baseColorMap),
                                    {source.metalRoughMap, &mesh.material.metalRoughMap},
                                    {source.normalMap, &mesh.material.normalMap},
                                    {source.occlusionMap, &mesh.material.occlusionMap},
                                    {source.emissiveMap, &mesh.material.emissiveMap}})
    {
        if (slot.texture < 0)
            continue;
        const rhi::SamplerId sampler = LN_TRY(device.GetSampler({.wrapU = static_cast<rhi::Wrap>(slot.wrapU),
                                                                 .wrapV = static_cast<rhi::Wrap>(slot.wrapV),
                                                                 .isNearest = slot.isNearest,
                                                                 .blendsMips = settings.anisotropy > 1,
                                                                 .anisotropy = settings.anisotropy}));
        *map = gpu::PackMap(textures[slot.texture], sampler);
        mesh.isTextured = true;
    }
    return {};
}
}

Result<GpuModel> GpuModel::Upload(rhi::Device& device, const Model& model, const RenderSettings& settings)
{
    GpuModel uploaded{.parts = model.parts, .bindings = model.rig.bindings, .restPose = GetRestPose(model.rig)};
    for (const Texture& texture : model.textures)
        uploaded.textures.push_back(LN_TRY(UploadTexture(device, texture)));

    std::size_t size = 0;
    for (const Mesh& mesh : model.meshes)
        size += std::span(mesh.vertices).size_bytes() + std::span(mesh.indices).size_bytes() +
                std::span(mesh.weights).size_bytes();
    uploaded.geometry = LN_TRY(device.CreateBuffer({"a model's triangles", size}));

    std::size_t used = 0;
    const auto append = [&](std::span<const std::byte> bytes) -> Result<rhi::BufferView> {
        const rhi::BufferView from = LN_TRY(Stage(device, bytes));
        const rhi::BufferView to{uploaded.geometry, std::exchange(used, used + bytes.size())};
        device.GetCommands().CopyBuffer(from, to, bytes.size());
        return to;
    };
    // The weights come first, where each is aligned for the shader.
    std::vector<rhi::Address> weights;
    for (const Mesh& source : model.meshes)
    {
        weights.push_back(device.GetAddress(uploaded.geometry) + used);
        if (!source.weights.empty())
            LN_TRY(append(std::as_bytes(std::span(source.weights))));
    }
    for (const Mesh& source : model.meshes)
    {
        GpuMesh& mesh = uploaded.meshes.emplace_back();
        mesh.vertices = LN_TRY(append(std::as_bytes(std::span(source.vertices))));
        mesh.indices = LN_TRY(append(std::as_bytes(std::span(source.indices))));
        mesh.indexCount = source.indices.size();
        mesh.bounds = source.bounds;
        LN_TRY(SetMaterial(mesh, model.materials[source.material], uploaded.textures, device, settings));
        if (source.weights.empty())
            continue;
        mesh.bounds = {Vec3(-1), Vec3(1)};
        mesh.material.isSkinned = 1;
        mesh.material.weights = weights[uploaded.meshes.size() - 1];
    }
    std::erase_if(uploaded.parts, [&](const ModelPart& part) { return uploaded.meshes[part.mesh].indexCount == 0; });
    return uploaded;
}

void GpuMesh::Bind(rhi::CommandList commands, std::uint32_t cascade) const
{
    gpu::Material pushed = material;
    pushed.cascade = cascade;
    commands.Push(pushed);
    commands.SetVertices(0, vertices);
    commands.SetIndices(indices);
}
}
