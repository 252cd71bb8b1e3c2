#include "src/gltf/GltfDocument.h"

#include <algorithm>

namespace lantern::gltf
{
namespace
{
/// The values of a sampler's members.
enum SamplerValue : std::uint16_t
{
    NearestFilter = 9728,
    LinearFilter = 9729,
    ClampToEdge = 33071,
    MirroredRepeat = 33648,
};

const Json& GetExtensionOf(const Json& object, std::string_view name)
{
    return Member(Member(object, "extensions"), name);
}

float ReadFactor(const Json& object, std::string_view key, float fallback)
{
    return Has(object, key) ? static_cast<float>(Member(object, key).AsNumber()) : fallback;
}

float ReadShare(const Json& object, std::string_view key, float fallback)
{
    return std::clamp(ReadFactor(object, key, fallback), 0.F, 1.F);
}

template <class Vector>
Vector ReadFactors(const Json& object, std::string_view key, Vector values)
{
    for (int index = 0; const Json& item : List(object, key))
        values[index++] = static_cast<float>(item.AsNumber());
    return values;
}

TextureWrap ReadWrap(const Json& sampler, std::string_view key)
{
    const std::size_t mode = Count(sampler, key);
    return mode == ClampToEdge      ? TextureWrap::Clamp
           : mode == MirroredRepeat ? TextureWrap::Mirror
                                    : TextureWrap::Repeat;
}

TextureSlot ReadSlot(const Document& document, const Json& map, std::vector<std::string>& images)
{
    if (!Has(map, "index"))
        return {};
    const Json& texture = document.Get("textures", Member(map, "index"));
    TextureSlot slot{static_cast<std::int32_t>(images.size())};
    images.push_back(Has(texture, "source") ? NameImage(Count(texture, "source")) : "");
    if (Has(texture, "sampler"))
    {
        const Json& sampler = document.Get("samplers", Member(texture, "sampler"));
        slot.wrapU = ReadWrap(sampler, "wrapS");
        slot.wrapV = ReadWrap(sampler, "wrapT");
        slot.isNearest = Count(sampler, "magFilter") == NearestFilter;
        slot.usesMips = Count(sampler, "minFilter") != NearestFilter && Count(sampler, "minFilter") != LinearFilter;
    }
    const Json& transform = GetExtensionOf(map, "KHR_texture_transform");
    slot.uvSet =
        static_cast<std::uint8_t>(std::min<std::size_t>(Count(transform, "texCoord", Count(map, "texCoord")), 255));
    slot.offset = ReadFactors(transform, "offset", slot.offset);
    slot.scale = ReadFactors(transform, "scale", slot.scale);
    slot.rotation = ReadFactor(transform, "rotation", 0);
    return slot;
}

SourceMaterial ReadMaterial(const Document& document, const Json& from)
{
    SourceMaterial result;
    Material& material = result.material;
    const auto readMap = [&](const Json& owner, std::string_view key) {
        return ReadSlot(document, Member(owner, key), result.images);
    };

    // Older files have only the specular model, which is taken as a non-metal.
    const Json& specular = GetExtensionOf(from, "KHR_materials_pbrSpecularGlossiness");
    const bool isSpecular = specular.GetKind() == Json::Kind::Object;
    const Json& surface = isSpecular ? specular : Member(from, "pbrMetallicRoughness");
    const Vec4 color = ReadFactors(surface, isSpecular ? "diffuseFactor" : "baseColorFactor", Vec4(1));
    material.baseColor = {color.r, color.g, color.b, color.a};
    material.baseColorMap = readMap(surface, isSpecular ? "diffuseTexture" : "baseColorTexture");
    if (isSpecular)
        material.roughness = 1 - ReadShare(surface, "glossinessFactor", 1);
    else
    {
        material.metallic = ReadShare(surface, "metallicFactor", 1);
        material.roughness = ReadShare(surface, "roughnessFactor", 1);
        material.metalRoughMap = readMap(surface, "metallicRoughnessTexture");
    }

    material.normalMap = readMap(from, "normalTexture");
    material.normalScale = ReadFactor(Member(from, "normalTexture"), "scale", 1);
    material.occlusionMap = readMap(from, "occlusionTexture");
    material.occlusionStrength = ReadShare(Member(from, "occlusionTexture"), "strength", 1);
    material.emissiveMap = readMap(from, "emissiveTexture");
    material.emissive = ReadFactors(from, "emissiveFactor", Vec3(0)) *
                        ReadFactor(GetExtensionOf(from, "KHR_materials_emissive_strength"), "emissiveStrength", 1);

    const std::string& mode = Member(from, "alphaMode").AsString();
    material.alphaMode = mode == "BLEND" ? AlphaMode::Blend : mode == "MASK" ? AlphaMode::Mask : AlphaMode::Opaque;
    material.alphaCutoff = ReadFactor(from, "alphaCutoff", material.alphaCutoff);
    material.isDoubleSided = Member(from, "doubleSided").AsBool();
    material.isUnlit = Has(Member(from, "extensions"), "KHR_materials_unlit");

    const Json& coat = GetExtensionOf(from, "KHR_materials_clearcoat");
    material.clearcoat = ReadShare(coat, "clearcoatFactor", 0);
    material.clearcoatRoughness = ReadShare(coat, "clearcoatRoughnessFactor", 0);
    material.clearcoatNormalMap = readMap(coat, "clearcoatNormalTexture");
    return result;
}
}

std::string NameImage(std::size_t index)
{
    return Format("image{}", index);
}

std::vector<SourceMaterial> ReadMaterials(const Document& document)
{
    std::vector<SourceMaterial> materials;
    for (const Json& material : List(document.root, "materials"))
        materials.push_back(ReadMaterial(document, material));
    // glTF's own default is a rough metal, which is drawn nearly black.
    materials.push_back({{.baseColor = {0.8F, 0.8F, 0.8F, 1}}});
    return materials;
}
}
