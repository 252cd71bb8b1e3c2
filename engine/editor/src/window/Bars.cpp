#include "src/window/Bars.h"

#include "src/actions/Actions.h"
#include "src/gui/Widgets.h"

namespace lantern::editor
{
namespace
{
std::string_view GetMenuName(const Action& action)
{
    return std::string_view(action.path).substr(0, action.path.find('/'));
}

void DrawActionButton(Session& session, const char* path, const char* label = nullptr, std::string_view help = {})
{
    const Action& action = *FindAction(session, path);
    const std::string shortcut = DescribeShortcut(action);
    const std::string name(GetFileName(path));
    ImGui::BeginDisabled(!IsEnabled(action));
    if (Button(label ? label : name.c_str(),
               Format("{}{}", help.empty() ? name : help, shortcut.empty() ? "" : Format("  ({})", shortcut)),
               action.isChecked && action.isChecked()))
        RunActionLater(session, path);
    NameControl("Toolbar." + name);
    ImGui::EndDisabled();
    ImGui::SameLine(0, Scaled(3));
}

void DrawGap()
{
    ImGui::Dummy({Scaled(12), 0});
    ImGui::SameLine(0, Scaled(3));
}

void DrawSlider(const char* id, int& value, int least, int most, const char* format, std::string_view help)
{
    ImGui::SetNextItemWidth(Scaled(100));
    ImGui::SliderInt(id, &value, least, most, format, ImGuiSliderFlags_AlwaysClamp);
    NameControl(Format("Toolbar.{}", id + 2));
    Tooltip(help);
    ImGui::SameLine(0, Scaled(3));
}

void DrawPlayControls(Session& session)
{
    EditorPreferences& preferences = session.preferences;
    const bool isPlaying = session.play.IsActive();
    ImGui::PushStyleColor(ImGuiCol_Text, isPlaying ? theme::Error : theme::Good);
    DrawActionButton(session, isPlaying ? "Play/Stop" : "Play/Play", isPlaying ? "■ Stop" : "▶ Play");
    ImGui::PopStyleColor();
    DrawActionButton(session, "Play/Pause");
    DrawActionButton(session, "Play/Step", nullptr, "One fixed step");

    ImGui::BeginDisabled(isPlaying);
    int mode = std::to_underlying(preferences.playMode);
    ImGui::SetNextItemWidth(Scaled(145));
    ImGui::Combo("##Mode", &mode, "Standalone\0Listen server\0Dedicated server\0");
    preferences.playMode = static_cast<PlayMode>(mode);
    ImGui::SameLine(0, Scaled(3));
    const bool isOnline = preferences.playMode != PlayMode::Standalone;
    if (isOnline)
        DrawSlider("##Clients", preferences.clients, 1, EditorPreferences::MaxClients,
                   preferences.clients == 1 ? "%d client" : "%d clients", "Besides a listen server's own player");
    ImGui::EndDisabled();
    if (!isOnline)
        return;
    DrawSlider("##Lag", preferences.lagMs, 0, 1000, "Lag %d ms", "Added to each round trip");
    DrawSlider("##Loss", preferences.lossPercent, 0, 50, "Loss %d%%", "The packets that are lost, each way");
}
}

void DrawMenuBar(Session& session)
{
    if (!ImGui::BeginMenuBar())
        return;
    std::vector<std::string> menus;
    for (const Action& action : session.actions)
        if (action.owner.IsAlive() && !std::ranges::contains(menus, GetMenuName(action)))
            menus.emplace_back(GetMenuName(action));
    for (const std::string& menu : menus)
    {
        const bool isOpen = ImGui::BeginMenu(menu.c_str());
        if (!isOpen)
        {
            NameControl("Menu." + menu);
            continue;
        }
        for (const Action& action : session.actions)
        {
            if (!action.owner.IsAlive() || GetMenuName(action) != menu)
                continue;
            if (action.startsGroup)
                ImGui::Separator();
            DrawMenuItem(session, action);
        }
        ImGui::EndMenu();
    }
    ImGui::EndMenuBar();
}

void DrawToolbar(Session& session)
{
    DrawActionButton(session, "File/Save");
    DrawActionButton(session, "Edit/Undo");
    DrawActionButton(session, "Edit/Redo");
    DrawGap();
    for (const char* path : {"View/Move", "View/Rotate", "View/Scale"})
        DrawActionButton(session, path);
    DrawActionButton(session, "View/Local", nullptr, "Along the actor's own axes");
    DrawActionButton(session, "View/Snap", nullptr, "Hold Ctrl in a drag for the opposite");
    if (Button("▾", "The steps of snapping"))
        ImGui::OpenPopup("Snap");
    if (ImGui::BeginPopup("Snap"))
    {
        for (int index = 0; const char* label : {"Metres", "Degrees", "Scale"})
        {
            ImGui::SetNextItemWidth(Scaled(90));
            ImGui::DragFloat(label, &session.preferences.snapSteps[index++], 0.01F, 0.01F, 180, "%g",
                             ImGuiSliderFlags_AlwaysClamp);
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, Scaled(3));
    DrawGap();
    for (const char* path : {"View/Grid", "View/Collision", "View/Navmesh"})
        DrawActionButton(session, path);
    DrawGap();
    DrawPlayControls(session);
    ImGui::NewLine();
}

void FollowShortcuts(Session& session)
{
    if (session.gui.IsPopupOpen() || !session.dialogs.empty() || ImGui::IsAnyMouseDown())
        return;
    for (const Action& action : session.actions)
    {
        // A field keeps its letters, and its own undo.
        const bool isForWindow = action.keyOwner == KeyOwner::Window;
        const bool isHeard = ImGui::GetIO().WantTextInput ? isForWindow && !action.path.starts_with("Edit/")
                                                          : isForWindow || action.keyOwner == session.GetKeyOwner();
        const bool isOtherRedo =
            action.path == "Edit/Redo" && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z);
        if (action.shortcut != 0 && isHeard && (ImGui::IsKeyChordPressed(action.shortcut) || isOtherRedo) &&
            IsEnabled(action))
            return RunActionLater(session, action.path);
    }
}
}
