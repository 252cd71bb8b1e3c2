#include "src/MaterialConverter.h"

#include "src/Images.h"
#include "src/Limits.h"

#include <assimp/GltfMaterial.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
namespace
{
template <class T>
T GetProperty(const aiMaterial& material, const char* key, unsigned type, unsigned index, T fallback)
{
    material.Get(key, type, index, fallback);
    return fallback;
}

TextureWrap ToWrap(int mode)
{
    if (mode == aiTextureMapMode_Mirror)
        return TextureWrap::Mirror;
    return mode == aiTextureMapMode_Wrap ? TextureWrap::Repeat : TextureWrap::Clamp;
}

UvMapping GetUvMapping(const aiMaterial& material, aiTextureType type)
{
    UvMapping mapping{static_cast<unsigned>(GetProperty(material, AI_MATKEY_UVWSRC(type, 0), 0))};
    aiUVTransform transform;
    if (material.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform) != aiReturn_SUCCESS)
        return mapping;
    // Assimp restates glTF's transform about the image's centre with V upwards. This takes that back.
    mapping.rotation = -transform.mRotation;
    mapping.scale = {transform.mScaling.x, transform.mScaling.y};
    const float sine = std::sin(mapping.rotation);
    const float cosine = std::cos(mapping.rotation);
    mapping.offset = {transform.mTranslation.x - mapping.scale.x * (1 + sine - cosine) / 2,
                      1 - transform.mTranslation.y + mapping.scale.y * (sine + cosine - 3) / 2};
    return mapping;
}

Material ConvertFactors(const aiMaterial& from)
{
    Material material;
    const aiColor4D diffuse = GetProperty(from, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1, 1, 1, 1));
    const aiColor4D color = GetProperty(from, AI_MATKEY_BASE_COLOR, diffuse);
    material.baseColor = {color.r, color.g, color.b, GetProperty(from, AI_MATKEY_OPACITY, color.a)};
    const aiColor3D emissive = GetProperty(from, AI_MATKEY_COLOR_EMISSIVE, aiColor3D());
    material.emissive = Vec3(emissive.r, emissive.g, emissive.b) * GetProperty(from, AI_MATKEY_EMISSIVE_INTENSITY, 1.F);

    // Without a roughness, an .mtl file's shininess runs from 0 to 1000.
    const float shininess = std::clamp(GetProperty(from, AI_MATKEY_SHININESS, 0.F), 0.F, 1000.F);
    const float roughness = shininess > 0 ? 1 - std::sqrt(shininess / 1000) : material.roughness;
    material.roughness = std::clamp(GetProperty(from, AI_MATKEY_ROUGHNESS_FACTOR, roughness), 0.F, 1.F);
    material.metallic = std::clamp(GetProperty(from, AI_MATKEY_METALLIC_FACTOR, 0.F), 0.F, 1.F);
    material.normalScale = GetProperty(from, AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0), 1.F);
    material.isDoubleSided = GetProperty(from, AI_MATKEY_TWOSIDED, false);
    material.alphaCutoff = GetProperty(from, AI_MATKEY_GLTF_ALPHACUTOFF, material.alphaCutoff);

    const aiString mode =
        GetProperty(from, AI_MATKEY_GLTF_ALPHAMODE, aiString(material.baseColor.a < 1 ? "BLEND" : "OPAQUE"));
    if (mode == aiString("BLEND"))
        material.alphaMode = AlphaMode::Blend;
    else if (mode == aiString("MASK"))
        material.alphaMode = AlphaMode::Mask;
    return material;
}

bool IsGrey(const Texture& texture)
{
    for (std::size_t at = 0; at < texture.pixels.size(); at += 4)
        if (std::abs(texture.pixels[at] - texture.pixels[at + 2]) > 16)
            return false;
    return true;
}
}

