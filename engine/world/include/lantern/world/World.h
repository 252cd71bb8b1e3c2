#pragma once

#include <lantern/core/Random.h>
#include <lantern/object/ObjectHeap.h>
#include <lantern/object/detail/SubsystemSet.h>
#include <lantern/world/Level.h>
#include <lantern/world/Timers.h>
#include <lantern/world/WorldSettings.h>
#include <lantern/world/detail/ScheduledTick.h>

#include <entt/entity/fwd.hpp>

#include <functional>
#include <memory>

namespace lantern
{
class ChangeLog;
class FixedSimulation;
class Streaming;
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
    /// The range of SetTimeDilation.
    static constexpr float MinTimeDilation = 1e-4F;
    static constexpr float MaxTimeDilation = 20;

    World();
    ~World() override;

    /// Makes an actor and takes it as far through the lifecycle as the world has come. Null if it destroyed itself
    /// on the way, or if the world is ending. The transform goes on top of its root's default one, and the owner is
    /// set before any hook. A parallel tick must wrap the call in Defer.
    template <std::derived_from<Actor> T>
    T* SpawnActor()
    {
        return static_cast<T*>(Spawn(ClassOf<T>(), nullptr, nullptr, false));
    }
    template <std::derived_from<Actor> T>
    T* SpawnActor(const Transform& transform, const Actor* owner = nullptr)
    {
        return static_cast<T*>(Spawn(ClassOf<T>(), &transform, owner, false));
    }
    template <std::derived_from<Actor> T>
    T* SpawnActor(const Class& type, const Transform& transform = {}, const Actor* owner = nullptr)
    {
        CheckKind(type, ClassOf<T>());
        return static_cast<T*>(Spawn(type, &transform, owner, false));
    }
    /// Stops after the constructor, so that properties can be set before Actor::FinishSpawning.
    template <std::derived_from<Actor> T>
    T* SpawnActorDeferred(const Class& type = ClassOf<T>(), const Transform& transform = {},
                          const Actor* owner = nullptr)
    {
        CheckKind(type, ClassOf<T>());
        return static_cast<T*>(Spawn(type, &transform, owner, true));
    }

    /// Visits the actors or components of a class and its subclasses. `visit` may spawn and destroy: the destroyed
    /// are left out, and the new may or may not be visited.
    template <class T, std::invocable<T&> Visit>
    void ForEach(Visit visit) const
    {
        ForEach<T>(ClassOf<T>(), std::move(visit));
    }
    /// The same for a kind of T that is chosen at run time.
    template <class T, std::invocable<T&> Visit>
    void ForEach(const Class& type, Visit visit) const
    {
        detail::CheckNotInParallelTick("visit other objects");
        CheckKind(type, ClassOf<T>());
        heap_.ForEach(type, [&](Object& object) {
            if (arrivingLevels_ > 0 && IsArriving(object))
                return;
            if constexpr (requires(T& each) { each.IsDestroyed(); })
                if (static_cast<T&>(object).IsDestroyed())
                    return;
            visit(static_cast<T&>(object));
        });
    }
    /// The same as a list, for a range-for. An actor that is destroyed later stays in it; ask IsDestroyed.
    template <std::derived_from<Actor> T>
    [[nodiscard]] std::vector<T*> FindActors(const Class& type = ClassOf<T>()) const
    {
        std::vector<T*> found;
        ForEach<T>(type, [&](T& actor) { found.push_back(&actor); });
        return found;
    }
    /// The first that ForEach would visit, if any. It looks at every actor of that class.
    template <std::derived_from<Actor> T>
    [[nodiscard]] T* FindActor() const
    {
        T* first = nullptr;
        ForEach<T>([&](T& actor) { first = first ? first : &actor; });
        return first;
    }
    /// Those of a class that have a tag. It looks at every actor of that class.
    template <std::derived_from<Actor> T = Actor>
    [[nodiscard]] std::vector<T*> FindActorsWithTag(Name tag) const
    {
        std::vector<T*> found;
        ForEach<T>([&](T& actor) {
            if (actor.HasTag(tag))
                found.push_back(&actor);
        });
        return found;
    }
    /// By its name in a map.
    [[nodiscard]] Actor* FindActor(Name name) const;
    [[nodiscard]] std::size_t CountActors() const;

