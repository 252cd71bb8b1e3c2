// A session's own course: its start and end, its frames, and its edits.
#include "src/Session.h"

#include <lantern/core/TaskPool.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/engine/detail/ScriptingInterface.h>
#include <lantern/modules/detail/LoadPlan.h>

#include <imgui.h>

namespace lantern::editor
{
namespace
{
int CountScriptLoads(const Engine& engine)
{
    const auto* scripts = engine.GetServices().Find<ScriptingInterface>();
    return scripts ? scripts->CountLoads() : 0;
}
}

Session::Session(Engine& owner, Gui& shownIn)
    : engine(owner),
      gui(shownIn),
      preferences(owner.GetHeap().Create<EditorPreferences>()),
      content(owner.GetServices().Get<FileSystem>()),
      autosaves(GetSavedPath("Autosaves"), owner.GetServices().Get<TaskPool>()),
      stage(owner),
      play(owner, preferences),
      scriptLoads_(CountScriptLoads(owner))
{
    preferences.Load(GetSavedPath("Preferences.json"));
    for (const auto& [root, folder] : content.GetRoots())
        engine.GetServices().Get<FileSystem>().Mount(root, unsaved_[root] = std::make_shared<UnsavedContent>(folder));
    engine.onContentChanged.Add(*this, [this](std::string_view) { Wake(); });
    for (const std::string& folder : {GetProject().folder + "/Plugins", FindEngineRoot().value_or("") + "/plugins"})
        for (PluginDescriptor& plugin : DiscoverPlugins(folder, false).value_or({}))
            if (!std::ranges::contains(knownPlugins_, plugin.name, &PluginDescriptor::name))
                knownPlugins_.push_back(std::move(plugin));
}

Session::~Session()
{
    engine.GetHeap().Destroy(preferences);
}

Result<> Session::Start(const std::string& map)
{
    content.Scan();
    if (!map.empty())
        return Open(LN_TRY(content.FindMap(map)));
    // Only the one in front needs a stage.
    for (const std::string& path : preferences.openFiles)
    {
        if (FindFile(path) || !IsFile(content.ToDisk(path)))
            continue;
        Result<std::unique_ptr<OpenFile>> file = OpenFile::Open(path, content.ToDisk(path));
        if (!file)
        {
            LogError("{} was not opened again: {}", path, file.error().message);
            continue;
        }
        lastMap_ = (*file)->GetKind() == DocumentKind::Map ? path : lastMap_;
        files_.push_back(*std::move(file));
    }
    if (!files_.empty())
        Activate(files_.back().get());
    else if (const Result<std::string> usual = content.FindMap(GetProject().defaultMap.value))
        Report(Open(*usual));
    return {};
}

void Session::Stop()
{
    play.Update(0);
    SavePreferences();
    if (mayDiscard)
        files_.clear();
    active_ = nullptr;
    static_cast<void>(Autosave());
    stage.Clear();
}

bool Session::Autosave()
{
    autosaves.Begin(files_);
    return autosaves.Finish();
}

void Session::SavePreferences()
{
    preferences.openFiles.clear();
    for (const std::unique_ptr<OpenFile>& file : files_)
    {
        if (file.get() != active_ && file->GetKind() != DocumentKind::Project)
            preferences.openFiles.push_back(file->GetPath());
        if (const std::optional<Camera>& camera = file->camera)
            preferences.cameras[file->GetPath()] = {camera->location, {camera->pitch, camera->yaw, camera->distance}};
    }
    if (active_ && active_->GetKind() != DocumentKind::Project)
        preferences.openFiles.push_back(active_->GetPath());
    Report(preferences.SaveIfChanged());
}

void Session::Update(float dt)
{
    seconds_ += dt;
    play.Update(dt);
    if (play.IsActive() || !later_.empty())
        Wake();
    if (seconds_ >= nextDiskCheck_)
    {
        // However large the project, looking takes a small share of a core.
        const double start = os::NowSeconds();
        CheckDisk();
        SavePreferences();
        nextDiskCheck_ = seconds_ + std::clamp(200 * (os::NowSeconds() - start), 1.0, 10.0);
    }
    if (seconds_ >= nextAutosave_)
    {
        autosaves.Begin(files_);
        nextAutosave_ = seconds_ + engine.GetConsole().Get(AutosaveSeconds);
    }
    if (const int loads = CountScriptLoads(engine); std::exchange(scriptLoads_, loads) != loads)
        areBlueprintsStale_ = isStageStale_ = true;
    if (isStageStale_ && !play.IsActive())
        RebuildStage();
}

void Session::FinishFrame(float dt)
{
    awakeFrames_ = std::max(awakeFrames_ - 1, 0);
    keyOwner_ = {};
    for (const std::function<Result<>()>& work : std::exchange(later_, {}))
        Report(work());
    autosaves.Tidy(files_);
    stage.Settle(dt);
}

void Session::AddAction(Action action)
{
    action.owner = action.owner == LifetimeId() ? GetLifetime() : action.owner;
    actions.push_back(std::move(action));
}

void Session::AddPanel(Panel panel)
{
    AddAction({.path = "Window/" + panel.title,
               .run =
                   [this, title = panel.title] {
                       ShowPanel(title);
                       return Result<>();
                   },
               .owner = panel.owner});
    panels.push_back(std::move(panel));
}

Dock Session::FindDock(const Panel& panel) const
{
    const auto moved = preferences.docks.find(panel.title);
    return moved == preferences.docks.end() ? panel.usualDock : moved->second;
}

void Session::ShowPanel(const std::string& title)
{
    if (const auto panel = std::ranges::find(panels, title, &Panel::title); panel != panels.end())
        preferences.frontPanels[std::to_underlying(FindDock(*panel))] = title;
    hidesPanels = false;
    Wake();
}

void Session::ClaimKeys(KeyOwner claimant)
{
    const bool isPointedAt = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows);
    if (isPointedAt || (!keyOwner_.second && ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows)))
        keyOwner_ = {claimant, isPointedAt};
}

