#include "src/ApplicationState.h"

#include "src/MissingClasses.h"
#include "src/Variables.h"
#include "src/WorldContext.h"
#include "src/server/ServerVariables.h"

#include <lantern/assets/detail/Pak.h>
#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/LogFormat.h>
#include <lantern/core/detail/Os.h>
#include <lantern/engine/Settings.h>
#include <lantern/engine/detail/ClientInterface.h>
#include <lantern/engine/detail/EditorInterface.h>
#include <lantern/engine/detail/ScriptingInterface.h>
#include <lantern/graphs/detail/Compiler.h>
#include <lantern/modules/detail/ScriptFiles.h>
#include <lantern/world/detail/Blueprints.h>

#include <algorithm>

LN_DECLARE_MODULE_RECORD(Engine);

namespace lantern
{
namespace
{
constexpr std::string_view Configuration = LN_QUOTE(LN_CONFIGURATION);
}

Result<> Application::State::Boot()
{
    project_ = LN_TRY(ReadProject(options.project));
    engineRoot_ = LN_TRY(FindEngineRoot());
    package_ = LN_TRY(PackageManifest::FindOwn());
    // A player may have no right to write where the game is installed.
    const std::optional<std::string> userFolder = package_ ? os::GetUserDataFolder() : std::nullopt;
    const std::string usual = userFolder ? JoinPath(*userFolder, package_->name) : JoinPath(project_.folder, "Saved");
    savedFolder_ = GetAbsolutePath(options.saved.empty() ? usual : options.saved);
    if (IsFile(savedFolder_))
        return BadInput("{}: the saved folder is a file", savedFolder_);
    reportFolder_ = savedFolder_;
    LN_TRY(StartTape());
    if (!options.trace.empty())
    {
        LN_TRY(detail::StartTrace(options.trace));
        isTracing_ = true;
    }
    services_.Set(&table_);
    for (BootStep& step : ListSteps())
        LN_TRY(table_.Append(std::move(step)));
    LN_TRY(table_.Run([this](const BootStep& step) { return CheckStep(step); }));
    hasBooted_ = true;
    if (tape_)
        tape_->EndFrame(*engine);
    return {};
}

void Application::State::Beat()
{
    if (watchdog_)
        watchdog_->Beat();
    if (monitor_)
        monitor_->Beat();
}

float Application::State::RunFrame(float dt)
{
    const double start = options.isServer ? os::NowSeconds() : 0;
    const std::optional<float> length = tape_ ? tape_->BeginFrame(*engine, dt) : dt;
    if (!length)
    {
        engine->isExiting_ = true;
        return 0;
    }
    engine->RunFrame(*length);
    if (tape_)
        tape_->EndFrame(*engine);
    if (options.isServer)
        monitor_->NoteFrame(*length, os::NowSeconds() - start);
    return *length;
}

Result<> Application::State::CheckStep(const BootStep& step)
{
    Beat();
    // Read from the switch itself, since the first steps come before the console.
    for (const auto& [name, value] : options.variables)
        if (LN_CHECKS && EqualsIgnoringCase(name, variables::FailBootStep.name) && value == step.name)
            return Failure("the boot step {} was made to fail by {}", step.name, name);
    if (engine && engine->error_)
        return std::unexpected(*engine->error_);
    return {};
}

Result<> Application::State::Shutdown()
{
    if (tape_ && hasBooted_)
        tape_->BeginShutdown(*engine);
    if (monitor_)
        monitor_->NoteStopping();
    if (engine)
    {
        const TraceScope trace("shutdown", "OnPreEngineShutdown");
        engine->onPreEngineShutdown.Broadcast();
    }
    if (auto* client = services_.Find<ClientInterface>())
    {
        const TraceScope trace("shutdown", "FlushRendering");
        client->FlushRendering();
    }
    for (std::string undone = table_.UndoLast(); !undone.empty(); undone = table_.UndoLast())
    {
        Beat();
        // The console was the last to hold code from a library, and faults and hangs are still being reported.
        if (undone == "Config")
            modules_.reset();
    }
    if (Result<> closed = tape_ ? tape_->Close() : Result<>(); outcome_)
        outcome_ = std::move(closed);
    if (std::exchange(isTracing_, false))
        if (Result<> written = detail::StopTrace(); outcome_)
            outcome_ = std::move(written);
    return outcome_;
}

Result<> Application::State::StartLogging()
{
    os::SetUpThread("Game");
    const Result<> opened =
        detail::OpenLogFile(JoinPath(reportFolder_, options.isServer ? "Logs/Server.log" : "Logs/Game.log"));
    hasLogFile_ = opened.has_value();
    if (!opened)
        LogWarning("{}; --saved names another folder", opened.error().message);
    LogDebug("Starting {} ({})", project_.file, LN_ABI_SIGNATURE);
    return {};
}

Result<> Application::State::ReadConfig()
{
    Provide(config_);
    LN_TRY(config_->AddFolder(JoinPath(engineRoot_, "config")));
    LN_TRY(config_->AddFolder(JoinPath(project_.folder, "Config")));
    LN_TRY(config_->AddFolder(JoinPath(savedFolder_, "Config")));
    for (const auto& [name, value] : options.variables)
        config_->Set(name, value, SetSwitch);
    Provide(console_, *config_);
    LN_TRY(console_->Declare(variables::LogJson));
    detail::SetLogJson(console_->Get(variables::LogJson));
    return {};
}

Result<> Application::State::CheckSettingsWereUsed() const
{
    for (const Config::Entry& entry : config_->GetUnknownEntries())
    {
        const std::string name = ToLower(entry.name);
        const bool isForClient = name.starts_with("render.") || name.starts_with("window.") ||
                                 name.starts_with("audio.") || name.starts_with("ui.");
        if (isForClient && !options.HasClient())
            continue;
        const std::string problem = Format("unknown setting '{}'{}", entry.name, config_->SuggestName(entry.name));
        if (entry.origin == SetSwitch)
            return BadInput("{}: {}", entry.origin, problem);
        LogWarning("{}: {}", entry.origin, problem);
    }
    return {};
}

Result<> Application::State::StartObjectSystem()
{
    Provide(classes_);
    blueprints_ = &detail::AddBlueprintSource(*classes_, services_, graphs::MakeCompiler());
    Provide(collector_);
    modules_.emplace(options.linkedModules,
                     std::vector{Format("{}/Binaries/{}", project_.folder, Configuration), os::GetEngineBinaryFolder()},
                     Format("lantern build \"{}\" --config {}", project_.file, Configuration),
                     [this](const detail::ModuleRecord& record) { return RegisterClasses(record); });
    LN_TRY(classes_->AddModule(*LanternModule_Engine()));

    const Class* type = LN_TRY(FindEngineClass());
    engine = &static_cast<Engine&>(heap_.emplace(services_).Create(*type));
    engine->services_ = &services_;
    engine->savedFolder_ = savedFolder_;
    services_.Set(engine);
    services_.Set<ObjectEvents>(engine);
    services_.Set(&engine->GetTimers());
    LN_TRY(engine->LoadSettings());
    LN_TRY(options.HasClient() ? modules_->Start("Client", *engine) : Result<>());
    // Only to hear the log from here on: it opens in its own step.
    return HasEditorUi() ? modules_->Start("Editor", *engine) : Result<>();
}

Result<> Application::State::RegisterClasses(const detail::ModuleRecord& module)
{
    LN_TRY(classes_->AddModule(module));
    return engine ? engine->LoadSettings() : Result<>();
}

Result<const Class*> Application::State::FindEngineClass()
{
    const Config::Entry* entry = config_->Find("Engine.Class");
    if (HasEditorUi())
    {
        // Client goes first and so binds to SDL 3, not to the SDL 2 that ImGui's library brings along.
        LN_TRY(modules_->Load("Client"));
        LN_TRY(modules_->Load("Editor"));
        return classes_->Find("EditorEngine");
    }
    if (!entry)
        return &ClassOf<Engine>();
    for (const detail::ModuleRecord* linked : options.linkedModules)
        if (!classes_->Find(entry->value))
            LN_TRY(classes_->AddModule(*linked));
    for (const ModuleDescriptor& module : project_.modules)
        if (!classes_->Find(entry->value) && module.type == ModuleType::Runtime)
            LN_TRY(modules_->Load(module.name));
    const Result<const Class*> type = classes_->Resolve(entry->value, ClassOf<Engine>());
    return type ? type : InContext(entry->origin, type.error());
}

void Application::State::StopObjectSystem()
{
    modules_->StopDownTo(0);
    if (engine && engine->error_)
        outcome_ = std::unexpected(*engine->error_);
    services_.Set<ObjectEvents>(nullptr);
    services_.Set<TimerManager>(nullptr);
    heap_.reset();
    engine = nullptr;
    services_.Set(engine);
    Withdraw(collector_);
    Withdraw(classes_);
}

Result<> Application::State::DiscoverPlugins()
{
    const bool hasClient = options.HasClient() && detail::GetReplayScreen(*engine) != detail::ReplayScreen::Added;
    plan_ = LN_TRY(DiscoverAndPlanModules(project_, {hasClient, HasEditorUi(), os::PlatformName}));
    services_.Set<const LoadPlan>(&plan_);
    classes_->SetMissingClassExplainer([this](std::string_view name) {
        const std::string cause = ExplainMissingClass(name, project_, plan_);
        const auto* scripts = services_.Find<ScriptingInterface>();
        return cause.empty() && scripts ? scripts->ExplainMissingClass(name) : cause;
    });
    for (const LoadPlan::Skipped& skipped : plan_.skipped)
        LogDebug("Skipped in {}: {}", skipped.plugin.empty() ? project_.name : skipped.plugin, skipped.reason);
    for (const detail::ModuleRecord* linked : options.linkedModules)
    {
        const std::string name = linked->name;
        if (std::ranges::none_of(plan_.modules, [&](const auto& each) { return each.descriptor.name == name; }) &&
            std::ranges::none_of(plan_.skipped,
                                 [&](const auto& each) { return std::ranges::contains(each.modules, name); }))
            plan_.modules.push_back({"", {.name = name, .phase = LoadingPhase::Project, .origin = project_.file}});
    }
    return {};
}

Result<> Application::State::MountFileSystem()
{
    Provide(files_);
    for (const PluginDescriptor& plugin : plan_.plugins)
    {
        const std::string content = JoinPath(GetParentPath(plugin.file), "Content");
        if (!plugin.containsContent && !ListFolder(content).empty())
            LogWarning(R"({}: its Content folder is not mounted; set "ContainsContent": true)", plugin.file);
        if (!plugin.containsContent)
            continue;
        if (plugin.name == "Engine" || plugin.name == "Game" || plugin.name == "Intermediates")
            return BadInput("{}: /{} is taken, so a plugin with content needs another name", plugin.file, plugin.name);
    }
    for (const auto& [root, folder] : ListContentFolders(project_, plan_, engineRoot_))
        if (root != "/Game")
            files_->MountFolder(root, folder);
    return {};
}

Result<> Application::State::MountPaks()
{
    // A large game's other files are checked as they are read.
    constexpr std::uint64_t BytesCheckedAtOnce = std::uint64_t{64} << 20U;
    if (!package_)
        return {};
    const auto paks = LN_TRY(detail::PakStack::Open(package_->folder, package_->name));
    for (const std::shared_ptr<const detail::Pak>& pak : paks->paks)
        LN_TRY(pak->Verify(BytesCheckedAtOnce));
    for (const auto& [root, folder] : ListContentFolders(project_, plan_, engineRoot_))
        files_->MountBeneath(root, detail::PakStack::MakeSource(paks, root));
    return {};
}

Result<> Application::State::StartScripting()
{
    modulesBeforeScripting_ = modules_->CountStarted();
    return HasScripts(project_) ? modules_->Start("Scripting", *engine) : Result<>();
}

void Application::State::DestroyRemainingObjects()
{
    heap_->ForEach(ClassOf<Object>(), [this](Object& object) {
        if (&object != engine && !object.IsA<Settings>())
            heap_->Destroy(object);
    });
    heap_->FreeDestroyed();
}

Result<> Application::State::LoadProject()
{
    modulesBeforeProject_ = modules_->CountStarted();
    files_->MountFolder("/Game", JoinPath(project_.folder, "Content"));
    return modules_->StartPhase(plan_, LoadingPhase::Project, *engine);
}

Result<> Application::State::StartEditor()
{
    hasEditor_ = true;
    if (!HasEditorUi())
        return {};
    services_.Set(&project_);
    services_.Set(blueprints_);
    return services_.Get<EditorInterface>().Open();
}

void Application::State::StopEditor()
{
    if (auto* editor = services_.Find<EditorInterface>())
        editor->Close();
    hasEditor_ = false;
}

void Application::State::StopGames()
{
    engine->ForEachContext([](WorldContext& each) { each.Stop(); });
    if (auto* editor = services_.Find<EditorInterface>())
    {
        engine->EndGames();
        editor->Stop();
    }
}

Result<> Application::State::CreateGameInstance()
{
    blueprints_->Scan();
    const Result<const Class*> type = WorldContext::FindGameClass(*engine);
    // The editor makes its games when it plays, and is where a wrong class gets mended.
    if (HasEditorUi())
        return {};
    if (!type)
        return std::unexpected(type.error());
    const WorldContext::Match match{1, console_->Get(variables::ServerMatches)};
    // It is listed first, so that Init can reach it through the engine.
    return engine->contexts_
        .emplace_back(std::make_unique<WorldContext>(*engine, **type, true, options.isServer,
                                                     options.isServer ? match : WorldContext::Match{}))
        ->Init();
}

Result<> Application::State::StartGame()
{
    // Only what the files hold is asked for, and a broken default map is for that answer to name.
    if (options.commandLine.Find("explain") == "references" || options.commandLine.Find("explain") == "scripts")
        return {};
    auto* editor = services_.Find<EditorInterface>();
    LN_TRY(editor ? editor->Start(options.url) : engine->contexts_.front()->Start(options.url));
    LN_TRY(editor ? Result<>() : StartMatches());
    const Result<std::string> output = console_->Execute(options.commands);
    if (!output)
        return InContext("--exec", output.error());
    if (!output->empty())
        LogInfo("{}", *output);
    return {};
}
}
