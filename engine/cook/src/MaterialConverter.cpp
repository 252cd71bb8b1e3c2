#include "src/MaterialConverter.h"

#include "src/Images.h"
#include "src/Limits.h"
#include "src/ReadAssimpMaterial.h"

#include <lantern/assets/detail/MaterialAsset.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace lantern
{
namespace
{
/// The first two stay in their places, unless a map needs a later set and no map needs them.
UvSets ChooseUvSets(std::span<TextureSlot* const> slots)
{
    const auto isUsed = [&](unsigned set) {
        return std::ranges::any_of(slots,
                                   [&](const TextureSlot* slot) { return slot->texture >= 0 && slot->uvSet == set; });
    };
    UvSets sets{0, 1};
    for (const TextureSlot* slot : slots)
        if (slot->texture >= 0 && !std::ranges::contains(sets, slot->uvSet))
            if (const auto spare = std::ranges::find_if_not(sets, isUsed); spare != sets.end())
                *spare = slot->uvSet;
    return sets;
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

    const auto known = source_.materials.find(std::string_view(material.GetName().C_Str()));
    const AssimpMaterial from =
        known != source_.materials.end() ? AssimpMaterial{known->second} : ReadAssimpMaterial(material);
    Material result = from.material;
    TextureSlot bump = from.bumpMap;
    TextureSlot* const slots[] = {&result.baseColorMap,
                                  &result.normalMap,
                                  &result.metalRoughMap,
                                  &result.emissiveMap,
                                  &result.occlusionMap,
                                  &result.clearcoatNormalMap,
                                  &bump};
    converted.uvSets = ChooseUvSets(slots);
    for (TextureSlot* slot : slots)
        if (slot->texture >= 0)
            *slot = ConvertSlot(*slot, from.images[slot->texture],
                                slot == &result.baseColorMap || slot == &result.emissiveMap, converted.uvSets);

    // Exporters put normal maps under an .mtl file's "bump", which is meant for grey heights.
    if (result.normalMap.texture < 0 && bump.texture >= 0 && !IsGrey(model.textures[bump.texture]))
        result.normalMap = bump;
    // Without its map, the factor would make the whole surface glow.
    if (result.emissiveMap.texture < 0 && from.material.emissiveMap.texture >= 0)
        result.emissive = Vec3(0);
    model.materials.push_back(result);
    return converted;
}

TextureSlot MaterialConverter::ConvertSlot(TextureSlot slot, std::string_view imageName, bool isSrgb,
                                           const UvSets& uvSets)
{
    const auto image = source_.images.find(imageName);
    if (image == source_.images.end())
        return {};
    if (!std::ranges::contains(uvSets, slot.uvSet))
    {
        context_.Warn("{}: the texture '{}' is left out: its material uses more than two UV sets", context_.GetPath(),
                      image->second.name);
        return {};
    }
    slot.uvSet = slot.uvSet == uvSets[0] ? 0 : 1;

    const auto [entry, isNew] = textures_.try_emplace({&image->second, isSrgb}, -1);
    if (isNew)
    {
        std::vector<Texture>& textures = context_.result.model.textures;
        Result<Texture> texture = LoadTexture(image->second, isSrgb);
        if (!texture)
            context_.Warn("{}: the texture '{}' is {}: {}", context_.GetPath(), image->second.name,
                          isSrgb ? "drawn as a placeholder" : "left out", texture.error().message);
        if (texture || isSrgb)
        {
            entry->second = static_cast<std::int32_t>(textures.size());
            textures.push_back(texture ? *std::move(texture) : MakePlaceholderTexture());
        }
    }
    slot.texture = entry->second;
    return slot.texture < 0 ? TextureSlot() : slot;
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
