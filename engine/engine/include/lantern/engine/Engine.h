#pragma once

#include <lantern/core/Console.h>
#include <lantern/core/Delegate.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/object/ObjectEvents.h>
#include <lantern/object/detail/SubsystemSet.h>

#include <memory>

namespace lantern
{
class BootTable;
class ClientInterface;
class EditorSubsystem;
class EngineSubsystem;
class GameViewportClient;
class Settings;
class WorldContext;
struct LaunchOptions;
namespace detail
{
class ContentWatcher;
}

/// Handed to those who may keep the engine from exiting.
class ExitRequest
{
public:
    /// `who` goes in the log, like "the editor, which has unsaved changes".
    void Veto(std::string who) { vetoes_.push_back(std::move(who)); }

private:
    friend class Engine;
    std::vector<std::string> vetoes_;
};

/// Owns the worlds and runs the frame. Config's Engine.Class may name a subclass. Game thread only.
/// Its services (Console, Config, FileSystem, TaskPool, MainThreadQueue and more) are in GetServices.
LN_CLASS()
class ENGINE_API Engine : public Object, public ObjectEvents
{
    LN_BODY(Engine)
public:
    Engine();
    ~Engine() override;

    [[nodiscard]] const LaunchOptions& GetOptions() const { return GetServices().Get<const LaunchOptions>(); }
    [[nodiscard]] Console& GetConsole() const { return GetServices().Get<Console>(); }
    [[nodiscard]] std::string_view GetProjectName() const;
    /// For logs, crash reports, saves and settings.
    [[nodiscard]] const std::string& GetSavedFolder() const { return savedFolder_; }

    /// The main game's. Null before the GameInstance step, and the world before the first map. The editor
    /// has a game only during play.
    [[nodiscard]] GameInstance* GetGameInstance() const;
    [[nodiscard]] World* GetWorld() const;
    /// Starts another game beside the main one, with a GameInstance, players and a world of its own, and no picture.
    /// It opens `url` in the next FrameStart, and ends with its RequestExitGame. A null class is the main game's.
    [[nodiscard]] Result<GameInstance*> AddGame(const std::string& url, SubclassOf<GameInstance> type = {},
                                                bool isDedicatedServer = false);
    /// The main one first.
    [[nodiscard]] std::vector<GameInstance*> GetGames() const;
    /// How many frames have begun.
    [[nodiscard]] std::uint64_t GetFrameNumber() const { return frameNumber_; }
    /// Timers that outlast maps, for a module or the GameInstance. They run in real time, with the core ticker.
    [[nodiscard]] TimerManager& GetTimers() { return timers_; }

    /// Null if it declined, or its module's phase is still to come.
    template <class T>
        requires std::derived_from<T, EngineSubsystem> || std::derived_from<T, EditorSubsystem>
    [[nodiscard]] T* GetSubsystem() const
    {
        return subsystems_.Find<T>();
    }
    template <std::derived_from<Settings> T>
    [[nodiscard]] T& GetSettings() const
    {
        return static_cast<T&>(GetSettings(ClassOf<T>()));
    }
    [[nodiscard]] Settings& GetSettings(const Class& type) const;

    /// Only asks. At the end of the frame onExitRequested may veto it.
    void RequestExit() { wantsExit_ = true; }
    void CancelExit() { wantsExit_ = false; }
    /// Exits after this frame, with that message and status, and no veto. The first error counts.
    void ExitWithError(Error error);

    /// For a module that brings a system of its own: it may insert steps that are still to come.
    [[nodiscard]] BootTable& GetBootTable() const { return GetServices().Get<BootTable>(); }
    /// Makes a service available to every object of this engine; null withdraws it.
    template <class T>
    void SetService(T* service)
    {
        services_->Set(service);
    }

    OneTimeEvent onPreEngineInit;
    OneTimeEvent onPostEngineInit;
    Delegate<> onPreEngineShutdown;
    Delegate<ExitRequest&> onExitRequested;
    /// At the end of every frame, also while minimised, with its length. It belongs to no world.
    Delegate<float> onCoreTicker;
    /// In FrameStart, with the path of a content file that was saved while the game ran.
    Delegate<std::string_view> onContentChanged;

    /// A client's picture, after its Init, and whenever its size changes.
    Delegate<GameViewportClient&> onViewportCreated;
    Delegate<GameViewportClient&> onViewportResized;

    /// As the GameInstance's hooks of these names, and after them.
    Delegate<GameInstance&, const Error&> onTravelFailed;
    Delegate<GameInstance&, const Disconnection&> onDisconnected;
    Delegate<LocalPlayer&> onLocalPlayerReady;

    /// The map is about to change. The old world, if any, is still there.
    Delegate<GameInstance&, const Url&> onPreLoadMap;
    /// The place to add world services: no component has registered yet.
    Delegate<World&> onInitWorld;
    Delegate<World&> onWorldInitializedActors;
    Delegate<World&> onPostLoadMap;
    /// Its actors have ended play, and its services are about to go.
    Delegate<World&> onWorldEnded;

private:
    friend class Application;

    void RunFrame(float dt);
    void RunStages(float dt, ClientInterface* client);
    void WatchContent();
    void ReloadChangedContent();
    void ApplyRequests();
    void SettleExit();
    /// `visit` may add games.
    void ForEachContext(FunctionRef<void(WorldContext&)> visit) const;
    void FreeDestroyed();
    void EndGames();
    /// For the classes that have none yet.
    Result<> LoadSettings();

    Services* services_ = nullptr;
    std::string savedFolder_;
    std::vector<std::unique_ptr<WorldContext>> contexts_;
    std::unique_ptr<detail::ContentWatcher> contentWatcher_;
    SubsystemSet subsystems_;
    std::vector<Handle<Settings>> settings_;
    TimerManager timers_;
    std::uint64_t frameNumber_ = 0;
    int exitSignalsSeen_ = 0;
    bool wantsExit_ = false;
    bool isExiting_ = false;
    std::optional<Error> error_;
};

/// The engine that an object belongs to.
[[nodiscard]] inline Engine& GetEngine(const Object& context)
{
    return context.GetServices().Get<Engine>();
}
}