void Session::Later(std::function<Result<>()> work)
{
    later_.push_back(std::move(work));
    Wake();
}

void Session::Report(const Result<>& result)
{
    if (!result)
        LogError("{}", result.error().message);
}

void Session::Ask(Dialog dialog)
{
    if (std::ranges::none_of(
            dialogs, [&](const Dialog& each) { return each.title == dialog.title && each.text == dialog.text; }))
        dialogs.push_back(std::move(dialog));
    play.Focus(nullptr);
    Wake();
}

Result<> Session::Edit(const std::string& title, const Change& change, std::uint64_t gesture)
{
    if (!active_)
        return BadInput("no file is open");
    if (play.IsActive())
        return BadInput("stop playing before you edit");
    Wake();
    // A file that was broken before may be edited, or it could never be mended.
    const bool wasBroken = !stageProblem_.empty();
    const auto follow = [&] {
        const Result<> followed = FollowDocument();
        return wasBroken ? Result<>() : followed;
    };
    const auto selected = active_->selection.size() <= 1000 ? active_->selection : std::set<std::string>();
    Editing editing(*active_, stage, GetClasses(), follow);
    const Result<> result = change(editing).and_then(follow);
    if (result)
        editing.document.Commit(title, gesture);
    else
    {
        editing.document.Rollback();
        active_->selection = selected;
        static_cast<void>(FollowDocument());
    }
    TidySelection();
    if (active_->GetKind() == DocumentKind::Material)
        Publish(false);
    return result;
}

void Session::EditLater(std::string title, Change change)
{
    Later([this, title = std::move(title), change = std::move(change), gesture = gui.GetGesture(), file = active_] {
        return file == active_ ? Edit(title, change, gesture) : Result<>();
    });
}

void Session::AssignLater(std::string title, Json whole)
{
    EditLater(std::move(title), [whole = std::move(whole)](Editing& editing) {
        editing.document.Assign(whole);
        return Result<>();
    });
}

Result<> Session::Travel(std::set<std::string> (Document::*cross)())
{
    if (!active_ || play.IsActive())
        return {};
    if (std::set<std::string> touched = (active_->GetDocument().*cross)(); !touched.empty())
        active_->selection = std::move(touched);
    const Result<> followed = FollowDocument();
    TidySelection();
    if (active_->GetKind() == DocumentKind::Material)
        Publish(false);
    Wake();
    return followed;
}

void Session::Select(const std::string& name, Selecting how)
{
    if (!active_)
        return;
    std::set<std::string>& selection = active_->selection;
    if (how == Selecting::Only)
        selection.clear();
    if (active_->GetDocument().FindActor(name) && (how != Selecting::Toggle || selection.erase(name) == 0))
        selection.insert(active_->lastSelected = name);
    if (!selection.contains(active_->lastSelected))
        TidySelection();
    Wake();
}

void Session::TidySelection()
{
    std::set<std::string>& selection = active_->selection;
    std::erase_if(selection, [this](const std::string& name) { return !active_->GetDocument().FindActor(name); });
    if (active_->GetKind() == DocumentKind::Blueprint)
        selection = {Document::BlueprintActor};
    if (!selection.contains(active_->lastSelected))
        active_->lastSelected = selection.empty() ? "" : *selection.rbegin();
}
}
