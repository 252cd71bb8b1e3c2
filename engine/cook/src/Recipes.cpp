#include "src/Recipes.h"

#include "src/Images.h"
#include "src/ImportSound.h"
#include "src/Limits.h"
#include "src/NamedFiles.h"
#include "src/shader/CompileShader.h"
#include "src/shader/ShaderLibrary.h"

#include <lantern/assets/detail/AssetKind.h>
#include <lantern/assets/detail/CookedMedia.h>
#include <lantern/assets/detail/CookedModel.h>
#include <lantern/assets/detail/SurfaceShader.h>
#include <lantern/core/Text.h>

namespace lantern
{
namespace
{
/// Raise it whenever the same source would now cook to other bytes.
constexpr int CookerVersion = 5;

Result<CookedAsset> MakeCookedModel(const std::string& source)
{
    ImportedModel imported = LN_TRY(ImportModel(source));
    std::string bytes = WriteCookedModel(imported.model);
    if (bytes.size() > MaxCookedModelSize)
        return BadInput("{}: cooked, it is larger than the limit of {} bytes", source, MaxCookedModelSize);
    return CookedAsset{std::move(bytes), std::move(imported.inputs), std::move(imported.warnings)};
}

Result<std::string> MakeCookedTexture(std::string_view bytes, std::string_view source)
{
    Texture texture =
        LN_TRY(EqualsIgnoringCase(GetExtension(source), ".hdr") ? DecodeRadiance(bytes) : DecodeImage(bytes));
    texture.isSrgb = !texture.isHdr && !IsDataImage(source);
    AddMips(texture);
    return WriteCookedTexture(texture);
}
}

Result<CookedAsset> MakeCookedAsset(const std::string& source)
{
    const AssetKind kind = FindAssetKind(source).value_or(AssetKind::Model);
    if (kind == AssetKind::Model)
        return MakeCookedModel(source);
    if (kind == AssetKind::Shader)
        return MakeCookedShader(source);
    ImportInput input;
    const std::string bytes = LN_TRY(ReadInput(source, limits::SourceBytes, input));
    Result<std::string> cooked =
        kind == AssetKind::Texture ? MakeCookedTexture(bytes, source) : ImportSound(bytes).transform(WriteCookedSound);
    if (!cooked)
        return InContext(source, cooked.error());
    return CookedAsset{*std::move(cooked), {std::move(input)}};
}

std::string DescribeRecipe(const std::string& source)
{
    // Its errors hold its name.
    if (FindAssetKind(source) == AssetKind::Shader)
        return Format("cooker {}, shader {} {}, {}", CookerVersion, CookedShaderVersion, GetShaderLibraryHash(),
                      GetFileName(source));
    const bool isData = FindAssetKind(source) == AssetKind::Texture && IsDataImage(source);
    return Format("cooker {}, formats {} {} {}, {}{}", CookerVersion, CookedModelVersion, CookedTextureVersion,
                  CookedSoundVersion, ToLower(GetExtension(source)), isData ? " as data" : "");
}
}
