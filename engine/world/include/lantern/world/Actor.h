#pragma once

#include <lantern/world/NetSettings.h>
#include <lantern/world/SceneComponent.h>

#include <vector>

namespace lantern
{
class Level;

/// Anything in a world. A constructor only sets defaults and adds components; play starts in BeginPlay.
/// The engine drives the lifecycle, and the hooks only observe it: no override need call its base.
LN_CLASS()
class WORLD_API Actor : public Object
{
    LN_BODY(Actor)
public:
    [[nodiscard]] World& GetWorld() const
    {
        LN_CHECK(world_, "A {} has no world in its constructor, which only sets defaults; move the call to BeginPlay",
                 GetClass().GetName());
        return *world_;
    }
    [[nodiscard]] Level& GetLevel() const;
    /// Its name in the map, or its class's if it was spawned.
    [[nodiscard]] Name GetName() const;

    /// The first scene component becomes the root, and later ones hang from it. One added in play catches up with
    /// the actor's lifecycle at once, after `setUp`. The name must be new within the actor.
    template <class T>
    T& AddComponent(Name name)
    {
        return static_cast<T&>(AddComponent(ClassOf<T>(), name, [](ActorComponent&) {}));
    }
    template <class T, std::invocable<T&> SetUp>
    T& AddComponent(Name name, SetUp setUp)
    {
        return static_cast<T&>(
            AddComponent(ClassOf<T>(), name, [&](ActorComponent& added) { setUp(static_cast<T&>(added)); }));
    }
    ActorComponent& AddComponent(const Class& type, Name name, FunctionRef<void(ActorComponent&)> setUp);

    /// The first of that class.
    template <class T>
    [[nodiscard]] T* FindComponent() const
    {
        return static_cast<T*>(FindComponent(ClassOf<T>()));
    }
    [[nodiscard]] ActorComponent* FindComponent(const Class& type) const;
    [[nodiscard]] ActorComponent* FindComponent(Name name) const;
    /// Both go in the order that they were added.
    template <std::derived_from<ActorComponent> T>
    [[nodiscard]] std::vector<T*> FindComponents() const
    {
        std::vector<T*> found;
        ForEachComponent([&](ActorComponent& component) {
            if (T* match = Cast<T>(&component))
                found.push_back(match);
        });
        return found;
    }
    void ForEachComponent(FunctionRef<void(ActorComponent&)> visit) const;
    [[nodiscard]] SceneComponent* GetRoot() const { return root_; }

    /// The root's place in the world. An actor without a scene component is at the origin, and cannot be moved.
    [[nodiscard]] Vec3 GetLocation() const
    {
        const bool isUnattached = rootNode_ && (rootNode_->flags & detail::TransformNode::HasParent) == 0;
        return isUnattached ? rootNode_->location : GetTransform().location;
    }
    void SetLocation(const Vec3& location)
    {
        detail::CheckMayWrite(this);
        if (rootNode_ && rootNode_->flags == 0) [[likely]]
            rootNode_->location = location;
        else
            SetRootLocation(location);
    }
    [[nodiscard]] Quat GetRotation() const { return GetTransform().rotation; }
    void SetRotation(const Quat& rotation);
    [[nodiscard]] Transform GetTransform() const;
    void SetTransform(const Transform& transform);

    /// Hangs its root from another actor's root, or from any scene component. Fails where either has no root, and
    /// as SceneComponent::AttachTo does.
    Result<> AttachTo(Actor& parent, SceneComponent::Keep keep = SceneComponent::Keep::RelativeTransform);
    Result<> AttachTo(SceneComponent& parent, SceneComponent::Keep keep = SceneComponent::Keep::RelativeTransform);
    /// Does nothing unless it is attached.
    void Detach(SceneComponent::Keep keep = SceneComponent::Keep::WorldTransform);
    /// The actor that its root hangs from, if any.
    [[nodiscard]] Actor* GetAttachParent() const;
    /// The actors whose roots hang from one of its components, as a list that stays as it is.
    [[nodiscard]] std::vector<Actor*> GetAttachedActors() const;

    /// Whom it belongs to, as a bullet does to its gun. Null once the owner is destroyed, which it outlives.
    [[nodiscard]] Actor* GetOwner() const;
    /// Null takes the owner away. Fails on a loop, or an owner in another world.
    Result<> SetOwner(const Actor* owner);
    /// Whether `other` is this actor, its owner, its owner's owner and so on.
    [[nodiscard]] bool IsOwnedBy(const Actor& other) const;

    /// Labels that game code can look for. Letter case counts.
    LN_PROPERTY(Edit, Setter = SetTags)
    [[nodiscard]] const std::vector<Name>& GetTags() const;
    [[nodiscard]] bool HasTag(Name tag) const;
    /// A constructor may call these. A tag is held once, and an empty one not at all.
    void SetTags(const std::vector<Name>& tags);
    void AddTag(Name tag);
    void RemoveTag(Name tag);

    LN_PROPERTY(Edit, Setter = SetNet)
    [[nodiscard]] const NetSettings& GetNet() const;
    /// A constructor may call it.
    void SetNet(const NetSettings& settings);
    /// Known from OnRegister on.
    [[nodiscard]] NetRole GetRole() const { return role_; }
    /// False for a client's copy of the server's actor. Decide the game's outcomes only where it is true.
    [[nodiscard]] bool HasAuthority() const { return role_ == NetRole::Authority; }

