#include "src/extract/MeshExtractor.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/Log.h>
#include <lantern/core/TaskPool.h>
#include <lantern/scene/SkeletalMeshComponent.h>
#include <lantern/world/Actor.h>

namespace lantern
{
namespace
{
InstanceLook DescribeLook(const MeshComponent& mesh)
{
    const auto unlessNegative = [](float value) { return value < 0 ? std::nullopt : std::optional(value); };
    const Color color = mesh.GetColor();
    return {.tint = color,
            .emissive = Vec3(color.r, color.g, color.b) * mesh.GetGlow(),
            .metallic = unlessNegative(mesh.GetMetallic()),
            .roughness = unlessNegative(mesh.GetRoughness()),
            .isVisible = mesh.IsVisible(),
            .castsShadow = mesh.CastsShadow()};
}

void ExtractPose(const VisualScene::Change& change, SceneChanges& changes)
{
    if (const auto* skeletal = Cast<SkeletalMeshComponent>(change.mesh))
        changes.SetPose(change.id, skeletal->GetPose());
}
}

void MeshExtractor::Extract(VisualScene& visuals, SceneChanges& changes, bool waits)
{
    FinishLoads(visuals, waits);
    visuals.TakeChanges([&](const VisualScene::Change& change) { ExtractMesh(change, changes, waits); });
    std::erase_if(loads_, [](const auto& each) { return !each.second.job; });
}

void MeshExtractor::FinishLoads(VisualScene& visuals, bool waits)
{
    for (auto& [path, load] : loads_)
    {
        if (waits)
            load.job->Wait();
        if (!load.job->IsDone())
            continue;
        load.job.reset();
        visuals.NoteModelChanged(path);
    }
}

Result<std::shared_ptr<const Model>> MeshExtractor::FetchModel(const Services& services, AssetPath path, bool waits)
{
    if (const auto found = loads_.find(path); found != loads_.end())
        return found->second.job ? nullptr : found->second.model;
    auto& assets = services.Get<AssetManager>();
    if (waits || assets.IsLoaded(path.GetText()))
        return assets.LoadModel(path.GetText());
    LN_TRY(assets.CheckModelExists(path.GetText()));
    ModelLoad& load = loads_[path];
    load.job.emplace(services.Get<TaskPool>(), [&load, &assets, path](const std::atomic<bool>&) {
        load.model = assets.LoadModel(path.GetText());
    });
    return nullptr;
}

void MeshExtractor::ExtractMesh(const VisualScene::Change& change, SceneChanges& changes, bool waits)
{
    if (change.id >= shownModels_.size())
        shownModels_.resize(change.id + 1);
    AssetPath& shown = shownModels_[change.id];
    const AssetPath wanted = change.mesh ? change.mesh->GetModel() : AssetPath();
    if (wanted == shown && wanted != AssetPath() && !change.hasNewModel)
    {
        changes.Move(change.id, change.mesh->GetDrawnTransform());
        if (!change.isOnlyMoved)
            changes.SetLook(change.id, DescribeLook(*change.mesh));
        if (change.isPosed)
            ExtractPose(change, changes);
        return;
    }

    if (std::exchange(shown, {}) != AssetPath())
        changes.Remove(change.id);
    if (wanted == AssetPath() || (failedModels_.contains(wanted) && !change.hasNewModel))
        return;
    auto model = FetchModel(change.mesh->GetServices(), wanted, waits);
    if (!model)
    {
        if (failedModels_.insert(wanted).second)
            LogError("{} is not drawn: {}", change.mesh->GetOwner().GetName(), model.error().message);
        return;
    }
    if (!*model)
        return;
    failedModels_.erase(wanted);
    shown = wanted;
    changes.Add(change.id, *model, change.mesh->GetDrawnTransform(), DescribeLook(*change.mesh),
                looks_.GetMaterials(*change.mesh, **model));
    ExtractPose(change, changes);
}
}
