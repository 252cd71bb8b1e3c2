#include "ViewerMode.h"

#include "OrbitPawn.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/CommandLine.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Text.h>
#include <lantern/engine/Engine.h>
#include <lantern/scene/SkeletalMeshComponent.h>

namespace lantern
{
namespace
{
/// Loops the clip, or holds it at a time.
Result<> ShowClip(SkeletalMeshComponent& mesh, std::string_view name, std::string_view time)
{
    const std::optional<int> clip = mesh.FindClip(name);
    if (!clip)
    {
        std::vector<std::string_view> known(mesh.CountClips());
        for (int each = 0; each < mesh.CountClips(); ++each)
            known[each] = mesh.GetClipName(each).GetText();
        return BadInput("the model has no clip '{}' among the {} that `lantern inspect` lists{}", name, known.size(),
                        Suggest(name, known));
    }
    const double seconds = time.empty() ? 0 : ParseNumber(time).value_or(-1);
    if (seconds < 0 || seconds > mesh.GetClipSeconds(*clip) + 0.001)
        return BadInput("--time takes seconds from 0 to {:.3f}, not '{}'", mesh.GetClipSeconds(*clip), time);
    mesh.PlayClip(name, {static_cast<float>(seconds), time.empty() ? 1.0F : 0.0F, 0, time.empty()});
    return {};
}
}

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
    if (arguments.empty() || arguments.size() > 3)
        return BadInput("this project is started by: lantern view FILE");
    GetServices().Get<FileSystem>().MountFolder("/Intermediates", arguments.front());
    const auto model = LN_TRY(GetServices().Get<AssetManager>().LoadModel(ModelPath));
    const Bounds& bounds = model->bounds;
    const float radius = bounds.IsEmpty() ? 0 : glm::length(bounds.GetSize()) / 2;
    if (!std::isnormal(radius))
        return BadInput("the model has no triangles of any size to show");

    auto& mesh = GetWorld().SpawnActor<Actor>()->AddComponent<SkeletalMeshComponent>("Model");
    mesh.SetModel(ModelPath);
    mesh.SetRelativeTransform({.location = -bounds.GetCenter() / radius, .scale = Vec3(1 / radius)});
    if (arguments.size() > 1)
        LN_TRY(ShowClip(mesh, arguments[1], arguments.size() > 2 ? arguments[2] : ""));
    camera.Show(model, mesh);
    return {};
}
}
