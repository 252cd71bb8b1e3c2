#include "src/actions/Actions.h"
#include "src/forms/ObjectForm.h"
#include "src/forms/WrittenValues.h"

namespace lantern::editor
{
namespace
{
void DrawSublevels(Session& session, const OpenFile& map)
{
    const Json& listed = GetAt(map.GetDocument().GetHeader(), {"Sublevels"});
    for (std::size_t index = 0; index < listed.GetItems().size(); ++index)
    {
        const std::string path = listed.GetItems()[index].AsString();
        ImGui::PushID(static_cast<int>(index));
        if (IconButton("✕", "Take it out of this map. Its file stays"))
            SetLater(session, "Remove sublevel", {"Sublevels"},
                     listed.GetItems().size() == 1 ? std::nullopt
                                                   : std::optional(WithItem(listed, index, std::nullopt)));
        ImGui::SameLine();
        if (Button("Open", "Edit it, with this map around it"))
            session.Later([&session, path] {
                return session.content.FindMap(path).and_then(
                    [&](const std::string& file) { return session.Open(file); });
            });
        ImGui::SameLine();
        ShowText(path);
        ImGui::PopID();
    }
    if (Button("Add sublevel"))
        ImGui::OpenPopup("Sublevel");
    if (ImGui::BeginPopup("Sublevel"))
    {
        if (const std::optional<std::string> chosen = ChooseFrom([&] { return session.content.ListMaps(); }))
            session.Later([&session, chosen] { return AddSublevel(session, *chosen); });
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (Button("New sublevel"))
        AskForNewSublevel(session);
}
}

void DrawWorldForm(Session& session)
{
    const OpenFile* map = session.GetActive();
    if (!map || map->GetKind() != DocumentKind::Map)
        return ShowWrapped("Open a map to see its settings.");
    ImGui::BeginDisabled(session.play.IsActive());
    const Json& settings = GetAt(map->GetDocument().GetHeader(), {"Settings"});
    const Class& type = *session.GetClasses()
                             .Resolve(GetAt(settings, {"Class"}).AsString(), ClassOf<WorldSettings>())
                             .value_or(&ClassOf<WorldSettings>());
    if (Section("World settings", type.GetName()))
        ObjectForm{type.GetDefaults(), type.GetDefaults(),
                   [&](const Property& property) { return FindWrittenMember(settings, property); },
                   [](const Property& property) { return !ClassOf<Actor>().FindProperty(property.name); },
                   [&](const PropertyChange& change, const std::optional<Json>& written) {
                       const std::string key(change.property->name);
                       SetLater(session, "Set " + key, {"Settings", key}, written);
                   }}
            .Draw(session);
    if (Section("Sublevels"))
        DrawSublevels(session, *map);
    ImGui::EndDisabled();
}
}
