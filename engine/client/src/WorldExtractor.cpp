#include "src/WorldExtractor.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/Log.h>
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

void WorldExtractor::Extract(const GameInstance& game, FramePacket& packet)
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
    world->GetWorldServices().Get<VisualScene>().TakeChanges(
        [&](const VisualScene::Change& change) { ExtractMesh(change, packet.changes); });
}

void WorldExtractor::ExtractMesh(const VisualScene::Change& change, SceneChanges& changes)
{
    if (change.id >= shownModels_.size())
        shownModels_.resize(change.id + 1);
    AssetPath& shown = shownModels_[change.id];
    const AssetPath wanted = change.mesh ? change.mesh->GetModel() : AssetPath();
    if (wanted == shown && wanted != AssetPath())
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
    if (wanted == AssetPath() || failedModels_.contains(wanted))
        return;
    auto model = change.mesh->GetServices().Get<AssetManager>().LoadModel(wanted.GetText());
    if (!model)
    {
        failedModels_.insert(wanted);
        LogError("{} is not drawn: {}", change.mesh->GetOwner().GetName(), model.error().message);
        return;
    }
    shown = wanted;
    changes.Add(change.id, std::move(*model), change.mesh->GetDrawnTransform(), DescribeLook(*change.mesh));
    ExtractPose(change, changes);
}
}
