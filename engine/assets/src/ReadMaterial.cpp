#include "src/ReadMaterial.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Json.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr int MaterialVersion = 1;
constexpr std::size_t MaxMaterialGenerations = 16;

struct MaterialFile
{
    std::string path;
    std::string file;
    Json document;
};

Result<MaterialFile> OpenMaterialFile(const std::string& path, const FileSystem& files)
{
    if (!EqualsIgnoringCase(GetExtension(path), MaterialExtension))
        return BadInput("'{}' is not a material's path, which is like /Game/Materials/Stone.lmaterial", path);
    if (!files.Exists(path))
    {
        const std::vector<std::string> known = files.ListFilesBelow(path.substr(0, path.find('/', 1)));
        return BadInput("{}: there is no such material{}", path,
                        Suggest(path, std::vector<std::string_view>(known.begin(), known.end())));
    }
    const std::string file = files.Describe(path);
    return MaterialFile{path, file, LN_TRY(Json::Parse(LN_TRY(files.Read(path, MaxSettingsFileSize)), file))};
}

/// The furthest ancestor first.
Result<std::vector<MaterialFile>> ListGenerations(std::string_view path, const FileSystem& files)
{
    std::vector chain{LN_TRY(OpenMaterialFile(std::string(path), files))};
    while (true)
    {
        JsonFields fields = LN_TRY(JsonFields::Open(chain.front().document, chain.front().file, "a material"));
        LN_TRY(fields.ReadFormatVersion(MaterialVersion));
        std::string parent;
        LN_TRY(fields.Read("Parent", parent));
        if (parent.empty())
            return chain;
        if (std::ranges::contains(chain, parent, &MaterialFile::path))
            return BadInput("{}: {} would be its own ancestor", fields.Locate("Parent"), parent);
        if (chain.size() == MaxMaterialGenerations)
            return BadInput("{}: the parents pass the limit of {} deep", fields.Locate("Parent"),
                            MaxMaterialGenerations);
        Result<MaterialFile> opened = OpenMaterialFile(parent, files);
        if (!opened)
            return InContext(fields.Locate("Parent"), opened.error());
        chain.insert(chain.begin(), *std::move(opened));
    }
}

