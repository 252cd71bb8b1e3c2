#include "src/ActorNames.h"
#include "src/ChangeLog.h"
#include "src/ParallelBatch.h"
#include "src/TickScheduler.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/object/ObjectEvents.h>
#include <lantern/world/detail/NetDriver.h>

namespace lantern
{
using detail::LifecycleTrace;
using detail::PlayPhase;

Level& Actor::GetLevel() const
{
    return *GetWorld().levels_[levelIndex_];
}

Name Actor::GetName() const
{
    return isNamed_ ? GetLevel().namesByActor_.at(this) : Name(GetClass().GetName());
}

ActorComponent& Actor::AddComponent(const Class& type, Name name, FunctionRef<void(ActorComponent&)> setUp)
{
    LN_VERIFY(type.IsChildOf(ActorComponent::StaticClass()), "{} is not a component", type.GetName());
    ActorComponent** end = &firstComponent_;
    for (; *end; end = &(*end)->next_)
    {
        ActorComponent& known = **end;
        if (known.name_ != name || known.isDestroyed_) [[likely]]
            continue;
        LN_VERIFY(known.origin_ == ActorComponent::Origin::Server && &known.GetClass() == &type,
                  "This {} already has a component named {}", GetClass().GetName(), name);
        setUp(known);
        return known;
    }

    auto& component = static_cast<ActorComponent&>(GetHeap().Create(type));
    component.owner_ = this;
    component.name_ = name;
    using enum ActorComponent::Origin;
    component.origin_ = !world_ ? Constructor : isConstructing_ ? Construction : Game;
    *end = &component;
    if (auto* scene = component.isScene_ ? static_cast<SceneComponent*>(&component) : nullptr; scene && !root_)
        root_ = scene;
    else if (scene && root_->IsDestroyed()) // It is about to take the root's place
        scene->SetRelativeTransform(root_->GetWorldTransform() * scene->GetRelativeTransform());
    else if (scene)
    {
        const Result<> attached = scene->AttachTo(*root_);
        LN_VERIFY(attached, "{}", attached.error().message);
    }
    setUp(component);
    if (type.HasNetMembers() || root_ == &component)
        TellNetOfChange();

    if (isDestroyed_)
        component.TearDown(EndPlayReason::Destroyed);
    if (phase_ >= PlayPhase::Registered)
        component.Register();
    if (phase_ >= PlayPhase::Initialized)
        component.Initialize();
    if (phase_ == PlayPhase::Playing)
    {
        component.StartPlaying();
        ChangeLog::Start(component);
    }
    return component;
}

// A removed component keeps its link, so that a walk over the list can go on from it.
void Actor::RemoveComponent(ActorComponent& component)
{
    ActorComponent** link = &firstComponent_;
    while (*link != &component)
        link = &(*link)->next_;
    *link = component.next_;
    // A destroyed actor keeps its root, so that the rest of the hook that destroyed it can still ask where it was.
    if (isDestroyed_)
        return;
    const bool wasRoot = root_ == &component;
    if (wasRoot)
        ChooseNewRoot();
    if (wasRoot || component.GetClass().HasNetMembers())
        TellNetOfChange();
}

// The first of the components that hung from the old root takes its place, and everything stays where it is.
void Actor::ChooseNewRoot()
{
    root_ = nullptr;
    ForEachComponent([this](ActorComponent& component) {
        auto* scene = Cast<SceneComponent>(&component);
        if (!scene || (scene->parent_ && scene->parent_->owner_ == this))
            return;
        if (root_)
            static_cast<void>(scene->AttachTo(*root_, SceneComponent::Keep::WorldTransform));
        else
            root_ = scene;
    });
    rootNode_ = root_ ? root_->node_ : nullptr;
}

ActorComponent* Actor::FindComponent(const Class& type) const
{
    ActorComponent* component = firstComponent_;
    while (component && (component->isDestroyed_ || !component->GetClass().IsChildOf(type)))
        component = component->next_;
    return component;
}

ActorComponent* Actor::FindComponent(Name name) const
{
    ActorComponent* component = firstComponent_;
    while (component && (component->isDestroyed_ || component->name_ != name))
        component = component->next_;
    return component;
}

void Actor::ForEachComponent(FunctionRef<void(ActorComponent&)> visit) const
{
    for (ActorComponent* component = firstComponent_; component; component = component->next_)
        if (!component->isDestroyed_)
            visit(*component);
}

SceneComponent& Actor::RequireRoot() const
{
    LN_VERIFY(root_, "A {} has no scene component, and so no place to set; add one", GetClass().GetName());
    return *root_;
}

Transform Actor::GetTransform() const
{
    return root_ ? root_->GetWorldTransform() : Transform();
}

void Actor::SetRootLocation(Vec3 location)
{
    RequireRoot().SetWorldLocation(location);
}

void Actor::SetRotation(const Quat& rotation)
{
    RequireRoot().SetWorldRotation(rotation);
}

void Actor::SetTransform(const Transform& transform)
{
    RequireRoot().SetWorldTransform(transform);
}

Result<> Actor::AttachTo(Actor& parent, SceneComponent::Keep keep)
{
    if (!parent.root_)
        return BadInput("{} cannot hang from {}, which has no scene component", GetName(), parent.GetName());
    return AttachTo(*parent.root_, keep);
}

Result<> Actor::AttachTo(SceneComponent& parent, SceneComponent::Keep keep)
{
    if (!root_)
        return BadInput("{} has no scene component to attach", GetName());
    return root_->AttachTo(parent, keep);
}

void Actor::Detach(SceneComponent::Keep keep)
{
    if (root_)
        root_->Detach(keep);
}

Actor* Actor::GetAttachParent() const
{
    return root_ && root_->parent_ ? root_->parent_->owner_ : nullptr;
}

std::vector<Actor*> Actor::GetAttachedActors() const
{
    std::vector<Actor*> attached;
    ForEachComponent([&](const ActorComponent& component) {
        const auto* scene = Cast<SceneComponent>(&component);
        for (SceneComponent* child = scene ? scene->firstChild_ : nullptr; child; child = child->nextSibling_)
            if (child->owner_ != this && child->owner_->root_ == child)
                attached.push_back(child->owner_);
    });
    return attached;
}

void Actor::SetTickEnabled(bool enabled)
{
    detail::CheckMayWrite(this);
    if (currentBatch)
    {
        currentBatch->deferred.emplace_back([this, enabled] { SetTickEnabled(enabled); });
        return;
    }
    tickSwitch_ = enabled ? detail::TickSwitch::On : detail::TickSwitch::Off;
    if (phase_ == PlayPhase::Playing && !isDestroyed_)
        world_->ticks_->Switch(*this, tickSwitch_);
}

void Actor::SetTickEnabled(std::string_view method, bool enabled)
{
    detail::CheckMayWrite(this);
    LN_CHECK(phase_ == PlayPhase::Playing, "One tick can be switched only in play; declare {} StartDisabled", method);
    if (currentBatch)
        currentBatch->deferred.emplace_back(
            [this, name = Name(method), enabled] { SetTickEnabled(name.GetText(), enabled); });
    else if (phase_ == PlayPhase::Playing && !isDestroyed_)
        world_->ticks_->SwitchOne(*this, method, enabled);
}

void Actor::FinishSpawning()
{
    detail::CheckNotInParallelTick("finish a spawn");
    LN_VERIFY(isDeferred_, "FinishSpawning goes once with each SpawnActorDeferred, and this {} had none",
              GetClass().GetName());
    isDeferred_ = false;
    CatchUp(world_->phase_);
}

// The phase rises before its work is done, so a component that a hook adds is brought along by AddComponent.
void Actor::CatchUp(PlayPhase target)
{
    const detail::Activity activity("the start of a", GetClass().GetName(), ActorNames::Find, this);
    const auto enter = [&](PlayPhase phase) {
        if (phase_ >= phase || target < phase || isDestroyed_ || isDeferred_)
            return false;
        phase_ = phase;
        return true;
    };
    if (enter(PlayPhase::Registered))
    {
        if (GetClass().HasNetMembers())
            ChangeLog::Bind(*this);
        if (world_->net_)
            world_->net_->OnActorAdded(*this);
        for (ActorComponent* component = firstComponent_; component; component = component->next_)
            component->Register();
    }
    if (enter(PlayPhase::Constructed))
    {
        Construct();
        isAnnounced_ = world_->events_ && !isDestroyed_;
        if (isAnnounced_)
            world_->events_->onObjectCreated.Broadcast(*this);
    }
    if (enter(PlayPhase::PreInitialized))
    {
        const LifecycleTrace trace("PreInitializeComponents", *this);
        OnFrameworkPreInitialize();
        if (!isDestroyed_)
            PreInitializeComponents();
    }
    if (enter(PlayPhase::Initialized))
    {
        for (ActorComponent* component = firstComponent_; component; component = component->next_)
            component->Initialize();
        if (isDestroyed_)
            return;
        const LifecycleTrace trace("PostInitializeComponents", *this);
        OnFrameworkPostInitialize();
        if (!isDestroyed_)
            PostInitializeComponents();
    }
    if (!isHeld_ && enter(PlayPhase::Playing))
        StartPlaying();
}

inline void Actor::ForEachNetPart(void (*visit)(Object&))
{
    if (GetClass().HasNetMembers()) [[unlikely]]
        visit(*this);
    for (ActorComponent* component = firstComponent_; component; component = component->next_)
        if (component->GetClass().HasNetMembers()) [[unlikely]]
            visit(*component);
}

void Actor::Construct()
{
    const LifecycleTrace trace("OnConstruction", *this);
    isConstructing_ = true;
    OnConstruction();
    isConstructing_ = false;
}

void Actor::RerunConstruction()
{
    detail::CheckNotInParallelTick("rerun a construction script");
    if (phase_ < PlayPhase::Constructed || isConstructing_ || isDestroyed_)
        return;
    ForEachComponent([](ActorComponent& component) {
        if (component.origin_ == ActorComponent::Origin::Construction)
            component.Destroy();
    });
    if (!isDestroyed_)
        Construct();
}

void Actor::StartPlaying()
{
    const LifecycleTrace trace("BeginPlay", *this);
    world_->ticks_->Switch(*this, tickSwitch_);
    if (hasExtras_) [[unlikely]]
        StartLifeSpan();
    for (ActorComponent* component = firstComponent_; component; component = component->next_)
        component->StartPlaying();
    if (isDestroyed_)
        return;
    hasBegunPlay_ = true;
    BeginPlay();
    ForEachNetPart(ChangeLog::Start);
}

bool Actor::IsEndingWithWorld() const
{
    return GetWorld().IsEnding() && !isTravelling_;
}

void Actor::Destroy()
{
    detail::CheckMayWrite(this);
    LN_VERIFY(world_, "A {} cannot be destroyed in its constructor", GetClass().GetName());
    if (currentBatch)
        currentBatch->deferred.emplace_back([this] { Destroy(); });
    else if (world_->settings_.GetLifetime() == GetLifetime()) [[unlikely]]
        LogWarning("The WorldSettings lasts as long as its world, and was not destroyed");
    else if (HasAuthority())
        TearDown(EndPlayReason::Destroyed);
}

void Actor::TearDown(EndPlayReason reason)
{
    if (isDestroyed_)
        return;
    isDestroyed_ = true;
    const detail::Activity activity("the end of a", GetClass().GetName(), ActorNames::Find, this);
    if (isAnnounced_)
        world_->events_->onObjectDestroyed.Broadcast(*this);
    if (phase_ == PlayPhase::Playing)
    {
        const LifecycleTrace trace("EndPlay", *this);
        world_->ticks_->Switch(*this, detail::TickSwitch::Off);
        ForEachNetPart(ChangeLog::Flush);
        if (hasBegunPlay_)
            EndPlay(reason);
        hasBegunPlay_ = false;
        for (ActorComponent* component = firstComponent_; component; component = component->next_)
            component->StopPlaying(reason);
    }
    OnFrameworkTearDown();
    if (world_->net_)
        world_->net_->OnActorEnding(*this, reason);
    for (ActorComponent* component = firstComponent_; component; component = component->next_)
        component->TearDown(reason);
    world_->levels_[levelIndex_]->Remove(*this);
    world_->changes_->NoteEnding(*this);
    TickScheduler::Forget(*this);
    GetHeap().Destroy(*this);
}
}
