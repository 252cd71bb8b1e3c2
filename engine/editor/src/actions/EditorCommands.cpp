#include "src/actions/Actions.h"

#include <lantern/core/Text.h>

namespace lantern::editor
{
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
    add("editor.open", "Opens a file, or shows a folder, by its content path", [&](auto words) -> Result<> {
        std::string path = Join(words, " ");
        if (!session.content.GetFolders().contains(path))
            return session.Open(path);
        session.contentFolder = std::move(path);
        return {};
    });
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
