#include "src/AssetKinds.h"
#include "src/PrimitiveModels.h"
#include "src/ReadMaterial.h"
#include "src/figure/Figure.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/Figure.h>
#include <lantern/assets/detail/CookedMedia.h>
#include <lantern/assets/detail/CookedModel.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/Trace.h>

#include <algorithm>

namespace lantern
{
namespace
{
template <class Asset>
Result<std::shared_ptr<const Asset>> CastAsset(const Result<std::shared_ptr<const void>>& loaded)
{
    return loaded.transform([](const auto& asset) { return std::static_pointer_cast<const Asset>(asset); });
}

/// The built-in models have no extension.
AssetKind GetKindOrModel(std::string_view path)
{
    return path.starts_with(ViewTargetFolder) ? AssetKind::Texture : FindAssetKind(path).value_or(AssetKind::Model);
}

bool IsMaterialPath(std::string_view path)
{
    return EqualsIgnoringCase(GetExtension(path), MaterialExtension);
}
}

AssetManager::AssetManager(const FileSystem& files) : files_(files) {}

void AssetManager::AddBuiltInAssets()
{
    const std::scoped_lock lock(mutex_);
    for (Model& model : MakePrimitiveModels())
    {
        auto shared = std::make_shared<const Model>(std::move(model));
        entries_.try_emplace(shared->path, shared, AssetKind::Model, true);
    }
}

Result<std::shared_ptr<const Model>> AssetManager::LoadModel(std::string_view path)
{
    return CastAsset<Model>(Load(path, AssetKind::Model));
}

Result<std::shared_ptr<const Texture>> AssetManager::LoadTexture(std::string_view path)
{
    return CastAsset<Texture>(Load(path, AssetKind::Texture));
}

Result<std::shared_ptr<const Sound>> AssetManager::LoadSound(std::string_view path)
{
    return CastAsset<Sound>(Load(path, AssetKind::Sound));
}

Result<std::shared_ptr<const SurfaceShader>> AssetManager::LoadShader(std::string_view path)
{
    return CastAsset<SurfaceShader>(Load(path, AssetKind::Shader));
}

Result<std::shared_ptr<const MaterialAsset>> AssetManager::LoadMaterial(std::string_view path)
{
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = materials_.find(path); found != materials_.end())
            return found->second;
    }
    auto material = std::make_shared<const MaterialAsset>(LN_TRY(ReadMaterial(path, files_, *this)));
    const std::scoped_lock lock(mutex_);
    return materials_.try_emplace(std::string(path), std::move(material)).first->second;
}

std::shared_ptr<const Texture> AssetManager::GetViewTarget(std::string_view name)
{
    return LoadTexture(Format("{}{}", ViewTargetFolder, name)).value();
}

bool AssetManager::HasPlaceholder(std::string_view path)
{
    return IsMaterialPath(path) || GetKindOrModel(path) == AssetKind::Texture;
}

Result<std::shared_ptr<const void>> AssetManager::Preload(std::string_view path)
{
    if (IsMaterialPath(path))
        return usesMedia_ ? LoadMaterial(path) : nullptr;
    const AssetKind kind = GetKindOrModel(path);
    return kind == AssetKind::Model || usesMedia_ ? Load(path, kind) : nullptr;
}

bool AssetManager::IsLoaded(std::string_view path)
{
    const std::scoped_lock lock(mutex_);
    return entries_.contains(path) || materials_.contains(path);
}

Result<> AssetManager::CheckExists(std::string_view path)
{
    if (IsMaterialPath(path))
        return usesMedia_ && !files_.Exists(path) ? BadInput("{}: there is no such material", path) : Result<>();
    const AssetKind kind = GetKindOrModel(path);
    return kind == AssetKind::Model || usesMedia_ ? CheckExists(path, kind) : Result<>();
}

Result<> AssetManager::CheckModelExists(std::string_view path)
{
    return CheckExists(path, AssetKind::Model);
}

void AssetManager::ReleaseUnused()
{
    const std::scoped_lock lock(mutex_);
    std::erase_if(materials_, [](const auto& entry) { return entry.second.use_count() == 1; });
    std::erase_if(entries_,
                  [](const auto& entry) { return !entry.second.isBuiltIn && entry.second.asset.use_count() == 1; });
}

std::shared_ptr<const void> AssetManager::Find(std::string_view path, AssetKind kind)
{
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(path);
    return found != entries_.end() && found->second.kind == kind ? found->second.asset : nullptr;
}

