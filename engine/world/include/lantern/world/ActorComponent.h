#pragma once

#include <lantern/core/Name.h>
#include <lantern/core/Result.h>
#include <lantern/object/Handle.h>
#include <lantern/world/Replicated.h>
#include <lantern/world/detail/LifecycleTrace.h>
#include <lantern/world/detail/TickFunction.h>

namespace lantern
{
class Actor;
class World;

namespace detail
{
class NetDriver;
struct NetAccess;
}

enum class EndPlayReason : std::uint8_t
{
    Destroyed,
    LevelTransition,
    EndPlayInEditor,
    RemovedFromWorld,
    Quit,
};

/// A part of an actor. Make one with Actor::AddComponent.
/// The engine drives the lifecycle, and the hooks only observe it: no override need call its base.
LN_CLASS(Abstract)
class WORLD_API ActorComponent : public Object
{
    LN_BODY(ActorComponent)
public:
    /// Not in the component's own constructor.
    [[nodiscard]] Actor& GetOwner() const
    {
        LN_CHECK(owner_, "A {} has no owner in its constructor; move the call to BeginPlay", GetClass().GetName());
        return *owner_;
    }
    [[nodiscard]] World& GetWorld() const;
    /// Unique within its actor.
    [[nodiscard]] Name GetName() const { return name_; }
    [[nodiscard]] const Object* GetOuter() const final;

    [[nodiscard]] bool IsRegistered() const { return isRegistered_; }
    [[nodiscard]] bool HasBegunPlay() const { return hasBegunPlay_; }
    [[nodiscard]] bool IsDestroyed() const { return isDestroyed_; }

    /// An inactive component does not tick. A change calls Activate or Deactivate.
    void SetActive(bool active);
    [[nodiscard]] bool IsActive() const { return isActive_; }

    /// As Actor's.
    void SetTickEnabled(bool enabled);
    void SetTickEnabled(std::string_view method, bool enabled);
    void SetTickInterval(float seconds, std::string_view method = {});
    Result<> AddTickPrerequisite(const Object& first, const TickMethods& methods = {});
    void RemoveTickPrerequisite(const Object& first);

    /// Takes it off its actor. Safe from any hook; its handles read null once this returns.
    void Destroy();

    /// Its render and physics state exist. Other actors may not be set up yet.
    virtual void OnRegister() {}
    /// A hook, as Deactivate is. SetActive makes the change.
    virtual void Activate() {}
    /// Called only if the constructor set wantsInitialize.
    virtual void InitializeComponent() {}
    /// Before its actor's.
    virtual void BeginPlay() {}
    /// Overriding it is what makes a class tick.
    LN_TICK(Hook, PrePhysics)
    virtual void Tick(float /*dt*/) {}
    LN_TICK(Hook, Fixed)
    virtual void FixedTick(float /*dt*/) {}
    virtual void Deactivate() {}
    /// Exactly once for each BeginPlay, after its actor's.
    virtual void EndPlay(EndPlayReason /*reason*/) {}
    virtual void OnUnregister() {}

    /// Becomes active by itself when its actor is initialised.
    LN_PROPERTY(Edit)
    bool autoActivate = true;
    bool wantsInitialize = false;

protected:
    /// For the engine's own components, whose render and physics state must not depend on an override calling its
    /// base. They run before OnRegister and after OnUnregister.
    virtual void OnFrameworkRegister() {}
    virtual void OnFrameworkUnregister() {}
    /// Before Activate or Deactivate, and also when the component is initialised inactive.
    virtual void OnFrameworkSetActive(bool /*active*/) {}

private:
    friend class Actor;
    friend class SceneComponent;
    friend class EntryReader;
    friend class MapWriter;
    friend struct Maps;
    friend struct detail::NetAccess;

    /// Who added it, which decides whether a map saves it.
    enum class Origin : std::uint8_t
    {
        Constructor,
        Map,
        Construction,
        Game,
        Server,
    };

    [[nodiscard]] bool HasOwnLifecycle() const final { return true; }
    void Register();
    void Initialize();
    void StartPlaying();
    void StopPlaying(EndPlayReason reason);
    void TearDown(EndPlayReason reason);

    Origin origin_ = Origin::Constructor;
    detail::TickSwitch tickSwitch_ : 2 = detail::TickSwitch::AsDeclared;
    bool isScene_ : 1 = false;
    bool isRegistered_ : 1 = false;
    bool isInitialized_ : 1 = false;
    bool isActive_ : 1 = false;
    bool hasBegunPlay_ : 1 = false;
    bool isDestroyed_ : 1 = false;
    Actor* owner_ = nullptr;
    ActorComponent* next_ = nullptr;
    Name name_;
};
}
