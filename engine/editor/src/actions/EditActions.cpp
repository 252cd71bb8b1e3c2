#include "src/actions/Actions.h"

#include <imgui.h>

namespace lantern::editor
{
namespace
{
Result<> CopySelection(Session& session)
{
    return session.Edit("Copy", [&](Editing& editing) {
        return editing.Copy(editing.file.selection).transform([&](const std::string& text) {
            session.gui.SetClipboard(text);
        });
    });
}

Result<> CutSelection(Session& session)
{
    LN_TRY(CopySelection(session));
    return session.Edit(
        "Cut", [](Editing& editing) { return editing.Remove(editing.ListWithAttached(editing.file.selection)); });
}

Result<> DeleteSelection(Session& session)
{
    return session.Edit("Delete", [](Editing& editing) { return editing.Remove(editing.file.selection); });
}

Result<> MakeBlueprint(Session& session, const std::string& actor, const std::string& path)
{
    const std::string className(GetStem(path));
    Json blueprint;
    LN_TRY(session.Edit("", [&](Editing& editing) {
        return editing.DescribeAsBlueprint(actor).transform([&](Json json) { blueprint = std::move(json); });
    }));
    LN_TRY(CreateInContent(session, path, blueprint));
    return session.Edit("Make Blueprint",
                        [&](Editing& editing) { return editing.ReplaceWithBlueprint(actor, className); });
}

std::string FindSelectedBlueprint(const Session& session)
{
    const OpenFile* file = session.GetActive();
    const Json* entry = file ? file->GetDocument().FindActor(file->lastSelected) : nullptr;
    return entry ? session.content.FindBlueprint(GetAt(*entry, {"Class"}).AsString()) : "";
}
}

void AddEditActions(Session& session)
{
    const auto canEdit = [&] { return session.GetActive() && !session.play.IsActive(); };
    const auto isInMap = [&, canEdit] { return canEdit() && session.GetActive()->GetKind() == DocumentKind::Map; };
    const auto hasSelection = [&, isInMap] { return isInMap() && !session.GetActive()->selection.empty(); };
    const auto add = [&](const std::string& name, int shortcut, std::function<Result<>()> run,
                         std::function<bool()> isEnabled, bool startsGroup = false) {
        session.AddAction(
            {"Edit/" + name, std::move(run), shortcut, std::move(isEnabled), {}, KeyOwner::Scene, startsGroup});
    };

    session.AddAction(
        {"Edit/Undo", [&] { return session.Undo(); }, ImGuiMod_Ctrl | ImGuiKey_Z,
         [&, canEdit] { return canEdit() && !session.GetActive()->GetDocument().GetUndoTitle().empty(); }});
    session.AddAction(
        {"Edit/Redo", [&] { return session.Redo(); }, ImGuiMod_Ctrl | ImGuiKey_Y,
         [&, canEdit] { return canEdit() && !session.GetActive()->GetDocument().GetRedoTitle().empty(); }});

    add("Cut", ImGuiMod_Ctrl | ImGuiKey_X, [&] { return CutSelection(session); }, hasSelection, true);
    add("Copy", ImGuiMod_Ctrl | ImGuiKey_C, [&] { return CopySelection(session); }, hasSelection);
    add(
        "Paste", ImGuiMod_Ctrl | ImGuiKey_V,
        [&] {
            return session.Edit("Paste", [&](Editing& editing) { return editing.Paste(session.gui.GetClipboard()); });
        },
        isInMap);
    add(
        "Duplicate", ImGuiMod_Ctrl | ImGuiKey_D,
        [&] {
            return session.Edit("Duplicate", [](Editing& editing) {
                return editing.Copy(editing.file.selection).and_then([&](const std::string& text) {
                    return editing.Paste(text);
                });
            });
        },
        hasSelection);
    add("Delete", ImGuiKey_Delete, [&] { return DeleteSelection(session); }, hasSelection);
    add(
        "Rename", ImGuiKey_F2,
        [&] {
            const std::string from = session.GetActive()->lastSelected;
            const auto rename = [&session, from](const std::string& to) {
                return session.Edit("Rename", [&](Editing& editing) { return editing.Rename(from, to); });
            };
            session.Ask({"Rename the actor", "", {{"Rename", rename}, {"Cancel"}}, from});
            return Result<>();
        },
        hasSelection);
    add(
        "Detach", 0,
        [&] {
            return session.Edit("Detach", [&](Editing& editing) -> Result<> {
                for (const std::string& name : session.stage.ListTopmost(editing.file.selection))
                    LN_TRY(editing.Attach(name, ""));
                return {};
            });
        },
        hasSelection);

    add(
        "Select all", ImGuiMod_Ctrl | ImGuiKey_A,
        [&] {
            session.GetActive()->GetDocument().ForEachActor(
                [&](const std::string& name, const Json&) { session.Select(name, Selecting::Add); });
            return Result<>();
        },
        isInMap, true);
    add(
        "Select none", ImGuiKey_Escape,
        [&] {
            session.Select("");
            return Result<>();
        },
        hasSelection);

    add(
        "Make Blueprint", 0,
        [&] {
            const std::string actor = session.GetActive()->lastSelected;
            const auto make = [&session, actor](const std::string& typed) {
                return MakeBlueprint(session, actor, CompletePath(session, typed, ".lclass"));
            };
            session.Ask({"Make a Blueprint",
                         Format("A new class gets the components and values of {}, which becomes one of it.", actor),
                         {{"Create", make}, {"Cancel"}},
                         JoinPath(session.contentFolder, actor)});
            return Result<>();
        },
        hasSelection, true);
    add(
        "Open Blueprint", ImGuiMod_Ctrl | ImGuiKey_E, [&] { return session.Open(FindSelectedBlueprint(session)); },
        [&] { return !FindSelectedBlueprint(session).empty(); });
}
}