    [[nodiscard]] Level& GetPersistentLevel() const { return *levels_.front(); }
    /// The persistent one, its sublevels, and those that have streamed in.
    [[nodiscard]] std::vector<Level*> GetLevels() const;
    /// By a path like "/Game/Maps/Cave". Null unless it is loaded.
    [[nodiscard]] Level* FindLevel(std::string_view path) const;
    /// Loads levels and models in the background. Include <lantern/world/Streaming.h> to use it.
    [[nodiscard]] Streaming& GetStreaming() { return *streaming_; }
    /// There once the map is loaded.
    [[nodiscard]] WorldSettings& GetSettings() const;

    /// In a parallel tick, runs `action` when the class's loop is over, in the order of the objects. Elsewhere, now.
    void Defer(std::function<void()> action);

    /// Plain data for crowds and projectiles. Include <entt/entity/registry.hpp> to use it.
    [[nodiscard]] entt::registry& GetEntities();
    /// Runs alone, on the same schedule as ticks, from the next stage on, for as long as its owner lives.
    template <LifetimeOwner Owner>
    void AddSystem(const Owner& owner, SystemSettings settings, std::function<void(entt::registry&, float)> run)
    {
        AddOwnedSystem(owner.GetLifetime(), std::move(settings), {}, std::move(run));
    }
    /// The same for a `void(Entities<Written, const Read>, float dt)`, which may use only those types. Neighbours in
    /// the schedule that do not conflict run side by side. Include <lantern/world/Entities.h> to use it.
    template <LifetimeOwner Owner, class Run>
    void AddParallelSystem(const Owner& owner, SystemSettings settings, Run run)
    {
        [&]<class Declared>(std::function<void(Declared, float)> typed) {
            AddOwnedSystem(owner.GetLifetime(), std::move(settings), Declared::Declare(GetEntities()),
                           [this, typed = std::move(typed)](entt::registry& registry, float dt) {
                               typed(Declared(*this, registry), dt);
                           });
        }(std::function(std::move(run)));
    }

    /// Gives a tick to what is no actor or component, such as a subsystem: a `void(float dt)` or such a method of
    /// `owner`. They run after the timers, in the order added, for as long as their owners live.
    template <LifetimeOwner Owner, class Callback>
    void AddTickable(Owner& owner, Callback callback, TickableSettings settings = {})
    {
        if constexpr (std::derived_from<Owner, Object>)
            if (settings.name.empty())
                settings.name = owner.GetClass().GetName();
        if constexpr (std::is_member_function_pointer_v<Callback>)
            AddOwnedTickable(owner.GetLifetime(), std::move(settings), std::bind_front(callback, &owner));
        else
            AddOwnedTickable(owner.GetLifetime(), std::move(settings), std::move(callback));
    }
    /// Safe from any callback.
    template <LifetimeOwner Owner>
    void RemoveTickables(const Owner& owner)
    {
        RemoveOwnedTickables(owner.GetLifetime());
    }

    /// Null if it declined.
    template <std::derived_from<WorldSubsystem> T>
    [[nodiscard]] T* GetSubsystem() const
    {
        return subsystems_.Find<T>();
    }

    /// Seconds of play, which are dilated, and stop during a pause.
    [[nodiscard]] double GetTime() const { return time_; }
    /// The sum of this world's frames, whatever the pause and the dilation.
    [[nodiscard]] double GetRealTime() const { return realTime_; }
    /// How much this frame added to each of the two.
    [[nodiscard]] float GetDeltaTime() const { return deltaTime_; }
    [[nodiscard]] float GetRealDeltaTime() const { return realDeltaTime_; }
    /// They fire after the PostPhysics ticks, and end with the world.
    [[nodiscard]] TimerManager& GetTimers() { return *timers_; }
    /// How many fixed steps have begun.
    [[nodiscard]] std::uint64_t GetStepNumber() const { return stepNumber_; }
    /// How much of the next fixed step's time has gone by, from 0 to 1.
    [[nodiscard]] float GetStepFraction() const { return stepFraction_; }
    /// Whether the Fixed ticks are running.
    [[nodiscard]] bool IsInFixedStep() const { return isInFixedStep_; }
    [[nodiscard]] Random& GetRandom();
    [[nodiscard]] bool HasBegunPlay() const { return phase_ == detail::PlayPhase::Playing; }
    [[nodiscard]] bool IsEnding() const { return isEnding_; }

