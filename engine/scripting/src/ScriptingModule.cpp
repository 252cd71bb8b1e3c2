#include "src/ScriptClasses.h"
#include "src/bindings/WriteBindings.h"
#include "src/build/ScriptWatcher.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/Trace.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/Os.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/engine/detail/Replay.h>
#include <lantern/engine/detail/ScriptingInterface.h>
#include <lantern/modules/ModuleInterface.h>
#include <lantern/modules/detail/LoadPlan.h>
#include <lantern/modules/detail/Package.h>
#include <lantern/modules/detail/ScriptFiles.h>
#include <lantern/world/detail/Maps.h>

#include <algorithm>

namespace lantern::scripting
{
namespace
{
constexpr ConsoleVariable<std::string_view> DotnetFolder{
    "Scripts.Dotnet", "", "The folder of .NET; by default the one that the command-line tool installed"};
constexpr ConsoleVariable<bool> ReloadsOnSave{"Scripts.Reload", true,
                                              "Reload scripts when they are saved; never in Shipping or a package"};
constexpr ConsoleVariable<int> SpareBytes{"Scripts.SpareBytes", 512,
                                          "Room in each script object for properties that a reload adds", 0, 16384};
constexpr ConsoleVariable<bool> Analyzes{"Scripts.Analyze", false, "Run .NET's analysers, with warnings as errors"};

void LogLines(LogLevel level, std::string_view text)
{
    for (const std::string_view line : Split(text, '\n'))
        Log(level, line);
}

class ScriptingModule final : public ModuleInterface, private ScriptingInterface, private detail::ScriptControl
{
public:
    Result<> StartupModule(Engine& engine) override
    {
        engine_ = &engine;
        Console& console = engine.GetConsole();
        LN_TRY(console.Declare(DotnetFolder));
        LN_TRY(console.Declare(ReloadsOnSave));
        LN_TRY(console.Declare(SpareBytes));
        LN_TRY(console.Declare(Analyzes));
        isPackaged_ = LN_TRY(PackageManifest::FindOwn()).has_value();
        engine.SetService<ScriptingInterface>(this);
        if (const Result<> found = FindDotnet(); !found)
            GoOnWithout(found.error());
        return {};
    }

    void ShutdownModule() override
    {
        watcher_.reset();
        engine_->SetService<ScriptControl>(nullptr);
        engine_->SetService<ScriptingInterface>(nullptr);
        if (!link_ || !std::exchange(link_->isOpen, false))
            return;
        link_->managed.stop();
        dotnet_->Unload();
    }

private:
    [[nodiscard]] const ProjectDescriptor& GetProject() const
    {
        return engine_->GetServices().Get<const ProjectDescriptor>();
    }

    // Maps then load with stand-ins for the scripts' actors, and keep their data.
    void NoteAbsence(std::string cause)
    {
        absence_ = std::move(cause);
        engine_->GetServices().Get<ClassRegistry>().SetIncomplete(!absence_.empty());
        if (!absence_.empty())
            engine_->GetConsole().Set(detail::KeepUnknownClasses.name, "1").value();
    }

    void GoOnWithout(const Error& error)
    {
        dotnet_.reset();
        NoteAbsence(Format("no script is loaded, since {}", error.message));
        LogWarning("The game runs without its scripts: {}", error.message);
    }

    Result<> FindDotnet()
    {
        const std::string& project = GetProject().folder;
        // A package runs no code that a switch or its config names.
        std::string root = isPackaged_ ? JoinPath(project, PackagedDotnetFolder)
                                       : std::string(engine_->GetConsole().Get(DotnetFolder));
        if (root.empty())
            root = Trim(ReadFile(JoinPath(project, DotnetPointerFile), MaxSettingsFileSize).value_or(""));
        if (root.empty())
            root = os::GetEnvironment("DOTNET_ROOT").value_or("");
        if (root.empty())
            return Failure(".NET is not installed; 'lantern build' installs it");
        dotnet_ = LN_TRY(Dotnet::Open(GetAbsolutePath(root)));
        if (!isPackaged_)
            compiler_ = LN_TRY(Compiler::Find(*dotnet_, engine_->GetConsole().Get(Analyzes)));
        return {};
    }

    Result<> LoadClasses() override
    {
        if (!dotnet_)
            return {};
        link_ = std::make_shared<Link>(engine_->GetServices().Get<ClassRegistry>());
        std::string inputs;
        const bool hasClient =
            engine_->GetOptions().HasClient() && detail::GetReplayScreen(*engine_) != detail::ReplayScreen::Added;
        Result<Assemblies> assemblies = FindPackagedAssemblies(GetProject(), hasClient);
        if (!isPackaged_)
        {
            build_.emplace(*compiler_, GetProject(), hasClient, LN_TRY(FindManagedFolder()),
                           WriteBindings(link_->catalog));
            inputs = build_->DescribeInputs();
            assemblies = Compile();
        }
        // The editor is where a mistake gets mended, so it starts all the same.
        const bool isEditor = engine_->GetOptions().isEditor && build_;
        const Assemblies own = LN_TRY(!assemblies && isEditor ? build_->CompileEngine() : assemblies);
        // A debugger's socket is no part of a shipped game.
        if (isPackaged_ && !LN_CHECKS && !os::GetEnvironment("DOTNET_EnableDiagnostics"))
            os::SetEnvironment("DOTNET_EnableDiagnostics", "0");
        if (const Result<> started = dotnet_->Load(own.host, own.lantern, link_->MakeNativeApi(), link_->managed);
            !started)
        {
            GoOnWithout(started.error());
            return {};
        }
        link_->isOpen = true;
        classes_.emplace(link_);
        engine_->SetService<ScriptControl>(this);

        if (const Result<> loaded = assemblies.and_then([this](const Assemblies& each) { return Load(each); }); !loaded)
        {
            if (!isEditor)
                return loaded;
            NoteAbsence("no script is loaded, since they have a mistake");
            LogLines(LogLevel::Error, loaded.error().message);
        }
        // A run that is to repeat exactly must not change on the way.
        const LaunchOptions& options = engine_->GetOptions();
        const bool mustRepeat = options.fixedDt || !options.record.empty() || !options.replay.empty();
        if (CanReload() && engine_->GetConsole().Get(ReloadsOnSave) && !mustRepeat)
            watcher_.emplace(*build_, std::move(inputs));
        return {};
    }

