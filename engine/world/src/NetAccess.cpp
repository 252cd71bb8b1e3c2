#include "src/ChangeLog.h"

#include <lantern/world/detail/NetDriver.h>

namespace lantern::detail
{
void NetAccess::SetDriver(World& world, NetDriver* driver)
{
    world.net_ = driver;
    world.services_.Set(driver);
}

void NetAccess::FlushChanges(World& world)
{
    world.changes_->Flush();
}

void NetAccess::RunHandler(Object& object, std::size_t index)
{
    ChangeLog::RunHandler(object, index);
}

Actor& NetAccess::GetActorOf(Object& actorOrComponent)
{
    return static_cast<Actor&>(
        const_cast<Object&>(actorOrComponent.GetOuter() ? *actorOrComponent.GetOuter() : actorOrComponent));
}

Relevancy NetAccess::GetRelevancy(const Actor& actor)
{
    Relevancy relevancy = actor.GetNet().relevancy;
    if (relevancy == Relevancy::Automatic)
    {
        bool hasMembers = actor.GetClass().HasNetMembers();
        for (const ActorComponent* each = actor.firstComponent_; each && !hasMembers; each = each->next_)
            hasMembers = each->GetClass().HasNetMembers();
        relevancy = hasMembers ? Relevancy::Nearby : Relevancy::Never;
    }
    if (relevancy == Relevancy::Never || actor.IsA<GameRules>())
        return Relevancy::Never;
    return relevancy == Relevancy::Nearby && !actor.root_ ? Relevancy::Everyone : relevancy;
}

std::optional<TickSwitch> NetAccess::GetTickSwitchInPlay(const Object& object)
{
    if (const auto* actor = Cast<Actor>(&object))
        return actor->hasBegunPlay_ ? std::optional(actor->tickSwitch_) : std::nullopt;
    const auto& component = static_cast<const ActorComponent&>(object);
    return component.hasBegunPlay_ ? std::optional(component.tickSwitch_) : std::nullopt;
}

void NetAccess::WatchForMove(Actor& actor)
{
    if (actor.rootNode_)
        actor.rootNode_->flags |= TransformNode::IsWatchedByNet;
}

void NetAccess::Initialize(Actor& actor)
{
    actor.isDeferred_ = false;
    actor.CatchUp(actor.world_->phase_);
}

void NetAccess::Release(Actor& actor)
{
    actor.isHeld_ = false;
    Initialize(actor);
}

void NetAccess::End(Actor& actor, EndPlayReason reason)
{
    if (!actor.IsA<WorldSettings>())
        actor.TearDown(reason);
}

ActorComponent& NetAccess::AddFromServer(Actor& actor, const Class& type, Name name,
                                         FunctionRef<void(ActorComponent&)> setUp)
{
    return actor.AddComponent(type, name, [&](ActorComponent& added) {
        added.origin_ = ActorComponent::Origin::Server;
        setUp(added);
    });
}

bool NetAccess::IsServers(const ActorComponent& component)
{
    return component.origin_ != ActorComponent::Origin::Game;
}
}