/// Gives the index of the word that `key` holds, if it is there.
Result<std::optional<std::size_t>> ReadChoice(JsonFields& fields, std::string_view key,
                                              const std::vector<std::string>& words)
{
    std::string word;
    LN_TRY(fields.Read(key, word));
    const auto found =
        std::ranges::find_if(words, [&](const std::string& each) { return EqualsIgnoringCase(each, word); });
    if (found == words.end() && !word.empty())
        return BadInput("{}: '{}' must be one of {}, not '{}'", fields.Locate(key), key, Join(words, ", "), word);
    return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

class MaterialReader
{
public:
    MaterialReader(std::string_view path, AssetManager& assets) : assets_(assets) { material_.path = path; }

    Result<MaterialAsset> Run(std::span<const MaterialFile> chain)
    {
        // The shader comes first, since it decides which parameters there are.
        const auto last = std::ranges::find_last_if(chain, [](const MaterialFile& each) {
                              return each.document.Find("Shader");
                          }).begin();
        if (last != chain.end())
            LoadShader(*last);
        for (auto each = chain.begin(); each != chain.end(); ++each)
        {
            warnsOfUnknown_ = last == chain.end() || (each >= last && !hasShaderFailed_);
            LN_TRY(Apply(*each));
        }
        return std::move(material_);
    }

private:
    void LoadShader(const MaterialFile& source)
    {
        const Json& named = *source.document.Find("Shader");
        if (named.AsString().empty())
            return;
        const Result<std::shared_ptr<const SurfaceShader>> shader = assets_.LoadShader(named.AsString());
        hasShaderFailed_ = !shader || !(*shader)->errors.empty();
        if (!shader)
            material_.problems.push_back(shader.error().message);
        else if (hasShaderFailed_)
            material_.problems.push_back(Format("{} does not compile:\n{}", named.AsString(), (*shader)->errors));
        else
            material_.SetShader(*shader);
    }

    Result<> Apply(const MaterialFile& source)
    {
        JsonFields fields = LN_TRY(JsonFields::Open(source.document, source.file, "a material"));
        LN_TRY(fields.ReadFormatVersion(MaterialVersion));
        std::string alreadyUsed;
        LN_TRY(fields.Read("Parent", alreadyUsed));
        LN_TRY(fields.Read("Shader", alreadyUsed));
        LN_TRY(fields.Read("DoubleSided", material_.surface.isDoubleSided));
        LN_TRY(fields.Read("Unlit", material_.surface.isUnlit));
        if (const auto blend = LN_TRY(ReadChoice(fields, "Blend", {"Opaque", "Mask", "Blend", "Add"})))
        {
            material_.isAdditive = *blend == 3;
            material_.surface.alphaMode = material_.isAdditive ? AlphaMode::Blend : static_cast<AlphaMode>(*blend);
        }
        if (const Json* parameters = fields.Find("Parameters"))
        {
            LN_TRY(JsonFields::Open(*parameters, source.file, "a material's parameters"));
            for (const Json& parameter : parameters->GetItems())
            {
                const bool isValue = parameter.IsNumber() || parameter.GetKind() == Json::Kind::Array;
                LN_TRY(isValue ? ApplyValue(parameter, source.file) : ApplyTexture(parameter, source.file));
            }
        }
        fields.WarnOfUnknownKeys();
        return {};
    }

    void Warn(const Json& at, std::string_view file, std::string_view cause) const
    {
        if (warnsOfUnknown_)
            LogWarning("{}:{}: {}", file, at.GetLine(), cause);
    }

    Result<> ApplyValue(const Json& parameter, std::string_view file)
    {
        const std::span<const Json> numbers = parameter.IsNumber() ? std::span(&parameter, 1) : parameter.GetItems();
        const auto fits = [](const Json& number) { return number.IsNumber() && std::abs(number.AsNumber()) <= 1e9; };
        if (numbers.empty() || numbers.size() > 4 || !std::ranges::all_of(numbers, fits))
            return BadInput("{}:{}: '{}' must be one to four numbers, each within a billion", file, parameter.GetLine(),
                            parameter.GetKey());
        Vec4 value(Vec3(numbers.size() == 1 ? static_cast<float>(numbers[0].AsNumber()) : 0), 1);
        for (int index = 0; const Json& number : numbers)
            value[index++] = static_cast<float>(number.AsNumber());
        if (const Result<> set = material_.SetValue(parameter.GetKey(), value); !set)
            Warn(parameter, file, set.error().message);
        return {};
    }

    Result<> ApplyTexture(const Json& parameter, std::string_view file)
    {
        if (parameter.GetKind() == Json::Kind::String || parameter.GetKind() == Json::Kind::Null)
        {
            SetTexture(parameter, file, parameter.AsString());
            return {};
        }
        JsonFields fields = LN_TRY(JsonFields::Open(parameter, file, "a texture with its settings"));
        TextureSlot unused;
        TextureSlot* slot = SetTexture(parameter, file, LN_TRY(fields.Require("Texture")));
        slot = slot ? slot : &unused;
        if (const auto wrap = LN_TRY(ReadChoice(fields, "Wrap", {"Repeat", "Clamp", "Mirror"})))
            slot->wrapU = slot->wrapV = static_cast<TextureWrap>(*wrap);
        LN_TRY(fields.Read("Nearest", slot->isNearest));
        bool usesSecondUvs = slot->uvSet != 0;
        LN_TRY(fields.Read("SecondUvs", usesSecondUvs));
        slot->uvSet = usesSecondUvs ? 1 : 0;
        fields.WarnOfUnknownKeys();
        return {};
    }

    TextureSlot* SetTexture(const Json& parameter, std::string_view file, const std::string& path)
    {
        const Result<std::shared_ptr<const Texture>> texture = path.empty() ? nullptr : assets_.LoadTexture(path);
        const Result<TextureSlot*> slot = material_.SetTexture(parameter.GetKey(), texture.value_or(nullptr));
        if (!slot)
        {
            Warn(parameter, file, slot.error().message);
            return nullptr;
        }
        Material& surface = material_.surface;
        const std::array dataMaps{&surface.normalMap, &surface.metalRoughMap, &surface.occlusionMap,
                                  &surface.clearcoatNormalMap};
        if (!texture)
            material_.problems.push_back(texture.error().message);
        else if (*texture && (*texture)->isSrgb && std::ranges::contains(dataMaps, *slot))
            Warn(parameter, file, Format("{} is cooked as colours; end its name in _normal or _data", path));
        return *slot;
    }

    AssetManager& assets_;
    MaterialAsset material_;
    bool hasShaderFailed_ = false;
    bool warnsOfUnknown_ = true; ///< Not of what was meant for another shader.
};
}

Result<MaterialAsset> ReadMaterial(std::string_view path, const FileSystem& files, AssetManager& assets)
{
    return MaterialReader(path, assets).Run(LN_TRY(ListGenerations(path, files)));
}
}
