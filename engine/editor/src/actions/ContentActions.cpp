// Changes to the content's files, with what they mean for those that are open.
#include "src/actions/Actions.h"
#include "src/content/ContentFiles.h"
#include "src/json/JsonPatch.h"

#include <lantern/assets/detail/AssetKind.h>
#include <lantern/assets/detail/AssetRegistry.h>
#include <lantern/core/Text.h>

namespace lantern::editor
{
namespace
{
bool IsAtOrBelow(const std::string& path, const std::string& place)
{
    return path == place || path.starts_with(place + "/");
}

/// So that what has moved shows at once, and not only when it has been cooked again.
void MoveCookedFiles(const Session& session, const std::string& from, const std::string& to)
{
    const auto& files = session.engine.GetServices().Get<FileSystem>();
    for (const auto& [path, entry] : session.content.GetFiles())
        if (const std::optional<AssetKind> kind = FindAssetKind(path); kind && IsAtOrBelow(path, from))
            if (const std::string target = files.Describe(GetCookedPath(to + path.substr(from.size()), *kind));
                CreateFolders(GetParentPath(target)))
                static_cast<void>(MovePath(files.Describe(GetCookedPath(path, *kind)), target));
}
}

std::string CompletePath(const Session& session, std::string_view typed, std::string_view extension)
{
    const std::string path = JoinPath(session.contentFolder, Trim(typed));
    return EqualsIgnoringCase(GetExtension(path), extension) ? path : Format("{}{}", path, extension);
}

Result<> CheckNewPath(const Session& session, const std::string& path, const std::string& movedFrom)
{
    // The disk does not tell of a tab whose file has gone.
    if (const OpenFile* open = session.FindFile(path); open && !IsFile(open->GetFile()))
        return BadInput("{} is open in a tab; save or close that first", path);
    const std::string name(GetStem(path));
    if (FindDocumentKind(path) != DocumentKind::Blueprint || EqualsIgnoringCase(name, GetStem(movedFrom)))
        return {};
    LN_TRY(CheckName(name));
    if (session.GetClasses().Find(name) || !session.content.FindBlueprint(name).empty())
        return BadInput("there is a class named {} already", name);
    if (const std::string renamed = session.content.FindRenamedBlueprint(name);
        !renamed.empty() && renamed != movedFrom)
        return BadInput("{} still means {}; once nothing uses that name, take it out of the file's 'Formerly'", name,
                        renamed);
    return {};
}

Result<> CreateInContent(Session& session, const std::string& path, const Json& json)
{
    LN_TRY(CheckNewPath(session, path));
    LN_TRY(WriteFile(LN_TRY(FindFreePlace(session.content, path)), PatchJson("", json)));
    session.CheckDisk();
    session.Publish(false);
    return {};
}

Result<> ImportIntoContent(Session& session, const std::string& file)
{
    LN_TRY(CheckNewPath(session, JoinPath(session.contentFolder, GetFileName(file))));
    const std::string path = LN_TRY(ImportFile(session.content, file, session.contentFolder));
    LogInfo("Imported {}", path);
    session.CheckDisk();
    session.contentFolder = GetParentPath(path);
    session.ShowPanel("Content");
    return {};
}

Result<> MoveInContent(Session& session, const std::string& from, const std::string& to)
{
    if (session.play.IsActive())
        return BadInput("stop playing before you move content");
    if (!session.ListDirty().empty())
        return BadInput("save {} first: a move mends the files on disk", session.ListDirty().front()->GetPath());
    session.CheckDisk();
    LN_TRY(CheckNewPath(session, to, from));
    LN_TRY(MoveContent(session.content, session.GetProject().file, from, to));
    MoveCookedFiles(session, from, to);
    LogInfo("Moved {} to {}", from, to);
    if (const std::vector<std::string> sources = FindInSources(session.GetProject().folder, from, to); !sources.empty())
        LogWarning("The old path or name is still in the game's code: {}", Join(sources, ", "));

    // An undo would bring the old paths back, so every file starts afresh.
    LN_TRY(session.ReopenAll(
        [&](const std::string& path) { return IsAtOrBelow(path, from) ? to + path.substr(from.size()) : path; }));
    return session.ReadProjectAgain();
}

Result<> AddSublevel(Session& session, const std::string& map)
{
    return session.Edit("Add sublevel", [&](Editing& editing) -> Result<> {
        const Json& old = GetAt(editing.document.GetHeader(), {"Sublevels"});
        if (map == detail::GetLevelPath(editing.file.GetPath()) ||
            std::ranges::contains(old.GetItems(), map, &Json::AsString))
            return BadInput("{} is a part of this map already", map);
        Json listed = old.GetKind() == Json::Kind::Array ? old : Json::Array();
        listed.Add(map);
        editing.document.Assign(With(editing.document.GetHeader(), {"Sublevels"}, listed));
        return {};
    });
}

void AskForNewSublevel(Session& session)
{
    const auto create = [&session](const std::string& typed) -> Result<> {
        const std::string path = CompletePath(session, typed, ".lmap");
        LN_TRY(CreateInContent(session, path, ParseLiteral(R"({"FormatVersion": 1, "Actors": {}})")));
        return AddSublevel(session, std::string(detail::GetLevelPath(path)));
    };
    session.Ask({"New sublevel",
                 "",
                 {{"Create", create}, {"Cancel"}},
                 Format("{}Part", detail::GetLevelPath(session.GetActive()->GetPath()))});
}

void AskWhereToMove(Session& session, const std::string& path)
{
    const auto move = [&session, path](const std::string& typed) {
        const std::string to = JoinPath(GetParentPath(path), Trim(typed));
        const std::string_view extension =
            session.content.GetFiles().contains(path) && GetExtension(to).empty() ? GetExtension(path) : "";
        return to == path ? Result<>() : MoveInContent(session, path, Format("{}{}", to, extension));
    };
    session.Ask({"Rename or move",
                 "Maps, Blueprints, materials, documents and settings that name it are mended.",
                 {{"Move", move}, {"Cancel"}},
                 path});
}

void AskBeforeDeleting(Session& session, const std::string& path)
{
    constexpr std::size_t MostNamed = 8;
    const detail::AssetRegistry registry(session.engine.GetServices().Get<FileSystem>());
    std::string text = Format("{} goes to Saved/Editor/Deleted.", path);
    for (std::size_t count = 0; const std::string& holder : registry.GetFiles())
        if (!IsAtOrBelow(holder, path) &&
            std::ranges::any_of(registry.ListReferencesFrom(holder),
                                [&](const auto& each) { return IsAtOrBelow(each.target, path); }) &&
            ++count <= MostNamed)
            text += Format("{}\n  {}", count == 1 ? " It is still used, for one by:" : "", holder);
    const auto remove = [&session, path](const std::string&) -> Result<> {
        for (const std::unique_ptr<OpenFile>& file : session.GetFiles())
            if (IsAtOrBelow(file->GetPath(), path))
                return BadInput("close {} first", file->GetPath());
        std::string bin;
        for (int number = 1; bin.empty() || IsFolder(bin); ++number)
            bin = session.GetSavedPath(Format("Deleted/{}", number));
        LN_TRY(CreateFolders(bin));
        LN_TRY(MovePath(session.content.ToDisk(path), JoinPath(bin, GetFileName(path))));
        session.CheckDisk();
        return {};
    };
    session.Ask({"Delete", text, {{"Delete", remove}, {"Cancel"}}});
}
}
