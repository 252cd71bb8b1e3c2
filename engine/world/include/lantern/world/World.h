#pragma once

#include <lantern/core/Random.h>
#include <lantern/object/ObjectHeap.h>
#include <lantern/object/Subsystem.h>
#include <lantern/world/Level.h>
#include <lantern/world/WorldSettings.h>

#include <entt/entity/fwd.hpp>

#include <functional>
#include <memory>

namespace lantern
{
class FixedSimulation;
class TickScheduler;
class TransformStore;
class WorldSubsystem;
struct ObjectEvents;

/// A running map: its levels, actors, clock and schedule. Worlds share nothing. Game thread only.
LN_CLASS()
class WORLD_API World final : public Object
{
    LN_BODY(World)
public:
    static constexpr float FixedStepSeconds = 1.0F / 60;
    /// Time beyond this many steps in one frame is dropped, so that a slow frame cannot make the next one slower.
    static constexpr int MaxStepsPerFrame = 8;

    World();
    ~World() override;

    /// Makes an actor and takes it as far through the lifecycle as the world has come. Null if it destroyed itself
    /// on the way, or if the world is ending. The transform goes on top of its root's default one.
    /// A parallel tick must wrap the call in Defer.
    template <std::derived_from<Actor> T>
    T* SpawnActor()
    {
        return static_cast<T*>(Spawn(ClassOf<T>(), nullptr, false));
    }
    template <std::derived_from<Actor> T>
    T* SpawnActor(const Transform& transform)
    {
        return static_cast<T*>(Spawn(ClassOf<T>(), &transform, false));
    }
    template <std::derived_from<Actor> T>
    T* SpawnActor(const Class& type, const Transform& transform = {})
    {
        CheckKind(type, ClassOf<T>());
        return static_cast<T*>(Spawn(type, &transform, false));
    }
    /// Stops after the constructor, so that properties can be set before Actor::FinishSpawning.
    template <std::derived_from<Actor> T>
    T* SpawnActorDeferred(const Class& type = ClassOf<T>(), const Transform& transform = {})
    {
        CheckKind(type, ClassOf<T>());
        return static_cast<T*>(Spawn(type, &transform, true));
    }

    /// Visits the actors or components of a class and its subclasses. `visit` may spawn and destroy.
    template <class T, std::invocable<T&> Visit>
    void ForEach(Visit visit) const
    {
        detail::CheckNotInParallelTick("visit other objects");
        heap_.ForEach(ClassOf<T>(), [&](Object& object) { visit(static_cast<T&>(object)); });
    }
    /// By its name in a map.
    [[nodiscard]] Actor* FindActor(Name name) const;
    [[nodiscard]] std::size_t CountActors() const;

    [[nodiscard]] Level& GetPersistentLevel() const { return *levels_.front(); }
    [[nodiscard]] std::span<Level* const> GetLevels() const { return levels_; }
    /// There once the map is loaded.
    [[nodiscard]] WorldSettings& GetSettings() const;

    /// In a parallel tick, runs `action` when the class's loop is over, in the order of the objects. Elsewhere, now.
    void Defer(std::function<void()> action);

    /// Plain data for crowds and projectiles. Include <entt/entity/registry.hpp> to use it.
    [[nodiscard]] entt::registry& GetEntities();
    /// Runs on the same schedule as ticks, from the next stage on, for as long as its owner lives.
    template <LifetimeOwner Owner>
    void AddSystem(const Owner& owner, SystemSettings settings, std::function<void(entt::registry&, float)> run)
    {
        AddOwnedSystem(owner.GetLifetime(), std::move(settings), std::move(run));
    }
    /// The loops of the classes that have played in this world and of its systems, in the order that they run, and
    /// where those of `moreClasses` would run among them.
    [[nodiscard]] std::vector<ScheduledTick> GetSchedule(std::span<const Class* const> moreClasses = {}) const;

    /// Null if it declined.
    template <std::derived_from<WorldSubsystem> T>
    [[nodiscard]] T* GetSubsystem() const
    {
        return subsystems_.Find<T>();
    }

    /// Seconds of play, which stop during a pause.
    [[nodiscard]] double GetTime() const { return time_; }
    /// How many fixed steps have begun.
    [[nodiscard]] std::uint64_t GetStepNumber() const { return stepNumber_; }
    [[nodiscard]] Random& GetRandom();
    [[nodiscard]] bool HasBegunPlay() const { return phase_ == detail::PlayPhase::Playing; }
    [[nodiscard]] bool IsEnding() const { return isEnding_; }

    /// Stops physics, and the ticks that are not WhilePaused, from the next frame on.
    void SetPaused(bool paused);
    [[nodiscard]] bool IsPaused() const { return wantsPause_; }

    /// Gives OnMoved to the components that moved. It happens by itself after each stage.
    void FlushMoves();

    /// This world's services, with the engine's behind them. Its actors get the same from GetServices.
    [[nodiscard]] Services& GetWorldServices() { return services_; }
    [[nodiscard]] const Services& GetWorldServices() const { return services_; }
    /// Makes a service that the world owns. They are destroyed after the actors, newest first.
    template <class T, class... Args>
    T& AddService(Args&&... arguments)
    {
        auto service = std::make_shared<T>(std::forward<Args>(arguments)...);
        services_.Set(service.get());
        ownedServices_.push_back(service);
        return *service;
    }
    /// It must outlive the actors, as a service does.
    void SetSimulation(FixedSimulation* simulation) { simulation_ = simulation; }

private:
    friend class Actor;
    friend class ActorComponent;
    friend class SceneComponent;
    friend class WorldSettings;
    friend class WorldDriver;
    friend class MapReader;

    static void CheckKind(const Class& type, const Class& base);
    Actor* Spawn(const Class& type, const Transform* transform, bool isDeferred);
    Actor& CreateActor(const Class& type, Level& level);
    Level& AddLevel();
    void AdvanceTo(detail::PlayPhase phase);
    void StartPlay(GameRules& rules);
    void End(EndPlayReason reason);
    void AddOwnedSystem(LifetimeId owner, SystemSettings settings, std::function<void(entt::registry&, float)> run);

    Services services_;
    ObjectHeap heap_;
    std::unique_ptr<TransformStore> transforms_;
    std::unique_ptr<TickScheduler> ticks_;
    std::shared_ptr<entt::registry> entities_;
    std::vector<std::shared_ptr<const void>> ownedServices_;
    std::vector<std::shared_ptr<const void>> heldAssets_;
    std::vector<Level*> levels_;
    Handle<WorldSettings> settings_;
    SubsystemSet subsystems_;
    ObjectEvents* events_;
    FixedSimulation* simulation_ = nullptr;
    Random random_;
    double time_ = 0;
    std::uint64_t stepNumber_ = 0;
    detail::PlayPhase phase_ = detail::PlayPhase::Created;
    bool wantsPause_ = false;
    bool isEnding_ = false;
};
}
