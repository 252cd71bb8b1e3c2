#include "src/ApplicationState.h"
#include "src/Commands.h"
#include "src/Variables.h"
#include "src/WorldContext.h"
#include "src/net/NetCommands.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>
#include <lantern/engine/detail/ScriptingInterface.h>
#include <lantern/transport/Network.h>

namespace lantern
{
namespace
{
/// For a step that cannot fail.
template <class Work>
std::function<Result<>()> Always(Work work)
{
    return [work] {
        work();
        return Result<>();
    };
}
}

BootStep Application::State::MakeModuleStep(LoadingPhase phase, std::vector<std::string> needs, std::string reason)
{
    const auto startedBefore = std::make_shared<std::size_t>();
    return {Format("Modules.{}", GetPhaseName(phase)), std::move(needs), std::move(reason),
            [=, this] {
                *startedBefore = modules_->CountStarted();
                return modules_->StartPhase(plan_, phase, *engine);
            },
            [=, this] { modules_->StopDownTo(*startedBefore); }};
}

// The Client module inserts Window and Renderer.
std::vector<BootStep> Application::State::ListSteps()
{
    std::vector<BootStep> steps;
    const auto add = [&](std::string name, std::vector<std::string> needs, std::string reason,
                         std::function<Result<>()> run, std::function<void()> undo = {}) {
        steps.emplace_back(std::move(name), std::move(needs), std::move(reason), std::move(run), std::move(undo));
    };
    const auto addModules = [&](LoadingPhase phase, std::vector<std::string> needs, std::string reason) {
        BootStep step = MakeModuleStep(phase, std::move(needs), std::move(reason));
        steps.push_back(phase < LoadingPhase::PreEngineInit ? std::move(step) : WithSubsystems(std::move(step)));
    };
    const auto bringsSubsystems = [&] { steps.back() = WithSubsystems(std::move(steps.back())); };

    // clang-format off
    add("CrashHandler", {}, "First, so that any later fault is reported",
        Always([this] { detail::InstallCrashHandler(reportFolder_ + "/Crashes"); os::CatchExitSignals(true); }),
        [] { os::CatchExitSignals(false); detail::UninstallCrashHandler(); });
    add("Watchdog", {"CrashHandler"}, "So that any later hang is reported, to the end of shutdown",
        Always([this] { Provide(watchdog_); }),
        [this] { Withdraw(watchdog_); });
    add("Logging", {}, "Names the main thread and opens the log",
        [this] { return StartLogging(); },
        [this] { if (hasLogFile_) detail::CloseLogFile(); });
    add("CommandLine", {}, "Publishes the arguments",
        Always([this] { services_.Set<const LaunchOptions>(&options); services_.Set<const CommandLine>(&options.commandLine); }));
    add("Config", {"Logging", "CommandLine"}, "Layers the engine's, the project's and the user's settings under --set",
        [this] { return ReadConfig(); },
        [this] { Withdraw(console_); Withdraw(config_); });
    add("ObjectSystem", {"Config"}, "The class registry exists before any class registers; config names the Engine class",
        [this] { return StartObjectSystem(); },
        [this] { StopObjectSystem(); });
    add("Paths", {"ObjectSystem"}, "Publishes the project and where it is",
        Always([this] { services_.Set<const ProjectDescriptor>(&project_); }));
    add("Timing", {}, "Fine timer resolution, for the frame limiter",
        Always([] { os::SetFineTimerResolution(true); }),
        [] { os::SetFineTimerResolution(false); });
    add("DiscoverPlugins", {"Paths"}, "Settles which modules load in which phase, before any of them runs",
        [this] { return DiscoverPlugins(); });
    addModules(LoadingPhase::Earliest, {"DiscoverPlugins"}, "For libraries that the engine itself needs");
    add("MountFileSystem", {"DiscoverPlugins"}, "Mounts /Engine, /Intermediates and the plugins' content",
        [this] { return MountFileSystem(); },
        [this] { Withdraw(files_); });
    add("OnPreEngineInit", {"MountFileSystem"}, "A package mounts its paks; the last chance to mount content before anything reads it",
        [this] { return MountPaks().transform([this] { engine->onPreEngineInit.Fire(); }); });
    add("ConsoleVariables", {"Config", "ObjectSystem"}, "Set now, since the services below start from them",
        [this] { return AddEngineCommands(*engine).transform([this] { watchdog_->SetTimeout(console_->Get(variables::HangSeconds)); }); });
    add("Tasks", {"ConsoleVariables"}, "The one pool of workers, and the queue that brings their results back",
        Always([this] { Provide(mainThread_); Provide(tasks_, options.workers.value_or(TaskPool::GetDefaultWorkerCount())); }),
        [this] { Withdraw(tasks_); Withdraw(mainThread_); });
    add("Network", {"ConsoleVariables"}, "UDP, or a test's link in memory; no socket is open until a game hosts or joins",
        [this] { ProvideNetwork(); return AddNetCommands(*engine); });
    add("Server", {"ConsoleVariables"}, "A dedicated server's health and metrics; early, so that a probe is answered while it loads",
        [this] { return StartServerParts(); },
        [this] { StopServerParts(); });
    add("Physics", {"Logging"}, "Starts Jolt, so that modules can make shapes",
        [this] { return physics::Runtime::Start().transform([this](auto started) { physics_ = std::move(started); }); },
        [this] { physics_.reset(); });
    addModules(LoadingPhase::Core, {"Tasks", "Network", "Server", "Physics"}, "These see the services, but no renderer");
    add("PhysicsThread", {"Tasks", "Physics"}, "Every world's steps run on it, helped by the workers",
        Always([this] { Provide(physicsThread_, *tasks_); }),
        [this] { Withdraw(physicsThread_); });
    add("Scripting", {"CrashHandler", "ConsoleVariables"}, "Finds .NET if the project has scripts; after the crash handler, which .NET chains to",
        [this] { return StartScripting(); },
        [this] { modules_->StopDownTo(modulesBeforeScripting_); });
    add("Objects", {"ObjectSystem"}, "Objects exist from here, and those that remain go before the renderer does",
        Always([] {}),
        [this] { DestroyRemainingObjects(); });
    bringsSubsystems();
    addModules(LoadingPhase::PreEngineInit, {"Objects"}, "A plugin module's default phase");
    add("BuiltInAssets", {"MountFileSystem"}, "Primitive meshes exist before a map refers to them",
        Always([this] { Provide(assets_, *files_); assets_->AddBuiltInAssets(); }),
        [this] { Withdraw(assets_); });
    add("WorldManager", {"Objects", "BuiltInAssets", "PhysicsThread"}, "Worlds may exist from here, and none outlasts it",
        Always([this] { engine->contexts_.reserve(1); }),
        [this] { engine->EndGames(); });
    addModules(LoadingPhase::EngineInit, {"WorldManager"}, "These see the whole engine, but no project");
    add("Project", {"MountFileSystem", "Modules.EngineInit"}, "Mounts /Game, and loads the project's modules that name no phase",
        [this] { return LoadProject(); },
        [this] { modules_->StopDownTo(modulesBeforeProject_); files_->Unmount("/Game"); });
    bringsSubsystems();
    addModules(LoadingPhase::PostProjectLoad, {"Project"}, "These see the project's classes and content");
    add("ScriptClasses", {"Scripting", "Modules.PostProjectLoad"}, "Scripts extend the C++ classes, and maps and Blueprints name theirs",
        [this] { auto* scripts = services_.Find<ScriptingInterface>(); return scripts ? scripts->LoadClasses().and_then([this] { return engine->LoadSettings(); }) : Result<>(); },
        [] {});
    bringsSubsystems();
    if (options.isEditor)
    {
        add("Editor", {"Modules.PostProjectLoad"}, "Starts the editor and its subsystems; late, so that they see every class and setting",
            [this] { return StartEditor(); },
            [this] { StopEditor(); });
        bringsSubsystems();
        addModules(LoadingPhase::EditorInit, {"Editor"}, "These extend the editor");
    }
    add("Input", {"Project"}, "Reads the input contexts, which each local player starts from",
        [this] { return LoadInput(); },
        [this] { Withdraw(input_); });
    add("GameInstance", {"WorldManager", "Project", "Input"}, "Its class may be the project's; it gets a viewport and a local player",
        [this] { return CreateGameInstance(); },
        [this] { engine->EndGames(); });
    addModules(LoadingPhase::PostEngineInit, {"GameInstance"}, "These see the GameInstance, but no world");
    add("OnPostEngineInit", {"Modules.PostEngineInit"}, "Every module has started, so every setting has been asked for",
        [this] { engine->onPostEngineInit.Fire(); return CheckSettingsWereUsed(); });
    add("StartGame", {"GameInstance"}, "Browses to the command line's URL, or else the project's default map",
        [this] { return StartGame(); },
        [this] { StopGames(); });
    // clang-format on
    return steps;
}
}
