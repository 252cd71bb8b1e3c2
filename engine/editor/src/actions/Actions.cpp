// Finding and running actions.
#include "src/actions/Actions.h"

#include <lantern/core/Text.h>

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
}
