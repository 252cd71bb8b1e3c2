#include "ViewerMode.h"

#include "OrbitPawn.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/CommandLine.h>
#include <lantern/core/FileSystem.h>
#include <lantern/engine/Engine.h>
#include <lantern/scene/MeshComponent.h>

namespace lantern
{
ViewerMode::ViewerMode()
{
    pawnClass = ClassOf<OrbitPawn>();
}

void ViewerMode::SetPlayerDefaults(Pawn& pawn)
{
    if (const Result<> shown = ShowModel(*Cast<OrbitPawn>(&pawn)); !shown)
        GetEngine(*this).ExitWithError(shown.error());
}

Result<> ViewerMode::ShowModel(OrbitPawn& camera)
{
    constexpr std::string_view ModelPath = "/Viewer/Model.glb";
    const std::vector<std::string>& arguments = GetServices().Get<const CommandLine>().GetGameArguments();
    if (arguments.size() != 1)
        return BadInput("this project is started by: lantern view FILE");
    GetServices().Get<FileSystem>().MountFolder("/Intermediates", arguments.front());
    const auto model = LN_TRY(GetServices().Get<AssetManager>().LoadModel(ModelPath));
    const Bounds& bounds = model->bounds;
    const float radius = bounds.IsEmpty() ? 0 : glm::length(bounds.GetSize()) / 2;
    if (!std::isnormal(radius))
        return BadInput("the model has no triangles of any size to show");

    const Transform placement{.location = -bounds.GetCenter() / radius, .scale = Vec3(1 / radius)};
    GetWorld().SpawnActor<Actor>()->AddComponent<MeshComponent>("Model", [&](MeshComponent& mesh) {
        mesh.SetModel(ModelPath);
        mesh.SetRelativeTransform(placement);
    });
    camera.Show(model, placement);
    return {};
}
}
