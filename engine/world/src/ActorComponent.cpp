#include "src/ChangeLog.h"
#include "src/ParallelBatch.h"
#include "src/TickScheduler.h"

#include <lantern/world/World.h>

namespace lantern
{
using detail::LifecycleTrace;

World& ActorComponent::GetWorld() const
{
    return GetOwner().GetWorld();
}

const Object* ActorComponent::GetOuter() const
{
    return owner_;
}

void ActorComponent::Register()
{
    if (isRegistered_ || isDestroyed_)
        return;
    isRegistered_ = true;
    if (GetClass().HasNetMembers())
        ChangeLog::Bind(*this);
    if (isScene_)
        static_cast<SceneComponent*>(this)->AcquireNode();
    const LifecycleTrace trace("OnRegister", *this);
    OnFrameworkRegister();
    OnRegister();
}

void ActorComponent::Initialize()
{
    if (isInitialized_ || isDestroyed_)
        return;
    isInitialized_ = true;
    if (autoActivate)
        SetActive(true);
    else
        OnFrameworkSetActive(false);
    if (!wantsInitialize || isDestroyed_)
        return;
    const LifecycleTrace trace("InitializeComponent", *this);
    InitializeComponent();
}

void ActorComponent::StartPlaying()
{
    if (hasBegunPlay_ || isDestroyed_ || owner_->isDestroyed_)
        return;
    hasBegunPlay_ = true;
    owner_->world_->ticks_->Switch(*this, tickSwitch_);
    owner_->world_->ticks_->Suspend(*this, !isActive_);
    const LifecycleTrace trace("BeginPlay", *this);
    BeginPlay();
}

void ActorComponent::StopPlaying(EndPlayReason reason)
{
    if (!hasBegunPlay_)
        return;
    hasBegunPlay_ = false;
    owner_->world_->ticks_->Switch(*this, detail::TickSwitch::Off);
    const LifecycleTrace trace("EndPlay", *this);
    EndPlay(reason);
}

void ActorComponent::TearDown(EndPlayReason reason)
{
    if (isDestroyed_)
        return;
    isDestroyed_ = true;
    StopPlaying(reason);
    const bool wasRegistered = isRegistered_;
    isRegistered_ = false;
    if (wasRegistered)
    {
        OnUnregister();
        OnFrameworkUnregister();
    }
    if (isScene_)
    {
        auto& scene = static_cast<SceneComponent&>(*this);
        if (scene.parent_ || scene.firstChild_)
            scene.LeaveHierarchy();
        if (wasRegistered)
            scene.ReleaseNode();
    }
    owner_->RemoveComponent(*this);
    if (owner_->world_)
        owner_->world_->changes_->NoteEnding(*this);
    TickScheduler::Forget(*this);
    GetHeap().Destroy(*this);
}

void ActorComponent::Destroy()
{
    detail::CheckMayWrite(this);
    LN_VERIFY(owner_, "A {} cannot be destroyed in its own constructor", GetClass().GetName());
    if (currentBatch)
        currentBatch->deferred.emplace_back([this] { Destroy(); });
    else
        TearDown(EndPlayReason::Destroyed);
}

void ActorComponent::SetActive(bool active)
{
    detail::CheckNotInParallelTick("activate or deactivate a component");
    // Until it is initialised there is nothing to switch, only the choice of how to start.
    if (!isInitialized_)
        autoActivate = active;
    if (!isInitialized_ || isActive_ == active || isDestroyed_)
        return;
    isActive_ = active;
    if (hasBegunPlay_)
        owner_->world_->ticks_->Suspend(*this, !active);
    const LifecycleTrace trace(active ? "Activate" : "Deactivate", *this);
    OnFrameworkSetActive(active);
    if (isActive_ == active && !isDestroyed_)
        active ? Activate() : Deactivate();
}

void ActorComponent::SetTickEnabled(bool enabled)
{
    detail::CheckMayWrite(this);
    if (currentBatch)
    {
        currentBatch->deferred.emplace_back([this, enabled] { SetTickEnabled(enabled); });
        return;
    }
    tickSwitch_ = enabled ? detail::TickSwitch::On : detail::TickSwitch::Off;
    if (hasBegunPlay_)
        owner_->world_->ticks_->Switch(*this, tickSwitch_);
}

void ActorComponent::SetTickEnabled(std::string_view method, bool enabled)
{
    detail::CheckMayWrite(this);
    LN_CHECK(hasBegunPlay_ || isDestroyed_, "One tick can be switched only in play; declare {} StartDisabled", method);
    if (currentBatch)
        currentBatch->deferred.emplace_back(
            [this, name = Name(method), enabled] { SetTickEnabled(name.GetText(), enabled); });
    else if (hasBegunPlay_)
        GetWorld().ticks_->SwitchOne(*this, method, enabled);
}

void LifecycleTrace::Describe(const Object& object)
{
    const auto identify = [](const Object& each) {
        return Format("{}#{}.{}", each.GetClass().GetName(), each.GetLifetime().index, each.GetLifetime().generation);
    };
    scope_.AddArgument("object", identify(object));
    if (const Object* outer = object.GetOuter())
        scope_.AddArgument("owner", identify(*outer));
}
}
