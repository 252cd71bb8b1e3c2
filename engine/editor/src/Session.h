#pragma once

#include "src/Parts.h"
#include "src/content/ContentIndex.h"
#include "src/documents/Autosaves.h"
#include "src/documents/UnsavedContent.h"
#include "src/edits/Editing.h"
#include "src/gui/Gui.h"
#include "src/play/PlaySession.h"

#include <lantern/core/Log.h>
#include <lantern/modules/detail/Descriptors.h>

namespace lantern::editor
{
enum class Selecting : std::uint8_t
{
    Only,
    Add,
    Toggle,
};

/// All that the panels share: the open files, the stage that shows the one in front, and play. A panel only reads it
/// while it draws, and leaves its changes for Later.
class EDITOR_API Session : public Lifetime
{
public:
    static constexpr ConsoleVariable<float> AutosaveSeconds{
        "Editor.AutosaveSeconds", 20, "How often unsaved work is copied to Saved/Editor", 0.1, 3600};
    using Change = std::function<Result<>(Editing&)>;

    Session(Engine& owner, Gui& shownIn);
    ~Session();
    /// Opens the map of that name, or else the files of the last time, or else the project's default map.
    [[nodiscard]] Result<> Start(const std::string& map);
    void Stop();
    /// Before the panels, also while it rests; and after them.
    void Update(float dt);
    void FinishFrame(float dt);

    /// Keeps the window drawing for a moment. Without that it rests.
    void Wake()
    {
        awakeUntil_ = seconds_ + 0.6;
        awakeFrames_ = 3;
    }
    [[nodiscard]] bool IsAwake() const { return seconds_ < awakeUntil_ || awakeFrames_ > 0; }
    [[nodiscard]] double GetSeconds() const { return seconds_; }
    void Later(std::function<Result<>()> work);
    static void Report(const Result<>& result);
    void Ask(Dialog dialog);

    [[nodiscard]] std::span<const std::unique_ptr<OpenFile>> GetFiles() const { return files_; }
    [[nodiscard]] OpenFile* GetActive() const { return active_; }
    /// The map that was last in front, which is the one that Play plays.
    [[nodiscard]] OpenFile* GetLastMap() const;
    [[nodiscard]] OpenFile* FindFile(const std::string& path) const;
    [[nodiscard]] std::vector<OpenFile*> ListDirty() const;
    /// Both bring it to the front. The second takes the place of an open file of its path.
    [[nodiscard]] Result<> Open(const std::string& path);
    void Adopt(std::unique_ptr<OpenFile> file);
    /// Reads every open file again, from the path that `rename` gives. None may be unsaved.
    [[nodiscard]] Result<> ReopenAll(FunctionRef<std::string(const std::string&)> rename);
    /// Its modules and plugins are settled at boot, but its maps and classes count for the next game.
    [[nodiscard]] Result<> ReadProjectAgain() const;
    /// Without asking.
    void Close(OpenFile& file);
    [[nodiscard]] Result<> Save(OpenFile& file);
    /// One that fails does not keep the others from being saved.
    [[nodiscard]] Result<> SaveAll();
    [[nodiscard]] Result<> Reload(OpenFile& file);
    /// Looks for files again now, as it does every second or so.
    void CheckDisk();
    /// Waits until the copies are written. False if one could not be, which is logged.
    [[nodiscard]] bool Autosave();

    /// One step in the file in front, which is taken back if it fails or the stage refuses the result.
    [[nodiscard]] Result<> Edit(const std::string& title, const Change& change, std::uint64_t gesture = 0);
    /// For a panel. What one drag or one stretch of typing does becomes one step.
    void EditLater(std::string title, Change change);
    void AssignLater(std::string title, Json whole);
    [[nodiscard]] Result<> Undo() { return Travel(&Document::Undo); }
    [[nodiscard]] Result<> Redo() { return Travel(&Document::Redo); }
    /// An empty name selects nothing.
    void Select(const std::string& name, Selecting how = Selecting::Only);
    /// Why the stage is empty, if it should not be.
    [[nodiscard]] const std::string& GetStageProblem() const { return stageProblem_; }
    void RebuildStage();
    /// Lets the engine read the open files as they are now; only for play also the map in front and the project's.
    void Publish(bool isForPlay);

    [[nodiscard]] const ClassRegistry& GetClasses() const { return engine.GetServices().Get<ClassRegistry>(); }
    [[nodiscard]] ProjectDescriptor& GetProject() const { return engine.GetServices().Get<ProjectDescriptor>(); }
    [[nodiscard]] std::string GetSavedPath(std::string_view name) const
    {
        return Format("{}/Editor/{}", engine.GetSavedFolder(), name);
    }
    /// The engine's and the project's, whether or not they are on.
    [[nodiscard]] std::span<const PluginDescriptor> GetKnownPlugins() const { return knownPlugins_; }

    /// One that names no owner lasts as long as the session. A panel also gets its item in the Window menu.
    void AddAction(Action action);
    void AddPanel(Panel panel);
    /// For the window that is being drawn. The one under the pointer wins, and else the one in focus.
    void ClaimKeys(KeyOwner claimant);
    [[nodiscard]] KeyOwner GetKeyOwner() const { return keyOwner_.first; }
    [[nodiscard]] Dock FindDock(const Panel& panel) const;
    void ShowPanel(const std::string& title);

    Engine& engine;
    Gui& gui;
    EditorPreferences& preferences;
    ContentIndex content;
    Autosaves autosaves;
    Stage stage;
    PlaySession play;

    std::deque<Panel> panels;
    std::deque<Action> actions;
    std::deque<PropertyEditor> propertyEditors;
    std::deque<Dialog> dialogs;
    bool hidesPanels = false;
    std::string contentFolder = "/Game"; ///< The one that the browser shows, where new files go.
    bool mayDiscard = false;             ///< The user has agreed to exit without saving.

private:
    void Activate(OpenFile* file);
    [[nodiscard]] Result<detail::MapFiles> DescribeStage() const;
    [[nodiscard]] Result<> FollowDocument();
    [[nodiscard]] Result<> Travel(std::set<std::string> (Document::*cross)());
    void TidySelection();
    void Publish(const std::string& path, std::optional<std::string> text);
    void CheckFile(OpenFile& file);
    void SavePreferences();

    std::vector<std::unique_ptr<OpenFile>> files_;
    OpenFile* active_ = nullptr;
    std::string lastMap_;
    std::map<std::string, std::shared_ptr<UnsavedContent>> unsaved_; ///< By root.
    std::map<std::string, std::pair<std::uint64_t, bool>>
        published_; ///< Each file's state, and whether it was unsaved.
    std::vector<std::function<Result<>()>> later_;
    std::vector<PluginDescriptor> knownPlugins_;
    std::pair<KeyOwner, bool> keyOwner_; ///< And whether it is pointed at.
    std::string stageProblem_;
    double seconds_ = 0;
    double awakeUntil_ = 0;
    double nextDiskCheck_ = 0;
    double nextAutosave_ = 0;
    int awakeFrames_ = 3;
    int scriptLoads_ = 0;
    bool areBlueprintsStale_ = false;
    bool isStageStale_ = false;
};
}
