// A session's open files, and what the engine and the stage see of them.
#include "src/Session.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/ContentWatcher.h>
#include <lantern/core/detail/Os.h>
#include <lantern/world/detail/Blueprints.h>

namespace lantern::editor
{
namespace
{
/// What of the project's file counts anew for each game.
constexpr std::pair<const char*, ProjectDescriptor::Setting ProjectDescriptor::*> SettingsOfEachGame[] = {
    {"DefaultMap", &ProjectDescriptor::defaultMap},
    {"ServerDefaultMap", &ProjectDescriptor::serverDefaultMap},
    {"GameMode", &ProjectDescriptor::gameMode},
    {"GameInstance", &ProjectDescriptor::gameInstance}};
}

OpenFile* Session::FindFile(const std::string& path) const
{
    const auto found = std::ranges::find(files_, path, &OpenFile::GetPath);
    return found == files_.end() ? nullptr : found->get();
}

OpenFile* Session::GetLastMap() const
{
    const auto any = std::ranges::find(files_, DocumentKind::Map, &OpenFile::GetKind);
    return FindFile(lastMap_) ? FindFile(lastMap_) : any != files_.end() ? any->get() : nullptr;
}

std::vector<OpenFile*> Session::ListDirty() const
{
    std::vector<OpenFile*> dirty;
    for (const std::unique_ptr<OpenFile>& file : files_)
        if (file->IsDirty())
            dirty.push_back(file.get());
    return dirty;
}

Result<> Session::Open(const std::string& path)
{
    if (!FindFile(path))
    {
        const std::string file = path == GetProject().file ? path : content.ToDisk(path);
        if (file.empty())
            return BadInput("{} is not in the project's or a plugin's content", path);
        files_.push_back(LN_TRY(OpenFile::Open(path, file)));
    }
    if (FindFile(path) != active_)
        Activate(FindFile(path));
    return {};
}

void Session::Adopt(std::unique_ptr<OpenFile> file)
{
    if (OpenFile* old = FindFile(file->GetPath()))
        Close(*old);
    Activate(files_.emplace_back(std::move(file)).get());
}

void Session::Activate(OpenFile* file)
{
    active_ = file;
    if (file)
    {
        lastMap_ = file->GetKind() == DocumentKind::Map ? file->GetPath() : lastMap_;
        if (const auto known = preferences.cameras.find(file->GetPath());
            !file->camera && known != preferences.cameras.end())
            file->camera = {known->second.location, known->second.aim.x, known->second.aim.y, known->second.aim.z};
        TidySelection();
    }
    RebuildStage();
}

void Session::Close(OpenFile& file)
{
    SavePreferences();
    const auto place = std::ranges::find(files_, &file, &std::unique_ptr<OpenFile>::get);
    const std::unique_ptr<OpenFile> closed = std::move(*place);
    files_.erase(place);
    if (published_.erase(file.GetPath()) > 0)
        Publish(file.GetPath(), std::nullopt);
    if (active_ == &file)
        Activate(GetLastMap() ? GetLastMap() : files_.empty() ? nullptr : files_.back().get());
    isStageStale_ |= file.IsDirty();
    // Play may have taken what has now been given up.
    if (file.GetKind() == DocumentKind::Project)
        Report(ReadProjectAgain());
}

Result<> Session::Save(OpenFile& file)
{
    Wake();
    const bool wasDirty = file.IsDirty();
    if (Result<> saved = file.Save(); !saved)
    {
        CheckFile(file);
        return saved;
    }
    if (wasDirty)
        LogInfo("Saved {}", file.GetPath());
    return file.GetKind() == DocumentKind::Project ? ReadProjectAgain() : Result<>();
}

Result<> Session::SaveAll()
{
    Result<> first;
    for (OpenFile* file : ListDirty())
        if (Result<> saved = Save(*file); first)
            first = std::move(saved);
    return first;
}

Result<> Session::ReadProjectAgain() const
{
    const ProjectDescriptor saved = LN_TRY(ReadProject(GetProject().file));
    for (const auto& [key, setting] : SettingsOfEachGame)
        GetProject().*setting = saved.*setting;
    return {};
}

Result<> Session::Reload(OpenFile& file)
{
    LN_TRY(file.Reload());
    LogInfo("{} was read again from disk", file.GetPath());
    isStageStale_ = true;
    if (&file == active_)
        Activate(&file);
    return {};
}

Result<> Session::ReopenAll(FunctionRef<std::string(const std::string&)> rename)
{
    content.Scan();
    const std::string front = active_ ? rename(active_->GetPath()) : "";
    lastMap_ = rename(lastMap_);
    active_ = nullptr;
    Result<> result;
    for (const std::unique_ptr<OpenFile>& old : std::exchange(files_, {}))
    {
        Publish(old->GetPath(), std::nullopt);
        const std::string path = rename(old->GetPath());
        Result<std::unique_ptr<OpenFile>> file =
            OpenFile::Open(path, path == old->GetPath() ? old->GetFile() : content.ToDisk(path));
        if (file)
            files_.emplace_back(*std::move(file))->camera = old->camera;
        else
            result = std::unexpected(file.error());
    }
    published_.clear();
    areBlueprintsStale_ = true;
    Activate(FindFile(front));
    return result;
}

void Session::CheckDisk()
{
    if (const ContentIndex::Changes changes = content.Scan(); changes.hasAny)
    {
        areBlueprintsStale_ |= changes.hasBlueprints;
        isStageStale_ |= changes.hasBlueprints || !stageProblem_.empty();
        // One that is open is seen to below.
        const bool showsOthers =
            stage.GetWorld() && (stage.GetWorld()->GetLevels().size() > 1 ||
                                 (active_ && active_->GetDocument().GetHeader().Find("Sublevels")));
        for (const std::string& map : changes.maps)
            isStageStale_ |= showsOthers && !FindFile(map);
        Wake();
    }
    for (const std::unique_ptr<OpenFile>& file : files_)
        CheckFile(*file);
}

void Session::CheckFile(OpenFile& file)
{
    const OpenFile::Disk disk = file.CheckDisk();
    if (disk == OpenFile::Disk::Gone)
        LogWarning("{} has gone from the disk; save to write it again", file.GetFile());
    if (const FileStamp stamp = GetFileStamp(file.GetFile()).value_or({});
        disk != OpenFile::Disk::Changed || std::exchange(file.reportedStamp, stamp) == stamp)
        return;
    if (!file.IsDirty())
        return Report(Reload(file));

    const auto reload = [this, path = file.GetPath()](const std::string&) {
        return FindFile(path) ? Reload(*FindFile(path)) : Result<>();
    };
    const std::string backup =
        GetSavedPath(Format("Replaced/{}-{}", file.reportedStamp->modifiedNanoseconds, GetFileName(file.GetFile())));
    const auto keep = [this, backup, path = file.GetPath()](const std::string&) -> Result<> {
        LN_TRY(FindFile(path) ? FindFile(path)->Overrule(backup) : Result<>());
        LogInfo("The other version of {} is in {}", path, backup);
        return {};
    };
    Ask({"Changed on disk",
         Format("Something else has changed {}, and you have unsaved changes to it.", file.GetPath()),
         {{"Keep mine", keep}, {"Load theirs", reload}, {"Decide later"}}});
}

void Session::Publish(bool isForPlay)
{
    for (const std::unique_ptr<OpenFile>& file : files_)
    {
        if (file->GetKind() == DocumentKind::Project && isForPlay)
            for (const auto& [key, setting] : SettingsOfEachGame)
                GetProject().*setting = {GetAt(file->GetDocument().GetHeader(), {key}).AsString(), file->GetFile()};
        if (file->GetKind() == DocumentKind::Project ||
            (file.get() == active_ && !isForPlay && file->GetKind() == DocumentKind::Map))
            continue;
        const std::pair now(file->GetDocument().GetState(), file->IsDirty());
        const auto [known, isNew] = published_.try_emplace(file->GetPath(), now);
        if (std::exchange(known->second, now) != now || (isNew && file->IsDirty()))
            Publish(file->GetPath(), file->IsDirty() ? std::optional(file->GetDocument().ToBytes()) : std::nullopt);
    }
    // A game that runs must go on finding the classes that its objects have.
    if (!play.IsActive() && std::exchange(areBlueprintsStale_, false))
        detail::RetireBlueprints(engine.GetServices().Get<detail::ClassSource>());
}

void Session::Publish(const std::string& path, std::optional<std::string> text)
{
    const std::size_t slash = path.find('/', 1);
    if (const auto source = unsaved_.find(path.substr(0, slash)); source != unsaved_.end())
        source->second->Set(path.substr(slash + 1), std::move(text));
    areBlueprintsStale_ |= FindDocumentKind(path) == DocumentKind::Blueprint;
    if (FindDocumentKind(path) != DocumentKind::Material)
        return;
    detail::ContentWatcher::Forget(engine.GetServices().Get<AssetManager>(), path);
    engine.onContentChanged.Broadcast(path);
}

Result<detail::MapFiles> Session::DescribeStage() const
{
    const Document& document = active_->GetDocument();
    detail::MapFiles maps{{.path = std::string(detail::GetLevelPath(active_->GetPath())), .file = active_->GetFile()}};
    if (document.GetKind() == DocumentKind::Blueprint)
        maps[0].json =
            With(Json(), {"Actors", Document::BlueprintActor}, *document.FindActor(Document::BlueprintActor));
    if (document.GetKind() == DocumentKind::Material)
        maps[0].json = With(ParseLiteral(R"({"Actors": {"Sample": {"Class": "Actor", "Scale": [2, 2, 2], "Components":
                                {"Mesh": {"Class": "MeshComponent", "Model": "/Engine/Shapes/Sphere"}}}}})"),
                            {"Actors", "Sample", "Components", "Mesh", "Material"}, active_->GetPath());
    if (document.GetKind() != DocumentKind::Map)
        return maps;

    // Around it stand its sublevels, and an open map that it is a sublevel of.
    std::vector<std::string> others;
    for (const Json& sublevel : GetAt(document.GetHeader(), {"Sublevels"}).GetItems())
        others.push_back(sublevel.AsString());
    for (const std::unique_ptr<OpenFile>& file : files_)
        for (const Json& sublevel : GetAt(file->GetDocument().GetHeader(), {"Sublevels"}).GetItems())
            if (detail::GetLevelPath(sublevel.AsString()) == maps[0].path)
                others.push_back(file->GetPath());
    for (const std::string& other : others)
    {
        Result<detail::MapFiles> read = detail::ReadMapFiles(engine.GetServices().Get<FileSystem>(), other);
        if (!read)
            LogWarning("{} is not shown: {}", other, read.error().message);
        for (detail::MapFile& map : std::move(read).value_or({}))
            if (!std::ranges::contains(maps, map.path, &detail::MapFile::path))
                maps.push_back(std::move(map));
    }
    maps[0].json = document.ToJson();
    return maps;
}