const MaterialConverter::Converted& MaterialConverter::Convert(const aiMaterial& material)
{
    Model& model = context_.result.model;
    const auto [entry, isNew] = materials_.try_emplace(&material, static_cast<std::uint32_t>(model.materials.size()));
    Converted& converted = entry->second;
    if (!isNew)
        return converted;

    Material result = ConvertFactors(material);
    result.baseColorMap = ConvertSlot(material, aiTextureType_DIFFUSE, true, converted);
    result.normalMap = ConvertSlot(material, aiTextureType_NORMALS, false, converted);
    result.metalRoughMap = ConvertSlot(material, aiTextureType_GLTF_METALLIC_ROUGHNESS, false, converted);
    result.emissiveMap = ConvertSlot(material, aiTextureType_EMISSIVE, true, converted);
    result.occlusionMap = ConvertSlot(material, aiTextureType_LIGHTMAP, false, converted);

    // FBX's physical materials have slots of their own.
    if (result.baseColorMap.texture < 0)
        result.baseColorMap = ConvertSlot(material, aiTextureType_BASE_COLOR, true, converted);
    if (result.normalMap.texture < 0)
        result.normalMap = ConvertSlot(material, aiTextureType_NORMAL_CAMERA, false, converted);

    // Exporters put normal maps under an .mtl file's "bump", which is meant for grey heights.
    const TextureSlot bump = ConvertSlot(material, aiTextureType_HEIGHT, false, converted);
    if (result.normalMap.texture < 0 && bump.texture >= 0 && !IsGrey(model.textures[bump.texture]))
        result.normalMap = bump;
    // Without its map, the factor would make the whole surface glow.
    if (result.emissiveMap.texture < 0 && material.GetTextureCount(aiTextureType_EMISSIVE) > 0)
        result.emissive = Vec3(0);
    model.materials.push_back(result);
    return converted;
}

TextureSlot MaterialConverter::ConvertSlot(const aiMaterial& material, aiTextureType type, bool isSrgb,
                                           Converted& converted)
{
    const aiString name = GetProperty(material, AI_MATKEY_TEXTURE(type, 0), aiString());
    const auto image = source_.images.find(std::string_view(name.C_Str()));
    if (image == source_.images.end())
        return {};
    const UvMapping mapping = GetUvMapping(material, type);
    if (converted.mapping.value_or(mapping) != mapping)
    {
        context_.Warn("{}: the texture '{}' is mapped differently from the rest of its material, and is left out",
                      context_.GetPath(), image->second.name);
        return {};
    }
    converted.mapping = mapping;

    const auto [entry, isNew] = textures_.try_emplace({&image->second, isSrgb}, -1);
    if (isNew)
    {
        std::vector<Texture>& textures = context_.result.model.textures;
        if (Result<Texture> texture = LoadTexture(image->second, isSrgb))
        {
            entry->second = static_cast<std::int32_t>(textures.size());
            textures.push_back(*std::move(texture));
        }
        else
            context_.Warn("{}: the texture '{}' is left out: {}", context_.GetPath(), image->second.name,
                          texture.error().message);
    }
    constexpr int NearestFilter = 9728;
    return {entry->second, ToWrap(GetProperty<int>(material, AI_MATKEY_MAPPINGMODE_U(type, 0), aiTextureMapMode_Wrap)),
            ToWrap(GetProperty<int>(material, AI_MATKEY_MAPPINGMODE_V(type, 0), aiTextureMapMode_Wrap)),
            GetProperty(material, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0), 0) == NearestFilter};
}

Result<Texture> MaterialConverter::LoadTexture(const ImageSource& image, bool isSrgb)
{
    if (textureBytes_ >= limits::TextureBytes)
        return BadInput("the model's textures have reached the limit of {} bytes", limits::TextureBytes);
    Texture texture = LN_TRY(DecodeImage(image.isEmbedded ? image.bytes : LN_TRY(context_.ReadNamedFile(image.name))));
    texture.isSrgb = isSrgb;
    AddMips(texture);
    textureBytes_ += texture.pixels.size();
    return texture;
}
}
