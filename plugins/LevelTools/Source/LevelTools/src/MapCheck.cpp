#include "src/MapCheck.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/Text.h>
#include <lantern/gameplay/PlayerStart.h>
#include <lantern/scene/MeshComponent.h>
#include <lantern/scene/PhysicsScene.h>

#include <imgui.h>

namespace lantern
{
void MapCheck::Initialize()
{
    EditorEngine& editor = *EditorEngine::Of(GetEngine());
    editor.AddPanel(*this, "Map check", [this, &editor] { Draw(editor); });
    editor.GetConsole().AddCommand(
        *this, "map.check", "Lists the mistakes in the map that is being edited",
        [&editor](std::span<const std::string>) -> Result<std::string> {
            if (!editor.GetEditedWorld())
                return BadInput("no map is open");
            const std::vector<Finding> findings = Check(*editor.GetEditedWorld());
            return Join(std::vector(std::from_range, findings | std::views::transform(&Finding::text)), "\n");
        });
}

std::vector<MapCheck::Finding> MapCheck::Check(const World& world)
{
    constexpr float LongestFall = 100;
    std::vector<Finding> findings;
    if (!world.FindActor<PlayerStart>())
        findings.push_back({{}, "There is no PlayerStart, so players start at the origin"});
    std::unordered_map<std::string, Name> seen;
    world.GetPersistentLevel().ForEachActor([&](const Actor& actor) {
        const auto report = [&](std::string_view what) {
            findings.push_back({actor.GetName(), Format("{} {}", actor.GetName(), what)});
        };
        const Transform place = actor.GetTransform();
        if (actor.IsA<PlayerStart>() &&
            !PhysicsScene::Of(actor).Raycast(place.location, place.location - Up * LongestFall))
            report("has nothing solid below it");
        std::string likeness = Format("{} {}", actor.GetClass().GetName(),
                                      std::string_view(reinterpret_cast<const char*>(&place), sizeof(place)));
        for (const MeshComponent* mesh : actor.FindComponents<MeshComponent>())
        {
            likeness += mesh->GetModel().GetText();
            if (!mesh->GetModel().IsEmpty() &&
                !world.GetServices().Get<AssetManager>().CheckModelExists(mesh->GetModel().GetText()))
                report(Format("names the model {}, which is missing", mesh->GetModel()));
        }
        if (const auto [first, isNew] = seen.try_emplace(likeness, actor.GetName()); !isNew && actor.GetRoot())
            report(Format("lies exactly on {}, and may be a forgotten duplicate", first->second));
    });
    return findings;
}

void MapCheck::Draw(EditorEngine& editor)
{
    const World* world = editor.GetEditedWorld();
    // Not in the middle of a drag, which changes the map in every frame.
    if (!ImGui::IsAnyItemActive() && std::exchange(checkedRevision_, editor.GetRevision()) != editor.GetRevision())
        findings_ = world ? Check(*world) : std::vector<Finding>();
    if (findings_.empty())
        ImGui::TextDisabled("Nothing is amiss.");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(findings_.size()));
    while (clipper.Step())
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
        {
            ImGui::PushID(index);
            if (ImGui::Selectable(findings_[index].text.c_str()))
                editor.Select({&findings_[index].actor, 1});
            ImGui::PopID();
        }
}
}
