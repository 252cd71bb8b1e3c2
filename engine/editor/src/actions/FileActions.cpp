// The File menu, and the questions that keep work from being lost.
#include "src/actions/Actions.h"
#include "src/content/ContentFiles.h"
#include "src/json/JsonPatch.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <imgui.h>

namespace lantern::editor
{
namespace
{
constexpr std::string_view NewMap = R"({"FormatVersion": 1, "Actors": {
    "Sun": {"Class": "Sun", "Location": [0, 4, 0]},
    "Floor": {"Class": "Actor", "Location": [0, -0.5, 0], "Scale": [20, 1, 20], "Components": {
        "Body": {"Class": "BodyComponent"},
        "Mesh": {"Class": "MeshComponent", "Model": "/Engine/Shapes/Cube", "Color": [0.25, 0.28, 0.3]}}},
    "Start": {"Class": "PlayerStart", "Location": [0, 1, 5]}}})";

Result<> MakeDefaultIfFirst(Session& session, const std::string& map)
{
    const ProjectDescriptor& project = session.GetProject();
    if (!project.defaultMap.value.empty() || session.FindFile(project.file))
        return {};
    const std::unique_ptr<OpenFile> file = LN_TRY(OpenFile::Open(project.file, project.file));
    file->GetDocument().Assign(With(file->GetDocument().GetHeader(), {"DefaultMap"}, detail::GetLevelPath(map)));
    file->GetDocument().Commit("Set DefaultMap", 0);
    return session.Save(*file);
}

Result<> AskForNewFile(Session& session, const std::string& title, const std::string& suggested,
                       std::function<Result<>(const std::string& path)> create)
{
    session.Ask({title,
                 "",
                 {{"Create", [&session, create = std::move(create), extension = std::string(GetExtension(suggested))](
                                 const std::string& typed) { return create(CompletePath(session, typed, extension)); }},
                  {"Cancel"}},
                 suggested.substr(0, suggested.size() - GetExtension(suggested).size())});
    return {};
}

Result<> AskForNewBlueprint(Session& session)
{
    session.Ask({.title = "New Blueprint", .text = "The class that it is a kind of:", .input = "Actor"});
    session.dialogs.back().suggestions = session.content.ListClasses(session.GetClasses(), ClassOf<Object>());
    session.dialogs.back().choices = {
        {"Next",
         [&session](const std::string& parent) -> Result<> {
             const Class& type = *LN_TRY(session.GetClasses().Resolve(Trim(parent), ClassOf<Object>()));
             Json json = With(ParseLiteral(R"({"FormatVersion": 1})"), {"Parent"}, type.GetName());
             if (&type == &ClassOf<Actor>())
                 json = With(json, {"Components", "Root", "Class"}, "SceneComponent");
             return AskForNewFile(session, "Name the Blueprint",
                                  Format("{}/My{}.lclass", session.contentFolder, type.GetName()),
                                  [&session, json](const std::string& path) -> Result<> {
                                      LN_TRY(CreateInContent(session, path, json));
                                      return session.Open(path);
                                  });
         }},
        {"Cancel"}};
    return {};
}

Json DescribeCopy(const OpenFile& original, const std::string& path)
{
    // Two classes cannot both have been called so before.
    if (original.GetKind() != DocumentKind::Map)
        return With(original.GetDocument().ToJson(), {"Formerly"}, std::nullopt);
    // Its soft handles to its own actors must not lead back into the original.
    const std::string soft = Format("{}:", detail::GetLevelPath(original.GetPath()));
    return MapTexts(original.GetDocument().ToJson(), [&](const Json& each) {
        const std::string& text = each.AsString();
        return text.starts_with(soft) ? Json(Format("{}:{}", detail::GetLevelPath(path), text.substr(soft.size())))
                                      : each;
    });
}

Result<> SaveCopy(Session& session, const std::string& path)
{
    OpenFile& original = *session.GetActive();
    if (path == original.GetPath())
        return session.Save(original);
    LN_TRY(CheckNewPath(session, path));
    const std::string place = LN_TRY(FindFreePlace(session.content, path));
    LN_TRY(WriteFile(place, PatchJson(original.GetDocument().ToBytes(), DescribeCopy(original, path))));
    session.CheckDisk();
    std::unique_ptr<OpenFile> copy = LN_TRY(OpenFile::Open(path, place));
    copy->camera = original.camera;
    session.Adopt(std::move(copy));
    session.Close(original);
    return {};
}

Result<> AskForMapToOpen(Session& session)
{
    session.Ask({.title = "Open a map", .input = "", .suggestions = session.content.ListMaps()});
    session.dialogs.back().choices = {{"Open",
                                       [&session](const std::string& name) {
                                           return session.content.FindMap(name).and_then(
                                               [&](const std::string& path) { return session.Open(path); });
                                       }},
                                      {"Cancel"}};
    return {};
}
}

void AskBeforeClosing(Session& session, OpenFile& file)
{
    const auto close = [&session, path = file.GetPath()](bool saves) -> Result<> {
        if (OpenFile* open = session.FindFile(path))
        {
            LN_TRY(saves ? session.Save(*open) : Result<>());
            session.Close(*open);
        }
        return {};
    };
    if (!file.IsDirty())
        return session.Later([close] { return close(false); });
    session.Ask({"Unsaved changes",
                 Format("Save {} before it is closed?", file.GetPath()),
                 {{"Save", [close](const std::string&) { return close(true); }},
                  {"Don't save", [close](const std::string&) { return close(false); }},
                  {"Cancel"}}});
}

