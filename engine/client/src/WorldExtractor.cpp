#include "src/WorldExtractor.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/Log.h>
#include <lantern/core/TaskPool.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/scene/SkeletalMeshComponent.h>
#include <lantern/scene/Sun.h>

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

void ExtractCamera(const GameInstance& game, RenderView& view)
{
    const std::span<LocalPlayer* const> players = game.GetLocalPlayers();
    const PlayerController* controller = players.empty() ? nullptr : players.front()->GetController();
    const CameraView camera = controller ? controller->GetView() : CameraView{};
    view.camera = {camera.location, camera.rotation, glm::radians(camera.fieldOfViewDegrees), camera.nearDistance,
                   camera.farDistance};
    view.exposure = camera.exposure;
}

void ExtractSun(const World& world, RenderView& view)
{
    const Sun* found = nullptr;
    world.ForEach<Sun>([&](const Sun& each) { found = found ? found : &each; });
    const Sun& sun = found ? *found : GetDefaults<Sun>();
    view.sun = {sun.GetRotation() * Forward, sun.color, sun.intensity, sun.shadowDistance};
    view.sky = {sun.skyColor, sun.horizonColor, sun.groundColor, sun.ambientIntensity};
}
}

void WorldExtractor::Extract(const GameInstance& game, FramePacket& packet, bool waits)
{
    World* world = game.GetWorld();
    if (!world || world != world_.Get())
    {
        world_ = world;
        packet.changes.RemoveAll();
        shownModels_.clear();
        failedModels_.clear();
    }
    if (!world)
        return;
    ExtractCamera(game, packet.view);
    ExtractSun(*world, packet.view);
    auto& visuals = world->GetWorldServices().Get<VisualScene>();
    FinishLoads(visuals, waits);
    visuals.TakeChanges([&](const VisualScene::Change& change) { ExtractMesh(change, packet.changes, waits); });
    std::erase_if(loads_, [](const auto& each) { return !each.second.job; });
}

void WorldExtractor::FinishLoads(VisualScene& visuals, bool waits)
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

Result<std::shared_ptr<const Model>> WorldExtractor::FetchModel(const Services& services, AssetPath path, bool waits)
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

void WorldExtractor::ExtractMesh(const VisualScene::Change& change, SceneChanges& changes, bool waits)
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
    changes.Add(change.id, std::move(*model), change.mesh->GetDrawnTransform(), DescribeLook(*change.mesh));
    ExtractPose(change, changes);
}
}
