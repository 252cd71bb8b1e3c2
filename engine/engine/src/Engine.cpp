#include "src/Variables.h"
#include "src/WorldContext.h"

#include <lantern/assets/detail/ContentWatcher.h>
#include <lantern/core/FrameArena.h>
#include <lantern/core/Log.h>
#include <lantern/core/MainThreadQueue.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/Settings.h>
#include <lantern/engine/detail/ClientInterface.h>
#include <lantern/engine/detail/EditorInterface.h>
#include <lantern/engine/detail/ScriptingInterface.h>
#include <lantern/gameplay/detail/CameraStage.h>
#include <lantern/gameplay/detail/InputStage.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/GarbageCollector.h>

#include <algorithm>

namespace lantern
{
Engine::Engine() : exitSignalsSeen_(os::CountExitSignals()) {}

Engine::~Engine() = default;

std::string_view Engine::GetProjectName() const
{
    return GetServices().Get<const ProjectDescriptor>().name;
}

GameInstance* Engine::GetGameInstance() const
{
    return contexts_.empty() ? nullptr : &contexts_.front()->GetGameInstance();
}

World* Engine::GetWorld() const
{
    return contexts_.empty() ? nullptr : GetGameInstance()->GetWorld();
}

Result<GameInstance*> Engine::AddGame(const std::string& url, SubclassOf<GameInstance> type, bool isDedicatedServer)
{
    detail::CheckNotInParallelTick("add a game");
    if (!GetServices().Find<GameInstance>() && !GetServices().Find<EditorInterface>())
        return Failure("a game can be added only while the main one runs, from the boot step GameInstance on");
    if (!type)
        type = contexts_.empty() ? *LN_TRY(WorldContext::FindGameClass(*this)) : GetGameInstance()->GetClass();
    WorldContext& context =
        *contexts_.emplace_back(std::make_unique<WorldContext>(*this, *type, false, isDedicatedServer));
    GameInstance& game = context.GetGameInstance();
    if (const Result<> ready = context.Init(); !ready)
    {
        game.RequestExitGame();
        return std::unexpected(ready.error());
    }
    game.OpenLevel(url);
    game.OnStart();
    return &game;
}

std::vector<GameInstance*> Engine::GetGames() const
{
    std::vector<GameInstance*> games;
    ForEachContext([&](const WorldContext& context) { games.push_back(&context.GetGameInstance()); });
    return games;
}

void Engine::ForEachContext(FunctionRef<void(WorldContext&)> visit) const
{
    // NOLINTNEXTLINE(modernize-loop-convert): the list may grow
    for (std::size_t index = 0; index < contexts_.size(); ++index)
    {
        const detail::LogMatchScope scope = contexts_[index]->NameInLog();
        visit(*contexts_[index]);
    }
}

void Engine::FreeDestroyed()
{
    ForEachContext([](WorldContext& context) { context.FreeDestroyed(); });
    GetHeap().FreeDestroyed();
}

// The main game goes last, and stays listed while it shuts down.
void Engine::EndGames()
{
    contentWatcher_.reset();
    while (contexts_.size() > 1)
    {
        const std::unique_ptr<WorldContext> ending = std::move(contexts_.back());
        contexts_.pop_back();
    }
    contexts_.clear();
}

Settings& Engine::GetSettings(const Class& type) const
{
    for (const Handle<Settings>& settings : settings_)
        if (&settings->GetClass() == &type)
            return *settings;
    LN_FATAL("{} is abstract, or was asked for before its module {} had loaded", type.GetName(), type.GetModuleName());
}

Result<> Engine::LoadSettings()
{
    for (const Class* type : GetServices().Get<ClassRegistry>().GetClasses())
    {
        const auto isLoaded = [&](const Handle<Settings>& settings) { return &settings->GetClass() == type; };
        if (type->IsChildOf(ClassOf<Settings>()) && !type->IsAbstract() && std::ranges::none_of(settings_, isLoaded))
            LN_TRY(settings_.emplace_back(static_cast<Settings&>(GetHeap().Create(*type)))->Load());
    }
    return {};
}

void Engine::ExitWithError(Error error)
{
    if (!error_)
        error_ = std::move(error);
    isExiting_ = true;
}

void Engine::RunFrame(float dt)
{
    const TraceScope trace("frame", "Frame");
    if (++frameNumber_ == 1)
        WatchContent();
    timers_.Advance(dt, dt);
    auto* client = GetServices().Find<ClientInterface>();
    if (client)
        client->PumpEvents();
    auto& watchdog = GetServices().Get<detail::Watchdog>();
    watchdog.SetTimeout(GetConsole().Get(variables::HangSeconds));
    watchdog.Beat();
    detail::ResetFrameArena();

    if (!client || !client->IsMinimized() || std::ranges::any_of(contexts_, &WorldContext::IsNetworked))
        RunStages(dt, client);
    {
        const TraceScope ticker("frame", "CoreTicker");
        timers_.RunDue(false);
        onCoreTicker.Broadcast(dt);
    }
    for (const auto& context : contexts_)
        for (LocalPlayer* player : context->GetGameInstance().GetLocalPlayers())
            player->GetInput().EndFrame();
    GetServices().Get<GarbageCollector>().RunSlice(dt, GetConsole().Get(variables::CollectBudgetMs) / 1000.0,
                                                   GetConsole().Get(variables::CollectIntervalSeconds),
                                                   GetServices().Find<detail::Tape>());
    FreeDestroyed();
    SettleExit();
}

void Engine::RunStages(float dt, ClientInterface* client)
{
    const auto inEachWorld = [&](const auto& work) {
        ForEachContext([&](const WorldContext& context) {
            if (WorldDriver* driver = context.GetDriver())
                std::invoke(work, *driver);
        });
    };
    const auto traced = [&](std::string_view name, const auto& work) {
        const TraceScope trace("frame", name);
        inEachWorld(work);
    };
    const auto ticks = [](TickStage stage) { return [stage](WorldDriver& world) { world.RunStage(stage); }; };
    const bool isInFrame = GetConsole().Get(variables::PhysicsInFrame);
    auto* scripts = GetServices().Find<ScriptingInterface>();

    {
        const TraceScope trace("frame", "FrameStart");
        // The switch may have changed while a step was running.
        isInFrame ? inEachWorld(&WorldDriver::JoinPhysics) : traced("JoinPhysics", &WorldDriver::JoinPhysics);
        ForEachContext([dt](WorldContext& context) { context.ReceiveFromNetwork(dt); });
        GetServices().Get<MainThreadQueue>().RunPending(GetServices().Find<detail::Tape>());
        ReloadChangedContent();
        if (scripts)
            scripts->BeginFrame();
        if (auto* editor = GetServices().Find<EditorInterface>())
            editor->Update(dt);
        ApplyRequests();
        inEachWorld([dt](WorldDriver& world) { world.BeginFrame(dt); });
        ForEachContext([](WorldContext& context) { context.AnnounceReadyPlayers(); });
        ForEachContext([](const WorldContext& context) { detail::InputStage::Run(context.GetGameInstance()); });
        inEachWorld(ticks(TickStage::FrameStart));
    }
    traced("Paused", ticks(TickStage::Paused));
    traced("PrePhysics", [isInFrame](WorldDriver& world) {
        world.RunStage(TickStage::PrePhysics);
        world.RunFixedSteps(isInFrame);
    });
    if (isInFrame)
        traced("KickPhysics", &WorldDriver::KickPhysics);
    traced("DuringPhysics", ticks(TickStage::DuringPhysics));
    if (isInFrame)
        traced("JoinPhysics", &WorldDriver::JoinPhysics);
    traced("PostPhysics", ticks(TickStage::PostPhysics));

    const TraceScope trace("frame", "FrameEnd");
    inEachWorld(ticks(TickStage::FrameEnd));
    ForEachContext([](WorldContext& context) { context.PlaceCopies(); });
    traced("Cameras", [dt](WorldDriver& world) { detail::CameraStage::Run(world.GetWorld(), dt); });
    if (client && !client->IsMinimized())
    {
        {
            const TraceScope ui("frame", "UI");
            client->UpdateUi(dt);
        }
        const TraceScope extract("frame", "Extract");
        client->Extract();
    }
    if (scripts)
        scripts->EndFrame();
    ForEachContext([dt](WorldContext& context) { context.SendToNetwork(dt); });
    if (!isInFrame)
        traced("KickPhysics", &WorldDriver::KickPhysics);
}

void Engine::ApplyRequests()
{
    const bool waits = GetConsole().Get(variables::WaitForLoading);
    // A game that a map's hooks add waits for the next frame.
    for (std::size_t index = 0, left = contexts_.size(); left > 0; --left)
    {
        contexts_[index]->ApplyRequests(waits);
        if (!contexts_[index++]->IsOver())
            continue;
        const std::unique_ptr<WorldContext> over = std::move(contexts_[--index]);
        contexts_.erase(contexts_.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

void Engine::SettleExit()
{
    const int signals = os::CountExitSignals();
    const bool isSignalled = std::exchange(exitSignalsSeen_, signals) != signals;
    if (detail::Observe(GetServices().Find<detail::Tape>(), detail::Tape::Lane::Signal, isSignalled) || isSignalled)
        wantsExit_ = true;
    if (!wantsExit_ || isExiting_)
        return;
    ExitRequest request;
    onExitRequested.Broadcast(request);
    if (!request.vetoes_.empty())
        LogInfo("The exit was vetoed by {}", Join(request.vetoes_, " and "));
    isExiting_ |= std::exchange(wantsExit_, false) && request.vetoes_.empty();
}
}