void AskBeforeExit(Session& session, ExitRequest& request)
{
    if (session.ListDirty().empty() || session.mayDiscard)
        return;
    // Whatever asked may not wait for an answer.
    static_cast<void>(session.Autosave());
    request.Veto("the editor, which has unsaved changes");
    std::string text = "Save these before the editor closes?";
    for (const OpenFile* file : session.ListDirty())
        text += "\n  " + file->GetPath();
    const auto exit = [&session](bool saves) -> Result<> {
        LN_TRY(saves ? session.SaveAll() : Result<>());
        session.mayDiscard = !saves;
        session.engine.RequestExit();
        return {};
    };
    session.Ask({"Unsaved changes",
                 text,
                 {{"Save all", [exit](const std::string&) { return exit(true); }},
                  {"Don't save", [exit](const std::string&) { return exit(false); }},
                  {"Cancel"}}});
}

void OfferAutosaves(Session& session)
{
    for (const std::string& leftover : session.autosaves.GetLeftovers())
    {
        const Result<std::unique_ptr<OpenFile>> found =
            Autosaves::Read(leftover, session.content, session.GetProject().file);
        if (!found)
        {
            LogWarning("An autosave cannot be restored, and is left as it is: {}", found.error().message);
            continue;
        }
        const auto restore = [&session, leftover, path = (*found)->GetPath()](const std::string&) -> Result<> {
            if (const OpenFile* open = session.FindFile(path); open && open->IsDirty())
                return BadInput("{} has other unsaved changes, which this would replace", path);
            session.Adopt(LN_TRY(Autosaves::Read(leftover, session.content, session.GetProject().file)));
            // Until there is a new copy, the old one is the only one.
            return session.Autosave() ? RemovePath(leftover) : Result<>();
        };
        session.Ask({"Restore unsaved work",
                     Format("The editor ended with unsaved changes to {}.", (*found)->GetPath()),
                     {{"Restore", restore},
                      {"Discard", [leftover](const std::string&) { return RemovePath(leftover); }},
                      {"Decide next time"}}});
    }
}

void AddFileActions(Session& session)
{
    const auto hasFile = [&] { return session.GetActive() != nullptr; };
    const auto createFrom = [&](std::string_view text) {
        return [&session, text](const std::string& path) -> Result<> {
            LN_TRY(CreateInContent(session, path, ParseLiteral(text)));
            LN_TRY(FindDocumentKind(path) == DocumentKind::Map ? MakeDefaultIfFirst(session, path) : Result<>());
            return session.Open(path);
        };
    };
    session.AddAction(
        {"File/New map",
         [&, createFrom] { return AskForNewFile(session, "New map", "/Game/Maps/NewMap.lmap", createFrom(NewMap)); },
         ImGuiMod_Ctrl | ImGuiKey_N});
    session.AddAction({"File/New Blueprint", [&] { return AskForNewBlueprint(session); }});
    session.AddAction({"File/New material", [&, createFrom] {
                           return AskForNewFile(session, "New material",
                                                session.contentFolder + "/NewMaterial.lmaterial",
                                                createFrom(R"({"FormatVersion": 1})"));
                       }});
    session.AddAction({"File/New input context", [&, createFrom] {
                           return AskForNewFile(session, "New input context", "/Game/Input/NewContext.linput",
                                                createFrom(R"({"FormatVersion": 1})"));
                       }});
    session.AddAction({"File/New folder", [&] {
                           return AskForNewFile(session, "New folder", session.contentFolder + "/NewFolder",
                                                [&](const std::string& path) -> Result<> {
                                                    LN_TRY(CreateFolders(LN_TRY(FindFreePlace(session.content, path))));
                                                    session.CheckDisk();
                                                    return {};
                                                });
                       }});
    session.AddAction({.path = "File/Open map",
                       .run = [&] { return AskForMapToOpen(session); },
                       .shortcut = ImGuiMod_Ctrl | ImGuiKey_O,
                       .startsGroup = true});
    session.AddAction(
        {"File/Import",
         [&] {
             session.Ask(
                 {.title = "Import into " + session.contentFolder,
                  .choices = {{"Import", [&](const std::string& file) { return ImportIntoContent(session, file); }},
                              {"Cancel"}},
                  .input = os::GetEnvironment("HOME").value_or("") + "/",
                  .browsesDisk = true});
             return Result<>();
         },
         ImGuiMod_Ctrl | ImGuiKey_I});

    session.AddAction({.path = "File/Save",
                       .run = [&] { return session.Save(*session.GetActive()); },
                       .shortcut = ImGuiMod_Ctrl | ImGuiKey_S,
                       .isEnabled = hasFile,
                       .startsGroup = true});
    session.AddAction(
        {"File/Save all", [&] { return session.SaveAll(); }, ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S});
    session.AddAction(
        {"File/Save as",
         [&] {
             const std::string& path = session.GetActive()->GetPath();
             return AskForNewFile(session, "Save as",
                                  Format("{}/{}Copy{}", GetParentPath(path), GetStem(path), GetExtension(path)),
                                  [&](const std::string& copy) { return SaveCopy(session, copy); });
         },
         0, [&, hasFile] { return hasFile() && session.GetActive()->GetKind() != DocumentKind::Project; }});
    session.AddAction({"File/Close",
                       [&] {
                           AskBeforeClosing(session, *session.GetActive());
                           return Result<>();
                       },
                       ImGuiMod_Ctrl | ImGuiKey_W, hasFile});

    session.AddAction({.path = "File/Project settings",
                       .run = [&] { return session.Open(session.GetProject().file); },
                       .startsGroup = true});
    session.AddAction({"File/Package", [&] {
                           session.ShowPanel("Package");
                           return Result<>();
                       }});
    session.AddAction({.path = "File/Quit",
                       .run =
                           [&] {
                               session.engine.RequestExit();
                               return Result<>();
                           },
                       .shortcut = ImGuiMod_Ctrl | ImGuiKey_Q,
                       .startsGroup = true});
}
}
