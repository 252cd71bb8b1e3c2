#include <lantern/assets/detail/MaterialAsset.h>

#include <lantern/core/Text.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
namespace
{
constexpr std::pair<std::string_view, TextureSlot Material::*> MaterialMaps[] = {
    {"BaseColorMap", &Material::baseColorMap}, {"MetalRoughMap", &Material::metalRoughMap},
    {"NormalMap", &Material::normalMap},       {"OcclusionMap", &Material::occlusionMap},
    {"EmissiveMap", &Material::emissiveMap},   {"ClearcoatNormalMap", &Material::clearcoatNormalMap}};

template <Vec2 TextureSlot::* Member>
void SetInAllMaps(MaterialAsset& material, const Vec4& value)
{
    for (const auto& [name, map] : MaterialMaps)
        (material.surface.*map).*Member = value;
}

template <float Material::* Member>
void SetMaterialNumber(MaterialAsset& material, const Vec4& value)
{
    material.surface.*Member = value.x;
}

constexpr std::pair<std::string_view, void (*)(MaterialAsset&, const Vec4&)> MaterialValues[] = {
    {"BaseColor",
     [](MaterialAsset& to, const Vec4& value) { to.surface.baseColor = {value.r, value.g, value.b, value.a}; }},
    {"Emissive", [](MaterialAsset& to, const Vec4& value) { to.surface.emissive = value; }},
    {"Reach", [](MaterialAsset& to, const Vec4& value) { to.reach = std::max(value.x, 0.0F); }},
    {"Metallic", SetMaterialNumber<&Material::metallic>},
    {"Roughness", SetMaterialNumber<&Material::roughness>},
    {"NormalScale", SetMaterialNumber<&Material::normalScale>},
    {"OcclusionStrength", SetMaterialNumber<&Material::occlusionStrength>},
    {"AlphaCutoff", SetMaterialNumber<&Material::alphaCutoff>},
    {"Clearcoat", SetMaterialNumber<&Material::clearcoat>},
    {"ClearcoatRoughness", SetMaterialNumber<&Material::clearcoatRoughness>},
    {"Tiling", SetInAllMaps<&TextureSlot::scale>},
    {"Offset", SetInAllMaps<&TextureSlot::offset>}};

std::shared_ptr<const Texture> GetWhiteTexture()
{
    static const auto White = std::make_shared<const Texture>(Texture{1, 1, 1, false, {255, 255, 255, 255}});
    return White;
}

/// Among the shader's names, and then the engine's.
Result<std::size_t> FindParameterName(std::span<const std::string_view> names, std::string_view name,
                                      std::string_view kind)
{
    const auto found =
        std::ranges::find_if(names, [&](std::string_view each) { return EqualsIgnoringCase(each, name); });
    if (found == names.end())
        return BadInput("the material has no {} '{}'{}", kind, name, Suggest(name, names));
    return found - names.begin();
}
}

Result<> MaterialAsset::SetValue(std::string_view name, const Vec4& value)
{
    std::vector<std::string_view> names;
    names.reserve(shaderValues.size() + std::size(MaterialValues));
    for (std::size_t index = 0; index < shaderValues.size(); ++index)
        names.emplace_back(shader->parameters[index].name);
    for (const auto& [known, set] : MaterialValues)
        names.push_back(known);
    const std::size_t index = LN_TRY(FindParameterName(names, name, "number or colour"));
    if (!std::isfinite(value.x + value.y + value.z + value.w))
        return BadInput("'{}' must be finite", name);
    if (index < shaderValues.size())
        shaderValues[index] = value;
    else
        MaterialValues[index - shaderValues.size()].second(*this, value);
    return {};
}

Result<TextureSlot*> MaterialAsset::SetTexture(std::string_view name, std::shared_ptr<const Texture> texture)
{
    std::vector<std::string_view> names;
    names.reserve(shaderMaps.size() + std::size(MaterialMaps));
    for (std::size_t index = 0; index < shaderMaps.size(); ++index)
        names.emplace_back(shader->textures[index]);
    for (const auto& [known, map] : MaterialMaps)
        names.push_back(known);
    const std::size_t index = LN_TRY(FindParameterName(names, name, "texture"));
    const bool isShaders = index < shaderMaps.size();
    TextureSlot& slot = isShaders ? shaderMaps[index] : surface.*MaterialMaps[index - shaderMaps.size()].second;
    if (slot.texture < 0)
    {
        slot.texture = static_cast<std::int32_t>(textures.size());
        textures.emplace_back();
    }
    const bool isCleared = !texture;
    textures[slot.texture] = isCleared ? GetWhiteTexture() : std::move(texture);
    if (isCleared && !isShaders)
        slot.texture = -1;
    return &slot;
}

void MaterialAsset::SetShader(std::shared_ptr<const SurfaceShader> compiled)
{
    shader = std::move(compiled);
    shaderValues.clear();
    shaderMaps.clear();
    if (!shader)
        return;
    for (const SurfaceShader::Parameter& parameter : shader->parameters)
        shaderValues.push_back(parameter.value);
    while (shaderMaps.size() < shader->textures.size())
    {
        shaderMaps.push_back({static_cast<std::int32_t>(textures.size())});
        textures.push_back(GetWhiteTexture());
    }
}

Texture MakePlaceholderTexture()
{
    constexpr std::uint32_t Size = 64;
    Texture texture{Size, Size, 1, true};
    for (std::uint32_t pixel = 0; pixel < Size * Size; ++pixel)
    {
        const std::uint8_t level = (pixel / 8 + pixel / Size / 8) % 2 == 0 ? 255 : 40;
        texture.pixels.insert(texture.pixels.end(), {level, 0, level, 255});
    }
    return texture;
}
}
