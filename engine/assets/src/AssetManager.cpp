#include "src/PrimitiveModels.h"
#include "src/figure/Figure.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/CookedModel.h>
#include <lantern/assets/Figure.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/Trace.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr std::string_view CookedRoot = "/Intermediates/Cooked";

Result<Model> ReadCookedFile(const FileSystem& files, std::string_view path)
{
    const std::string cookedPath = GetCookedModelPath(path);
    return ReadCookedModel(LN_TRY(files.Read(cookedPath, MaxCookedModelSize)), files.Describe(cookedPath));
}
}

bool IsModelSource(std::string_view path)
{
    const std::string extension = ToLower(GetExtension(path));
    return extension == ".gltf" || extension == ".glb" || extension == ".obj";
}

std::string GetCookedModelPath(std::string_view contentPath)
{
    return Format("{}{}{}", CookedRoot, contentPath, CookedModelExtension);
}

AssetManager::AssetManager(const FileSystem& files) : files_(files) {}

void AssetManager::AddBuiltInAssets()
{
    const std::scoped_lock lock(mutex_);
    for (Model& model : MakePrimitiveModels())
    {
        auto shared = std::make_shared<const Model>(std::move(model));
        models_.try_emplace(shared->path, shared, true);
    }
}

Result<std::shared_ptr<const Model>> AssetManager::LoadModel(std::string_view path)
{
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = models_.find(path); found != models_.end())
            return found->second.model;
    }

    TraceScope trace("assets", "LoadModel");
    if (trace.IsRecording())
        trace.AddArgument("path", path);
    LN_TRY(CheckModelExists(path));
    // Unlike the shapes, the figure takes too long to make for every game to pay for it at start.
    Model model = path == figure::ModelPath ? figure::MakeModel() : LN_TRY(ReadCookedFile(files_, path));
    model.path = path;

    // Where another thread loaded it meanwhile, both get that one.
    const std::scoped_lock lock(mutex_);
    return models_.try_emplace(std::string(path), std::make_shared<const Model>(std::move(model))).first->second.model;
}

Result<> AssetManager::CheckModelExists(std::string_view path)
{
    if (const std::scoped_lock lock(mutex_); models_.contains(path))
        return {};
    if (path == figure::ModelPath || (path.starts_with('/') && files_.Exists(GetCookedModelPath(path))))
        return {};
    return ExplainMissing(path);
}

void AssetManager::ReleaseUnused()
{
    const std::scoped_lock lock(mutex_);
    std::erase_if(models_,
                  [](const auto& entry) { return !entry.second.isBuiltIn && entry.second.model.use_count() == 1; });
}

std::unexpected<Error> AssetManager::ExplainMissing(std::string_view path)
{
    if (!path.starts_with('/'))
        return BadInput("'{}' is not a model's path, which is like /Game/Models/Crate.glb", path);
    if (files_.Exists(path) && !IsModelSource(path))
        return BadInput("{}: this is not a model; models are .gltf, .glb and .obj files", path);
    if (files_.Exists(path))
        return BadInput("{}: the model is not cooked; `lantern build` and `lantern run` cook a project's content",
                        path);

    const std::string_view root = path.substr(0, path.find('/', 1));
    std::vector<std::string> known = files_.ListFilesBelow(root);
    std::erase_if(known, [](const std::string& file) { return !IsModelSource(file); });
    for (const std::string& cooked : files_.ListFilesBelow(Format("{}{}", CookedRoot, root)))
        if (cooked.ends_with(CookedModelExtension))
            known.push_back(
                cooked.substr(CookedRoot.size(), cooked.size() - CookedRoot.size() - CookedModelExtension.size()));
    {
        const std::scoped_lock lock(mutex_);
        for (const auto& [loadedPath, entry] : models_)
            known.push_back(loadedPath);
    }
    known.emplace_back(figure::ModelPath);
    std::ranges::sort(known);

    for (const std::string& candidate : known)
        if (candidate.starts_with(path) && candidate.substr(path.size()) == GetExtension(candidate))
            return BadInput("{}: there is no such model; did you mean '{}'?", path, candidate);
    return BadInput("{}: there is no such model{}", path,
                    Suggest(path, std::vector<std::string_view>(known.begin(), known.end())));
}
}
