// Finding and running actions, from menus and from the console.
#include "src/actions/Actions.h"

#include "src/gui/Widgets.h"

#include <lantern/core/Text.h>

#include <imgui_internal.h>

namespace lantern::editor
{
const Action* FindAction(const Session& session, std::string_view path)
{
    for (const Action& action : session.actions)
        if (action.owner.IsAlive() && EqualsIgnoringCase(action.path, path))
            return &action;
    return nullptr;
}

Result<> RunAction(Session& session, std::string_view path)
{
    const Action* action = FindAction(session, path);
    if (!action)
    {
        const std::vector<std::string_view> known(std::from_range,
                                                  session.actions | std::views::transform(&Action::path));
        return BadInput("there is no menu item '{:.60}'{}", path, Suggest(path, known));
    }
    session.Wake();
    return IsEnabled(*action) ? action->run() : BadInput("{} cannot be done now", action->path);
}

void RunActionLater(Session& session, std::string path)
{
    session.Later([&session, path = std::move(path)] { return RunAction(session, path); });
}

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

void AddEditorCommands(Session& session)
{
    const auto add = [&](std::string_view name, std::string_view help,
                         std::function<Result<>(std::span<const std::string>)> run) {
        session.engine.GetConsole().AddCommand(session, name, help,
                                               [run = std::move(run)](std::span<const std::string> words) {
                                                   return run(words).transform([] { return std::string(); });
                                               });
    };
    add("editor.do", "Runs a menu item, like: editor.do File/Save all",
        [&](auto words) { return RunAction(session, Join(words, " ")); });
    add("editor.open", "Opens a file by its content path", [&](auto words) { return session.Open(Join(words, " ")); });
    add("editor.select", "Selects actors by name", [&](auto words) -> Result<> {
        session.Select("");
        for (const std::string& name : words)
        {
            if (!session.GetActive() || !session.GetActive()->GetDocument().FindActor(name))
                return BadInput("the file in front has no actor '{:.60}'", name);
            session.Select(name, Selecting::Add);
        }
        return {};
    });
}
}
