#include "src/ReadAssimpMaterial.h"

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

TextureSlot ReadAssimpSlot(const aiMaterial& from, aiTextureType type, std::vector<std::string>& images)
{
    if (from.GetTextureCount(type) == 0)
        return {};
    TextureSlot slot{static_cast<std::int32_t>(images.size())};
    images.emplace_back(GetProperty(from, AI_MATKEY_TEXTURE(type, 0), aiString()).C_Str());
    slot.wrapU = ToWrap(GetProperty<int>(from, AI_MATKEY_MAPPINGMODE_U(type, 0), aiTextureMapMode_Wrap));
    slot.wrapV = ToWrap(GetProperty<int>(from, AI_MATKEY_MAPPINGMODE_V(type, 0), aiTextureMapMode_Wrap));
    slot.uvSet = static_cast<std::uint8_t>(std::clamp(GetProperty(from, AI_MATKEY_UVWSRC(type, 0), 0), 0, 255));
    // These formats count V from the bottom.
    const aiUVTransform transform = GetProperty(from, AI_MATKEY_UVTRANSFORM(type, 0), aiUVTransform());
    slot.scale = {transform.mScaling.x, transform.mScaling.y};
    slot.offset = {transform.mTranslation.x, 1 - transform.mTranslation.y - transform.mScaling.y};
    return slot;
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
    material.isDoubleSided = GetProperty(from, AI_MATKEY_TWOSIDED, false);
    material.alphaMode = material.baseColor.a < 1 ? AlphaMode::Blend : AlphaMode::Opaque;
    return material;
}
}

AssimpMaterial ReadAssimpMaterial(const aiMaterial& from)
{
    AssimpMaterial result{{ConvertFactors(from)}};
    // FBX's physical materials have slots of their own.
    const auto read = [&](aiTextureType type, aiTextureType physical = aiTextureType_NONE) {
        return ReadAssimpSlot(from, from.GetTextureCount(type) > 0 ? type : physical, result.images);
    };
    Material& material = result.material;
    material.baseColorMap = read(aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR);
    material.normalMap = read(aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA);
    material.emissiveMap = read(aiTextureType_EMISSIVE);
    material.occlusionMap = read(aiTextureType_LIGHTMAP);
    result.bumpMap = read(aiTextureType_HEIGHT);
    return result;
}
}
