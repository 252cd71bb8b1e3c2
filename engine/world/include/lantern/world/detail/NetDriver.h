#pragma once

#include <lantern/world/World.h>

namespace lantern::detail
{
/// What a networked world tells its server or client.
class NetDriver
{
public:
    virtual ~NetDriver() = default;
    /// Before its components register.
    virtual void OnActorAdded(Actor& actor) = 0;
    /// Its owner, tags, settings or replicated components.
    virtual void OnActorChanged(Actor& actor) = 0;
    /// Once after each NetAccess::WatchForMove.
    virtual void OnActorMoved(Actor& actor) = 0;
    /// After its EndPlay, with its components still there.
    virtual void OnActorEnding(Actor& actor, EndPlayReason reason) = 0;
    /// False if it undid the change.
    virtual bool OnPropertyChanged(Object& object, std::size_t index) = 0;
    /// True if the call also runs here.
    virtual bool RouteCall(Object& object, const Function& function, const void* const* arguments) = 0;
};

/// What only a NetDriver may do.
struct WORLD_API NetAccess
{
    static void SetDriver(World& world, NetDriver* driver);
    /// Tells the driver and the handlers of the properties that were written.
    static void FlushChanges(World& world);
    /// For a replicated property that the driver has set itself.
    static void RunHandler(Object& object, std::size_t index);
    [[nodiscard]] static std::span<Level* const> GetAllLevels(const World& world) { return world.levels_; }
    [[nodiscard]] static bool IsArriving(const Level& level) { return level.isArriving_; }
    [[nodiscard]] static bool IsStreamed(const Level& level) { return level.isStreamed_; }

    [[nodiscard]] static Actor& GetActorOf(Object& actorOrComponent);
    /// Automatic is settled, and so is Nearby for an actor without a place. A GameMode's is always Never.
    [[nodiscard]] static Relevancy GetRelevancy(const Actor& actor);
    [[nodiscard]] static bool IsPlaced(const Actor& actor) { return actor.isNamed_; }
    [[nodiscard]] static bool HasJoinedWorld(const Actor& actor) { return actor.phase_ != PlayPhase::Created; }
    [[nodiscard]] static bool IsPredicted(const Actor& actor) { return actor.IsPredicted(); }
    /// Of an actor or component. Nothing unless it is in play.
    [[nodiscard]] static std::optional<TickSwitch> GetTickSwitchInPlay(const Object& object);
    static void WatchForMove(Actor& actor);

    static void SetRole(Actor& actor, NetRole role) { actor.role_ = role; }
    /// Keeps it from beginning play until Release. Initialize completes a deferred spawn short of that.
    static void Hold(Actor& actor) { actor.isHeld_ = actor.phase_ != PlayPhase::Playing; }
    static void Initialize(Actor& actor);
    static void Release(Actor& actor);
    static void End(Actor& actor, EndPlayReason reason);
    /// An AddComponent of the same name and class then finds it, as when both sides add it in a hook.
    static ActorComponent& AddFromServer(Actor& actor, const Class& type, Name name,
                                         FunctionRef<void(ActorComponent&)> setUp);
    /// False for one that a client added to its copy for itself.
    [[nodiscard]] static bool IsServers(const ActorComponent& component);
};
}