void Session::RebuildStage()
{
    Wake();
    stage.Clear();
    stageProblem_.clear();
    Publish(false);
    isStageStale_ = play.IsActive() && areBlueprintsStale_;
    if (!active_)
        return;
    const Document& document = active_->GetDocument();
    static_cast<void>(active_->GetDocument().TakeChanges());
    if (document.GetKind() == DocumentKind::Input || document.GetKind() == DocumentKind::Project)
        return;
    if (document.GetKind() == DocumentKind::Blueprint)
        if (const Class* parent = content.FindCompiledClass(
                GetClasses(), GetAt(*document.FindActor(Document::BlueprintActor), {"Class"}).AsString());
            parent && (!parent->IsChildOf(ClassOf<Actor>()) || parent->IsChildOf(ClassOf<Info>())))
            return;
    if (const Result<> built =
            DescribeStage().and_then([this](const detail::MapFiles& maps) { return stage.Build(maps); });
        !built)
        stageProblem_ = built.error().message;
}

Result<> Session::FollowDocument()
{
    const Document& document = active_->GetDocument();
    const Document::Changes changes = active_->GetDocument().TakeChanges();
    if (changes.empty())
        return {};
    const auto header = changes.find("");
    const bool hasOtherLevels = header != changes.end() && !AreEqual(GetAt(*header->second, {"Sublevels"}),
                                                                     GetAt(document.GetHeader(), {"Sublevels"}));
    if (!stage.GetWorld() || hasOtherLevels)
        RebuildStage();
    else if (const Result<> followed = stage.Follow(document, changes); !followed)
    {
        stage.Clear();
        stageProblem_ = followed.error().message;
    }
    return stageProblem_.empty() ? Result<>() : BadInput("{}", stageProblem_);
}
}
