#pragma once

#include "src/replay/RunTape.h"
#include "src/replay/TapedNetwork.h"
#include "src/server/MatchSet.h"
#include "src/server/Monitor.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/Config.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/MainThreadQueue.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/engine/Application.h>
#include <lantern/engine/BootTable.h>
#include <lantern/gameplay/detail/InputStage.h>
#include <lantern/modules/detail/ModuleManager.h>
#include <lantern/modules/detail/Package.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/GarbageCollector.h>
#include <lantern/physics/detail/Runtime.h>
#include <lantern/physics/detail/StepThread.h>

namespace lantern
{
/// The parts of one engine, and the boot steps that make and unmake them.
class Application::State
{
public:
    Result<> Boot();
    Result<> Shutdown();
    /// Returns its length, which in a replay is the recorded one.
    float RunFrame(float dt);
    void RunReplay(FunctionRef<bool()> isOver);
    /// How long a server or the editor may sleep from the start of this frame to the next; 0 while it has work.
    [[nodiscard]] double GetIdleSeconds() const;

    LaunchOptions options;
    Engine* engine = nullptr;

private:
    /// Makes a part and offers it as a service, and the reverse.
    template <class T, class... Args>
    void Provide(std::optional<T>& part, Args&&... arguments)
    {
        services_.Set(&part.emplace(std::forward<Args>(arguments)...));
    }
    template <class T>
    void Withdraw(std::optional<T>& part)
    {
        part.reset();
        services_.Set<T>(nullptr);
    }

    [[gnu::cold]] std::vector<BootStep> ListSteps();
    BootStep MakeModuleStep(LoadingPhase phase, std::vector<std::string> needs, std::string reason);
    BootStep WithSubsystems(BootStep step);
    void ForEachSubsystemSet(FunctionRef<void(SubsystemSet&, Object& owner, const Class& base)> visit) const;
    Result<> CreateSubsystems();
    Result<> RegisterClasses(const detail::ModuleRecord& module);
    void Beat();
    Result<> CheckStep(const BootStep& step);
    Result<> CheckSettingsWereUsed() const;

    Result<> StartTape();
    void ProvideNetwork();
    Result<> StartLogging();
    Result<> ReadConfig();
    Result<> StartObjectSystem();
    Result<const Class*> FindEngineClass();
    void StopObjectSystem();
    Result<> DiscoverPlugins();
    Result<> MountFileSystem();
    Result<> MountPaks();
    Result<> StartScripting();
    void DestroyRemainingObjects();
    Result<> LoadProject();
    [[nodiscard]] bool HasEditorUi() const { return options.isEditor && options.HasClient(); }
    Result<> StartEditor();
    void StopEditor();
    Result<> LoadInput();
    Result<> CreateGameInstance();
    Result<> StartGame();
    void StopGames();
    Result<> StartServerParts();
    void StopServerParts();
    Result<> StartMatches();

    BootTable table_;
    Services services_;
    ProjectDescriptor project_;
    std::optional<PackageManifest> package_;
    std::string engineRoot_;
    std::string savedFolder_;
    std::string reportFolder_; ///< For logs and crash reports: the user's saved folder, also in a replay.
    std::unique_ptr<replay::RunTape> tape_;
    std::unique_ptr<replay::TapedNetwork> network_;
    LoadPlan plan_;
    Result<> outcome_;
    bool hasBooted_ = false;
    bool isTracing_ = false;
    bool hasLogFile_ = false;
    bool hasEditor_ = false;
    std::size_t modulesBeforeScripting_ = 0;
    std::size_t modulesBeforeProject_ = 0;
    detail::ClassSource* blueprints_ = nullptr;

    std::optional<detail::Watchdog> watchdog_;
    std::optional<Config> config_;
    std::optional<Console> console_;
    std::optional<ClassRegistry> classes_;
    std::optional<ModuleManager> modules_;
    std::optional<GarbageCollector> collector_;
    std::optional<ObjectHeap> heap_;
    std::optional<FileSystem> files_;
    std::optional<MainThreadQueue> mainThread_;
    std::optional<TaskPool> tasks_;
    std::unique_ptr<physics::Runtime> physics_;
    std::optional<physics::StepThread> physicsThread_;
    std::optional<AssetManager> assets_;
    std::optional<detail::InputDefinitions> input_;
    std::optional<MatchSet> matches_;
    std::optional<Monitor> monitor_;
};
}
