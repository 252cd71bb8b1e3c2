#include "src/actions/Actions.h"
#include "src/gui/Widgets.h"

#include <imgui_internal.h>

namespace lantern::editor
{
std::string DescribeShortcut(const Action& action)
{
    return action.shortcut == 0 ? "" : ImGui::GetKeyChordName(action.shortcut);
}

void DrawMenuItem(Session& session, const Action& action)
{
    std::string label = action.path.substr(action.path.find('/') + 1);
    if (const OpenFile* file = session.GetActive(); file && (label == "Undo" || label == "Redo"))
        label += " " + (label == "Undo" ? file->GetDocument().GetUndoTitle() : file->GetDocument().GetRedoTitle());
    if (ImGui::MenuItem(label.c_str(), DescribeShortcut(action).c_str(), action.isChecked && action.isChecked(),
                        IsEnabled(action)))
        RunActionLater(session, action.path);
    NameControl(action.path);
}
}
