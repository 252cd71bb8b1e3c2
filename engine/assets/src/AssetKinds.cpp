#include "src/AssetKinds.h"

#include <lantern/assets/detail/CookedModel.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <utility>

namespace lantern
{
const AssetKindFacts& GetFacts(AssetKind kind)
{
    static constexpr AssetKindFacts Facts[] = {
        {"model", ".gltf, .glb, .obj and .fbx", CookedModelExtension, "/Game/Models/Crate.glb"},
        {"texture", ".png, .jpg, .jpeg and .hdr", ".ltexture", "/Game/Images/Logo.png"},
        {"sound", ".wav, .ogg and .flac", ".lsound", "/Game/Sounds/Jump.ogg"},
        {"shader", ".lshader", ".lspirv", "/Game/Shaders/Water.lshader"},
    };
    return Facts[std::to_underlying(kind)];
}

std::optional<AssetKind> FindAssetKind(std::string_view sourcePath)
{
    using enum AssetKind;
    constexpr std::pair<std::string_view, AssetKind> Kinds[] = {
        {".gltf", Model},  {".glb", Model},   {".obj", Model},    {".fbx", Model},
        {".png", Texture}, {".jpg", Texture}, {".jpeg", Texture}, {".hdr", Texture},
        {".wav", Sound},   {".ogg", Sound},   {".flac", Sound},   {".lshader", Shader}};
    for (const auto& [extension, kind] : Kinds)
        if (EqualsIgnoringCase(GetExtension(sourcePath), extension))
            return kind;
    return std::nullopt;
}

std::string_view GetCookedExtension(AssetKind kind)
{
    return GetFacts(kind).cookedExtension;
}

std::string GetCookedPath(std::string_view contentPath, AssetKind kind)
{
    return Format("{}{}{}", CookedContentRoot, contentPath, GetCookedExtension(kind));
}

std::optional<std::string_view> RemoveCookedExtension(std::string_view cookedPath)
{
    for (const AssetKind kind : {AssetKind::Model, AssetKind::Texture, AssetKind::Sound, AssetKind::Shader})
        if (cookedPath.ends_with(GetCookedExtension(kind)))
            return cookedPath.substr(0, cookedPath.size() - GetCookedExtension(kind).size());
    return std::nullopt;
}

bool IsModelSource(std::string_view path)
{
    return FindAssetKind(path) == AssetKind::Model;
}

std::string GetCookedModelPath(std::string_view contentPath)
{
    return GetCookedPath(contentPath, AssetKind::Model);
}
}
