#include "src/GpuMaterial.h"

#include "src/Staging.h"

#include <cmath>

namespace lantern
{
namespace
{
static_assert(static_cast<int>(TextureWrap::Clamp) == static_cast<int>(rhi::Wrap::Clamp) &&
              static_cast<int>(TextureWrap::Mirror) == static_cast<int>(rhi::Wrap::Mirror));

Result<std::uint32_t> PackSlot(rhi::Device& device, const TextureSlot& slot, std::span<const SharedTexture> textures)
{
    if (slot.texture < 0)
        return 0;
    const rhi::SamplerId sampler = LN_TRY(device.GetSampler({.wrapU = static_cast<rhi::Wrap>(slot.wrapU),
                                                             .wrapV = static_cast<rhi::Wrap>(slot.wrapV),
                                                             .isNearest = slot.isNearest,
                                                             .usesMips = slot.usesMips,
                                                             .isForSurfaces = true}));
    return gpu::PackMap(*textures[slot.texture], sampler);
}

glm::mat2x4 DescribeUvTransform(const TextureSlot& slot)
{
    const float cosine = std::cos(slot.rotation);
    const float sine = std::sin(slot.rotation);
    return {{Vec2(cosine, sine) * slot.scale, slot.offset.x, 0}, {Vec2(-sine, cosine) * slot.scale, slot.offset.y, 0}};
}

gpu::Material DescribeNumbers(const MaterialAsset& source)
{
    const Material& surface = source.surface;
    // A blended surface throws a shadow where it is mostly opaque.
    return {.baseColor = surface.baseColor,
            .emissive = surface.emissive,
            .alphaCutoff = surface.alphaMode == AlphaMode::Mask ? surface.alphaCutoff : 0.5F,
            .metallic = surface.metallic,
            .roughness = surface.roughness,
            .normalScale = surface.normalScale,
            .occlusionStrength = surface.occlusionStrength,
            .clearcoat = surface.clearcoat,
            .clearcoatRoughness = surface.clearcoatRoughness,
            .flags =
                (surface.isUnlit ? gpu::Material::IsUnlit : 0) | (source.isAdditive ? gpu::Material::IsAdditive : 0)};
}
}

Result<GpuMaterial> GpuMaterial::Upload(rhi::Device& device, const MaterialAsset& source,
                                        std::vector<SharedTexture> textures, std::shared_ptr<SurfaceProgram> program)
{
    const Material& surface = source.surface;
    GpuMaterial material{.isDoubleSided = surface.isDoubleSided, .program = std::move(program)};
    gpu::Material& pushed = material.pushed;
    if (!source.problems.empty())
    {
        pushed.flags = gpu::Material::IsPlaceholder | gpu::Material::IsUnlit;
        material.isDetailed = true;
        return material;
    }

    pushed = DescribeNumbers(source);
    gpu::MaterialExtras extras{};
    const std::array slots{&surface.baseColorMap, &surface.metalRoughMap, &surface.normalMap,
                           &surface.occlusionMap, &surface.emissiveMap,   &surface.clearcoatNormalMap};
    for (std::uint32_t index = 0; index < slots.size(); ++index)
    {
        pushed.maps[index] = LN_TRY(PackSlot(device, *slots[index], textures));
        extras.uvRows[index] = DescribeUvTransform(*slots[index]);
        pushed.flags |= slots[index]->uvSet != 0 ? 1U << index : 0;
        pushed.flags |= extras.uvRows[index] != glm::mat2x4(1) ? gpu::Material::TransformsUvs : 0;
    }
    for (std::size_t index = 0; index < source.shaderMaps.size(); ++index)
        pushed.maps.at(slots.size() + index) = LN_TRY(PackSlot(device, source.shaderMaps[index], textures));
    for (std::size_t index = 0; index < source.shaderValues.size(); ++index)
        extras.parameters.at(index) = source.shaderValues[index];

    if ((pushed.flags & gpu::Material::TransformsUvs) != 0 || !source.shaderValues.empty())
    {
        material.extras = LN_TRY(device.CreateBuffer({"a material's parameters", sizeof(extras)}));
        device.GetCommands().CopyBuffer(LN_TRY(Stage(device, std::span(&extras, 1))).view, {material.extras},
                                        sizeof(extras));
        pushed.extras = device.GetAddress(material.extras);
    }
    material.alphaMode = surface.alphaMode;
    material.reach = source.reach;
    material.isDetailed =
        source.shader || surface.isUnlit || surface.clearcoat > 0 || pushed.maps != decltype(pushed.maps){};
    material.textures = std::move(textures);
    return material;
}
}