    // A monolithic game finds the engine's files through links beside it.
    static Result<std::string> FindManagedFolder()
    {
        const std::string root = LN_TRY(FindEngineRoot());
        return JoinPath(root, IsFolder(JoinPath(root, "managed")) ? "managed" : "engine/scripting/managed");
    }

    [[nodiscard]] bool CanReload() const { return LN_CHECKS && build_; }

    // The first compilation on a slow machine is no hang.
    Result<Assemblies> Compile()
    {
        const TraceScope trace("scripts", "Compile");
        auto& watchdog = engine_->GetServices().Get<detail::Watchdog>();
        watchdog.SetTimeout(0);
        Result<Assemblies> compiled = build_->CompileAll();
        watchdog.Beat();
        watchdog.SetTimeout(engine_->GetConsole().Get(ConsoleVariable<float>{"Core.HangSeconds"}));
        return compiled;
    }

    Result<> Load(const Assemblies& assemblies)
    {
        if (assemblies.scripts == loaded_)
            return {};
        const TraceScope trace("scripts", "Load");
        const detail::Activity activity("loading", "the scripts");
        const auto isOnline = [](const GameInstance* game) { return game->GetNetMode() != NetMode::Standalone; };
        const ScriptClasses::Limits limits{CanReload() ? static_cast<std::size_t>(engine_->GetConsole().Get(SpareBytes))
                                                       : 0,
                                           std::ranges::any_of(engine_->GetGames(), isOnline)};
        if (const Result<> loaded = classes_->Load(assemblies.scripts, assemblies.libraries, limits); !loaded)
            return InContext(JoinPath(GetProject().folder, "Scripts"), loaded.error());
        loaded_ = assemblies.scripts;
        NoteAbsence("");
        collectionsLeft_ = loadCount_++ > 0 ? MostCollections : 0;
        return {};
    }

    [[nodiscard]] std::string ExplainMissingClass(std::string_view) const override { return absence_; }

    void BeginFrame() override
    {
        if (!link_ || !link_->isOpen)
            return;
        if (const std::optional<Result<Assemblies>> compiled = watcher_ ? watcher_->Take() : std::nullopt)
        {
            const Result<> loaded = compiled->and_then([this](const Assemblies& each) { return Load(each); });
            if (loaded)
                LogInfo("The scripts have been reloaded");
            else
                LogLines(LogLevel::Error, Format("{}\nThe scripts go on as they were{}", loaded.error().message,
                                                 *compiled ? "; that change needs a restart" : ""));
        }
        const detail::Activity activity("a script's", "await");
        link_->managed.runContinuations();
    }

    // .NET frees old code only over several collections, and a game that allocates nothing would never have them.
    void EndFrame() override
    {
        if (collectionsLeft_ == 0 || os::NowSeconds() < nextCollectionTime_)
            return;
        collectionsLeft_ = MeasureMemory(true).oldVersions > 0 ? collectionsLeft_ - 1 : 0;
        nextCollectionTime_ = os::NowSeconds() + SecondsBetweenCollections;
    }

    Result<> Reload() override
    {
        if (!CanReload())
            return Failure("scripts are not reloaded in Shipping or in a package");
        return Load(LN_TRY(Compile()));
    }
    [[nodiscard]] int CountLoads() const override { return loadCount_; }
    [[nodiscard]] std::uint64_t CountTickCrossings() const override { return link_->tickCrossings; }
    [[nodiscard]] Memory MeasureMemory(bool collectsFirst) const override
    {
        Memory memory;
        link_->managed.measureMemory(collectsFirst ? 1 : 0, &memory);
        return memory;
    }

    static constexpr int MostCollections = 20;
    static constexpr double SecondsBetweenCollections = 0.25;

    Engine* engine_ = nullptr;
    std::optional<Dotnet> dotnet_;
    std::optional<Compiler> compiler_;
    std::shared_ptr<Link> link_;
    std::optional<ScriptBuild> build_;
    std::optional<ScriptClasses> classes_;
    std::optional<ScriptWatcher> watcher_;
    std::string loaded_;
    std::string absence_;
    int loadCount_ = 0;
    int collectionsLeft_ = 0;
    double nextCollectionTime_ = 0;
    bool isPackaged_ = false;
};
}
}

LN_MODULE(lantern::scripting::ScriptingModule)