Result<std::shared_ptr<const void>> AssetManager::Load(std::string_view path, AssetKind kind)
{
    if (std::shared_ptr<const void> loaded = Find(path, kind))
        return loaded;

    constexpr std::string_view TraceNames[] = {"LoadModel", "LoadTexture", "LoadSound", "LoadShader"};
    TraceScope trace("assets", TraceNames[std::to_underlying(kind)]);
    if (trace.IsRecording())
        trace.AddArgument("path", path);
    LN_TRY(CheckExists(path, kind));
    std::shared_ptr<const void> asset = LN_TRY(Read(path, kind));

    // Where another thread loaded it meanwhile, both get that one.
    const std::scoped_lock lock(mutex_);
    return entries_.try_emplace(std::string(path), std::move(asset), kind).first->second.asset;
}

Result<std::shared_ptr<const void>> AssetManager::Read(std::string_view path, AssetKind kind) const
{
    const std::string cookedPath = GetCookedPath(path, kind);
    const auto readWith = [&]<class Asset>(Result<Asset> (*parse)(std::string_view, std::string_view),
                                           std::size_t maxSize) -> Result<Asset> {
        return parse(LN_TRY(files_.Read(cookedPath, maxSize)), files_.Describe(cookedPath));
    };
    if (kind == AssetKind::Shader)
    {
        SurfaceShader shader = LN_TRY(readWith(ReadCookedShader, MaxCookedMediaSize));
        shader.path = path;
        return std::make_shared<const SurfaceShader>(std::move(shader));
    }
    if (path.starts_with(ViewTargetFolder))
        return std::make_shared<const Texture>(Texture{.isSrgb = true});
    if (kind == AssetKind::Texture)
        return std::make_shared<const Texture>(LN_TRY(readWith(ReadCookedTexture, MaxCookedMediaSize)));
    if (kind == AssetKind::Sound)
        return std::make_shared<const Sound>(LN_TRY(readWith(ReadCookedSound, MaxCookedMediaSize)));
    // Unlike the shapes, the figure takes too long to make for every game to pay for it at start.
    Model model =
        path == figure::ModelPath ? figure::MakeModel() : LN_TRY(readWith(ReadCookedModel, MaxCookedModelSize));
    model.path = path;
    return std::make_shared<const Model>(std::move(model));
}

void AssetManager::Replace(std::string_view path, std::shared_ptr<const void> asset)
{
    const std::scoped_lock lock(mutex_);
    // Any of them may have been made from it.
    materials_.clear();
    if (asset)
        entries_.insert_or_assign(std::string(path), Entry{std::move(asset), GetKindOrModel(path)});
    else
        entries_.erase(std::string(path));
}

Result<> AssetManager::CheckExists(std::string_view path, AssetKind kind)
{
    // A path has one kind, or its entry could be taken for another.
    if (GetKindOrModel(path) == kind &&
        (Find(path, kind) || path == figure::ModelPath || path.starts_with(ViewTargetFolder) ||
         (path.starts_with('/') && files_.Exists(GetCookedPath(path, kind)))))
        return {};
    return ExplainMissing(path, kind);
}

std::unexpected<Error> AssetManager::ExplainMissing(std::string_view path, AssetKind kind)
{
    const AssetKindFacts& facts = GetFacts(kind);
    if (!path.starts_with('/'))
        return BadInput("'{}' is not a {}'s path, which is like {}", path, facts.noun, facts.example);
    if (const std::optional<AssetKind> named = FindAssetKind(path); named != kind && (named || files_.Exists(path)))
        return BadInput("{0}: this is not a {1}; {1}s are {2} files", path, facts.noun, facts.sourceExtensions);
    if (files_.Exists(path))
        return BadInput("{}: the {} is not cooked; `lantern build` and `lantern run` cook a project's content", path,
                        facts.noun);

    const std::string_view root = path.substr(0, path.find('/', 1));
    std::vector<std::string> known = files_.ListFilesBelow(root);
    std::erase_if(known, [&](const std::string& file) { return FindAssetKind(file) != kind; });
    for (const std::string& cooked : files_.ListFilesBelow(Format("{}{}", CookedContentRoot, root)))
        if (cooked.ends_with(facts.cookedExtension))
            known.emplace_back(RemoveCookedExtension(cooked)->substr(CookedContentRoot.size()));
    {
        const std::scoped_lock lock(mutex_);
        for (const auto& [loadedPath, entry] : entries_)
            if (entry.kind == kind)
                known.push_back(loadedPath);
    }
    if (kind == AssetKind::Model)
        known.emplace_back(figure::ModelPath);
    std::ranges::sort(known);

    for (const std::string& candidate : known)
        if (candidate.starts_with(path) && candidate.substr(path.size()) == GetExtension(candidate))
            return BadInput("{}: there is no such {}; did you mean '{}'?", path, facts.noun, candidate);
    return BadInput("{}: there is no such {}{}", path, facts.noun,
                    Suggest(path, std::vector<std::string_view>(known.begin(), known.end())));
}
}