    /// Seconds of play until it destroys itself; 0 is never.
    LN_PROPERTY(Edit, Min = 0, Setter = SetLifeSpan)
    [[nodiscard]] float GetLifeSpan() const;
    /// Counts from now, or from BeginPlay if that is still to come. A constructor may call it.
    void SetLifeSpan(float seconds);

    /// Switches all of its ticks; a constructor may call it. Off holds at once, and on from the next stage.
    void SetTickEnabled(bool enabled);
    /// Switches one, from BeginPlay on.
    void SetTickEnabled(std::string_view method, bool enabled);
    /// Makes all of its ticks, or the one named, run every so many seconds, with the time since the last as `dt`.
    /// 0 is every frame. A constructor may call it.
    void SetTickInterval(float seconds, std::string_view method = {});
    /// From the next frame on, its ticks wait for those of another actor or component, in a later stage if they must.
    /// It ends with either. Fails on a cycle, which it names, or an unknown method. A constructor may call it.
    Result<> AddTickPrerequisite(const Object& first, const TickMethods& methods = {});
    void RemoveTickPrerequisite(const Object& first);

    /// Completes World::SpawnActorDeferred.
    void FinishSpawning();

    /// Destroys the components that OnConstruction added, and calls it again: for after a change of properties.
    /// Does nothing until the actor has been constructed once, or from within OnConstruction.
    void RerunConstruction();

    /// Safe from any hook, on any actor, any number of times. EndPlay runs now and its handles then read null,
    /// though its memory lasts to the end of the stage. A parallel tick may destroy only its own actor, which
    /// happens when the loop is over. The WorldSettings refuses, with a warning. A client's copy waits for the server.
    LN_FUNCTION()
    void Destroy();
    [[nodiscard]] bool IsDestroyed() const { return isDestroyed_; }
    /// Whether its world is ending, and no seamless travel takes it along.
    [[nodiscard]] bool IsEndingWithWorld() const;
    [[nodiscard]] bool HasBegunPlay() const { return hasBegunPlay_; }

    /// The construction script. Its properties are set and its components registered. A map does not save the
    /// components that it adds.
    virtual void OnConstruction() {}
    virtual void PreInitializeComponents() {}
    virtual void PostInitializeComponents() {}
    /// Every actor in the map is initialised by now.
    virtual void BeginPlay() {}
    /// Overriding it is what makes a class tick. LN_TICK before the override says when.
    LN_TICK(Hook, PrePhysics)
    virtual void Tick(float /*dt*/) {}
    /// Before each physics step: the place for forces and movement.
    LN_TICK(Hook, Fixed)
    virtual void FixedTick(float /*dt*/) {}
    /// Exactly once for each BeginPlay.
    virtual void EndPlay(EndPlayReason /*reason*/) {}

protected:
    /// For the framework's own classes, whose part in the lifecycle must not depend on an override calling its base.
    /// The first two run before the hooks of like name. The last runs after EndPlay, also where play never began.
    virtual void OnFrameworkPreInitialize() {}
    virtual void OnFrameworkPostInitialize() {}
    virtual void OnFrameworkTearDown() {}
    /// True while a client places this copy itself, ahead of the server.
    [[nodiscard]] virtual bool IsPredicted() const { return false; }

    /// The ticks that name the leader's class in AfterInStage wait for this one actor in any stage, as a pawn's do for
    /// its controller. Null takes the leader away. Fails as AddTickPrerequisite does.
    Result<> SetTickLeader(const Actor* leader);

private:
    friend class ActorComponent;
    friend class SceneComponent;
    friend class Level;
    friend class World;
    friend class Streaming;
    friend struct ActorNames;
    friend struct Maps;
    friend struct detail::NetAccess;

    struct Extras;

    [[nodiscard]] Extras& GetExtras() const;
    Extras& RequireExtras();
    void StartLifeSpan();
    void SetRootLocation(Vec3 location);
    [[nodiscard]] SceneComponent& RequireRoot() const;
    void CatchUp(detail::PlayPhase target);
    void TellNetOfChange();
    void ForEachNetPart(void (*visit)(Object&));
    void Construct();
    void StartPlaying();
    void TearDown(EndPlayReason reason);
    void RemoveComponent(ActorComponent& component);
    void ChooseNewRoot();
    [[nodiscard]] bool HasOwnLifecycle() const final { return true; }

    std::uint32_t indexInLevel_ = 0;
    World* world_ = nullptr;
    ActorComponent* firstComponent_ = nullptr;
    SceneComponent* root_ = nullptr;
    detail::TransformNode* rootNode_ = nullptr;
    std::uint16_t levelIndex_ = 0;
    detail::PlayPhase phase_ = detail::PlayPhase::Created;
    detail::TickSwitch tickSwitch_ : 2 = detail::TickSwitch::AsDeclared;
    bool isDeferred_ : 1 = false;
    bool isNamed_ : 1 = false;
    bool isAnnounced_ : 1 = false;
    bool hasBegunPlay_ : 1 = false;
    bool isDestroyed_ : 1 = false;
    bool hasExtras_ : 1 = false;
    bool isTravelling_ : 1 = false;
    // Whole bytes: a ninth bit would make each read of the others wait for the last write to them.
    bool isConstructing_ = false;
    bool isHeld_ = false; ///< A placed copy whose first state has not come.
    NetRole role_ = NetRole::Authority;
};

static_assert(sizeof(Actor) == 64, "Every tick loop strides over this: put rarely used data in a side table");
}
