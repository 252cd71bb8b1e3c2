#include "src/forms/ObjectForm.h"

#include <lantern/core/Text.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/modules/detail/LoadPlan.h>

namespace lantern::editor
{
namespace
{
constexpr Type GameModeType{.kind = Type::Kind::Class, .getBaseClass = &ClassOf<GameModeBase>};
constexpr Type GameInstanceType{.kind = Type::Kind::Class, .getBaseClass = &ClassOf<GameInstance>};

/// Refuses a choice with which the project would no longer start.
Result<> SwitchPlugin(Session& session, Editing& editing, const std::string& name, bool isOn)
{
    ProjectDescriptor project = session.GetProject();
    project.plugins.clear();
    Json choices = Json::Array();
    const Json choice = With(With(Json(), {"Name"}, name), {"Enabled"}, isOn);
    bool isListed = false;
    for (const Json& each : GetAt(editing.document.GetHeader(), {"Plugins"}).GetItems())
    {
        const bool isIt = EqualsIgnoringCase(GetAt(each, {"Name"}).AsString(), name);
        choices.Add(isIt ? With(each, {"Enabled"}, isOn) : each);
        isListed |= isIt;
    }
    if (!isListed)
        choices.Add(choice);
    for (const Json& each : choices.GetItems())
        project.plugins.push_back(
            {GetAt(each, {"Name"}).AsString(), !each.Find("Enabled") || each.Find("Enabled")->AsBool(), project.file});
    for (const bool isEditor : {true, false})
        LN_TRY(DiscoverAndPlanModules(project, {.isEditor = isEditor}));
    editing.document.Assign(With(editing.document.GetHeader(), {"Plugins"}, choices));
    return {};
}

void DrawPlugins(Session& session)
{
    const auto& plan = session.engine.GetServices().Get<const LoadPlan>();
    const Json& choices = GetAt(session.GetActive()->GetDocument().GetHeader(), {"Plugins"});
    for (const PluginDescriptor& plugin : session.GetKnownPlugins())
    {
        const bool isRunning = std::ranges::contains(plan.plugins, plugin.name, &PluginDescriptor::name);
        bool isOn =
            plugin.isEnabledByDefault || (isRunning && !std::ranges::contains(session.GetProject().plugins, plugin.name,
                                                                              &ProjectDescriptor::PluginChoice::name));
        for (const Json& each : choices.GetItems())
            if (EqualsIgnoringCase(GetAt(each, {"Name"}).AsString(), plugin.name))
                isOn = !each.Find("Enabled") || each.Find("Enabled")->AsBool();
        if (ImGui::Checkbox(plugin.name.c_str(), &isOn))
            session.EditLater("Switch " + plugin.name, [&session, name = plugin.name, isOn](Editing& editing) {
                return SwitchPlugin(session, editing, name, isOn);
            });
        NameControl("Plugin." + plugin.name);
        ImGui::SameLine(Scaled(200));
        ShowWrapped(isOn == isRunning ? plugin.description
                                      : "Save, and start the editor again, for this to take effect.",
                    isOn == isRunning ? theme::Dim : theme::Warning);
    }
}
}

void DrawProjectForm(Session& session)
{
    if (Section("Project", session.GetProject().name))
    {
        Form form(session, "Project");
        const auto row = [&](const std::string& name, const Type& type, std::string_view comment) {
            form.RowAt({.name = name, .type = &type, .comment = comment, .subject = "Project." + name}, {name},
                       &type == &types::Assets ? Json::Array() : Json());
        };
        row("DefaultMap", types::Asset, "The map that the game starts in.");
        row("ServerDefaultMap", types::Asset, "The same for a dedicated server.");
        row("GameMode", GameModeType, "For the maps that name none.");
        row("GameInstance", GameInstanceType, "It outlasts the maps.");
        row("Maps", types::Assets, "Those to package. With none listed, all are.");
        row("AlwaysCook", types::Assets, "Files and folders to package although nothing names them.");
    }
    if (Section("Input"))
    {
        for (const auto& [path, entry] : session.content.GetFiles())
            if (FindDocumentKind(path) == DocumentKind::Input)
            {
                ImGui::PushID(path.c_str());
                if (ListRow(GetStem(path), false, path))
                    session.Later([&session, path] { return session.Open(path); });
                ImGui::PopID();
            }
        ShowWrapped("File > New input context adds one.");
    }
    if (Section("Plugins"))
        DrawPlugins(session);
}
}
