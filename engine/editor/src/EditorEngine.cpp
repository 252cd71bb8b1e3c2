#include "src/Session.h"

#include <lantern/editor/EditorEngine.h>

namespace lantern
{
editor::Session& EditorEngine::GetSession() const
{
    LN_VERIFY(session_,
              "The editor is there from the boot step Editor on; give the module the LoadingPhase EditorInit");
    return *session_;
}

void EditorEngine::AddOwnedPanel(LifetimeId owner, const std::string& title, std::function<void()> draw)
{
    GetSession().AddPanel({title, editor::Dock::Bottom, std::move(draw), owner});
}

void EditorEngine::AddOwnedMenuItem(LifetimeId owner, const std::string& path, std::function<Result<>()> run)
{
    GetSession().AddAction(
        {.path = path.contains('/') ? path : "Tools/" + path, .run = std::move(run), .owner = owner});
}

void EditorEngine::AddOwnedPropertyEditor(LifetimeId owner, const std::string& subject, std::function<bool(Json&)> edit)
{
    GetSession().propertyEditors.push_back({subject, std::move(edit), owner});
}

World* EditorEngine::GetEditedWorld() const
{
    return GetSession().stage.GetWorld();
}

std::uint64_t EditorEngine::GetRevision() const
{
    return GetSession().stage.GetRevision();
}

std::vector<Actor*> EditorEngine::GetSelection() const
{
    std::vector<Actor*> actors;
    const editor::OpenFile* file = GetSession().GetActive();
    if (!file)
        return actors;
    for (const std::string& name : file->selection)
        if (name != file->lastSelected)
            actors.push_back(GetSession().stage.FindActor(name));
    actors.push_back(GetSession().stage.FindActor(file->lastSelected));
    std::erase(actors, nullptr);
    return actors;
}

void EditorEngine::Select(std::span<const Name> actors)
{
    GetSession().Select("");
    for (const Name actor : actors)
        GetSession().Select(std::string(actor.GetText()), editor::Selecting::Add);
}

Json EditorEngine::GetEntry(Name actor) const
{
    const editor::OpenFile* file = GetSession().GetActive();
    const Json* entry = file ? file->GetDocument().FindActor(std::string(actor.GetText())) : nullptr;
    return entry ? *entry : Json();
}

Result<> EditorEngine::SetEntries(const std::string& title, std::span<const std::pair<Name, Json>> entries)
{
    return GetSession().Edit(title, [&](editor::Editing& editing) -> Result<> {
        std::set<std::string> removed;
        for (const auto& [actor, entry] : entries)
        {
            const std::string name(actor.GetText());
            if (!editing.document.FindActor(name) && editing.file.GetKind() != editor::DocumentKind::Map)
                return BadInput("only a map holds actors");
            LN_TRY(editor::CheckName(name));
            if (entry.GetKind() == Json::Kind::Null)
                removed.insert(name);
            else
                editing.document.SetActor(name, entry);
        }
        return removed.empty() ? Result<>() : editing.Remove(removed);
    });
}

Result<> EditorEngine::SetTransforms(const std::string& title, std::span<const std::pair<Name, Transform>> places)
{
    return GetSession().Edit(title, [&](editor::Editing& editing) -> Result<> {
        // Parents go first, since a child's entry says where it is from them.
        std::map<std::string, Transform> left;
        for (const auto& [actor, place] : places)
            left[std::string(actor.GetText())] = place;
        while (!left.empty())
        {
            const std::vector<std::string> topmost =
                GetSession().stage.ListTopmost({std::from_range, std::views::keys(left)});
            for (const std::string& name : topmost.empty() ? std::vector{left.begin()->first} : topmost)
                LN_TRY(editing.SetWorldTransform(name, left.extract(name).mapped()));
            LN_TRY(editing.Follow());
        }
        return {};
    });
}

void EditorEngine::Later(std::function<Result<>()> work)
{
    GetSession().Later(std::move(work));
}
}