    /// Stops physics, timers, and the ticks that are not WhilePaused, from the next frame on.
    void SetPaused(bool paused);
    [[nodiscard]] bool IsPaused() const { return wantsPause_; }
    /// Makes ticks, timers and physics run that many times as fast, from the next frame on. It is kept within range.
    void SetTimeDilation(float dilation);
    [[nodiscard]] float GetTimeDilation() const { return timeDilation_; }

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

    // For the engine only.

    /// The loops of the classes that have played in this world, its systems and its tickables, in the order of the next
    /// frame, and where the loops of `moreClasses` would run among them.
    [[nodiscard]] std::vector<ScheduledTick> GetSchedule(std::span<const Class* const> moreClasses = {}) const;

    /// It must outlive the actors, as a service does.
    void SetSimulation(FixedSimulation* simulation) { simulation_ = simulation; }

private:
    friend class Actor;
    friend class ActorComponent;
    friend class SceneComponent;
    friend class WorldSettings;
    friend class WorldDriver;
    friend class MapReader;
    friend class Streaming;
    friend struct Maps;
    friend struct detail::NetAccess;

    static void CheckKind(const Class& type, const Class& base);
    Actor* Spawn(const Class& type, const Transform* transform, const Actor* owner, bool isDeferred);
    Actor& CreateActor(const Class& type, Level& level);
    Level& AddLevel();
    /// Its actors must have ended, and no object may be on the call stack.
    void RemoveLevel(Level& level);
    [[nodiscard]] bool IsArriving(const Object& object) const;
    void AdvanceTo(detail::PlayPhase phase);
    void StartPlay(GameRules& rules);
    void End(EndPlayReason reason, FunctionRef<bool(const Actor&)> isKept);
    void End(EndPlayReason reason);
    void AddOwnedSystem(LifetimeId owner, SystemSettings settings, std::vector<SystemAccess> access,
                        std::function<void(entt::registry&, float)> run);
    void AddOwnedTickable(LifetimeId owner, TickableSettings settings, std::function<void(float)> tick);
    void RemoveOwnedTickables(LifetimeId owner);
    void ClearForTravel(std::span<const Handle<Actor>> kept);
    void ClearEntities();

    Services services_;
    ObjectHeap heap_;
    std::unique_ptr<TransformStore> transforms_;
    std::unique_ptr<TickScheduler> ticks_;
    std::unique_ptr<TimerManager> timers_ = std::make_unique<TimerManager>();
    std::shared_ptr<entt::registry> entities_;
    std::vector<std::shared_ptr<const void>> ownedServices_;
    std::unique_ptr<Streaming> streaming_;
    std::unique_ptr<ChangeLog> changes_;
    detail::NetDriver* net_ = nullptr;
    std::vector<Level*> levels_;
    Handle<WorldSettings> settings_;
    SubsystemSet subsystems_;
    ObjectEvents* events_;
    FixedSimulation* simulation_ = nullptr;
    Random random_;
    double time_ = 0;
    double realTime_ = 0;
    float deltaTime_ = 0;
    float realDeltaTime_ = 0;
    float timeDilation_ = 1;
    float stepFraction_ = 0;
    std::uint64_t stepNumber_ = 0;
    int arrivingLevels_ = 0;
    detail::PlayPhase phase_ = detail::PlayPhase::Created;
    bool isInFixedStep_ = false;
    bool wantsPause_ = false;
    bool isEnding_ = false;
};
}
