// What one actor or component may set about its own ticks.

#include "src/TickScheduler.h"

#include <lantern/world/Actor.h>

#include <algorithm>

namespace lantern
{
TickScheduler* TickScheduler::Find(const Object& object)
{
    return object.GetLifetime().IsAlive() ? object.GetServices().Find<TickScheduler>() : nullptr;
}

TickLoop* TickScheduler::FindLoop(const Object& object, std::string_view method)
{
    for (TickLoop* loop : RequireClass(object).loops)
        if (loop->function->name == method)
            return loop;
    return nullptr;
}

void TickScheduler::SwitchOne(const Object& object, std::string_view method, bool enabled)
{
    TickLoop* loop = FindLoop(object, method);
    LN_VERIFY(loop, "{} has no tick named {}", object.GetClass().GetName(), method);
    if (loop->SetWanted(detail::ObjectPool::IndexOf(object), enabled))
        staleLoops_.push_back(loop);
}

void TickScheduler::SetInterval(const Object& object, std::string_view method, float seconds)
{
    detail::CheckMayWrite(&object);
    LN_VERIFY(seconds >= 0, "A tick interval is 0 or more seconds, not {}", seconds);
    if (currentBatch)
    {
        currentBatch->deferred.emplace_back(
            [&object, name = std::string(method), seconds] { SetInterval(object, name, seconds); });
        return;
    }
    TickScheduler* scheduler = Find(object);
    if (!scheduler)
        return;
    LN_VERIFY(method.empty() || scheduler->FindLoop(object, method), "{} has no tick named {}",
              object.GetClass().GetName(), method);
    ClassLoops& own = scheduler->RequireClass(object);
    own.hasObjectRules = true;
    for (TickLoop* loop : own.loops)
        if (method.empty() || loop->function->name == method)
            loop->SetInterval(detail::ObjectPool::IndexOf(object), seconds);
}

Result<> TickScheduler::AddPrerequisite(const Object& object, std::string_view method, const Object& first,
                                        std::string_view firstMethod)
{
    detail::CheckNotInParallelTick("add a tick prerequisite");
    if (!first.IsA<Actor>() && !first.IsA<ActorComponent>())
        return BadInput("a {} is no actor or component, and so no tick prerequisite", first.GetClass().GetName());
    TickScheduler* scheduler = Find(object);
    if (!scheduler)
        return {};
    const auto isFollower = [&](const TickLoop& loop) { return method.empty() || loop.function->name == method; };
    if (!method.empty() && !scheduler->FindLoop(object, method))
        return BadInput("{} has no tick named {}", object.GetClass().GetName(), method);
    return scheduler->Link(object, isFollower, first, firstMethod, false);
}

void TickScheduler::RemovePrerequisite(const Object& object, const Object& first)
{
    detail::CheckNotInParallelTick("remove a tick prerequisite");
    if (TickScheduler* scheduler = Find(object))
        scheduler->Unlink(object,
                          [&](const TickLink& link) { return link.first.object == &first && !link.isToLeader; });
}

Result<> TickScheduler::SetLeader(const Object& object, const Object* leader)
{
    detail::CheckNotInParallelTick("add a tick prerequisite");
    TickScheduler* scheduler = Find(object);
    if (!scheduler)
        return {};
    scheduler->Unlink(object, [](const TickLink& link) { return link.isToLeader; });
    const auto isFollower = [&](const TickLoop& loop) {
        return std::ranges::any_of(loop.function->afterInStage,
                                   [&](std::string_view name) { return NamesClassOf(name, leader->GetClass()); });
    };
    return leader ? scheduler->Link(object, isFollower, *leader, {}, true) : Result<>();
}

Result<> TickScheduler::Link(const Object& object, FunctionRef<bool(const TickLoop&)> isFollower, const Object& first,
                             std::string_view firstMethod, bool isToLeader)
{
    if (&first.GetHeap() != &object.GetHeap())
        return BadInput("a {} cannot tick after a {} of another world", object.GetClass().GetName(),
                        first.GetClass().GetName());
    if (!firstMethod.empty() && !FindLoop(first, firstMethod))
        return BadInput("{} has no tick named {}", first.GetClass().GetName(), firstMethod);

    const auto listRuns = [this](const Object& each) {
        std::vector<ObjectRun> runs;
        for (TickLoop* loop : RequireClass(each).loops)
            for (std::uint32_t slot = 0; slot < loop->slots.size(); ++slot)
                runs.push_back({&each, {loop, slot}});
        return runs;
    };
    std::vector<TickLink> links;
    const std::vector<ObjectRun> candidates = listRuns(first);
    for (const ObjectRun& own : listRuns(object))
        for (const ObjectRun& candidate : candidates)
            if (isFollower(*own.run.loop) && MustWaitFor(own.run, candidate.run, firstMethod))
                links.push_back({own, candidate, first.GetLifetime(), isToLeader});
    if (links.empty() || !first.GetLifetime().IsAlive())
        return {};

    RequireClass(object).hasObjectRules = RequireClass(first).hasObjectRules = true;
    LN_TRY(links_.Add(links, GetGraph()));
    // Most pawns tick after their controllers as it is, and then possessing costs no sort.
    const auto isBroken = [](const TickLink& link) {
        const auto getPosition = [](TickRun run) { return run.loop->positions[run.slot]; };
        return getPosition(link.follower.run) <= getPosition(link.first.run);
    };
    needsPlan_ = needsPlan_ || hasLoners_ || std::ranges::any_of(links, isBroken);
    return {};
}

void TickScheduler::Unlink(const Object& object, FunctionRef<bool(const TickLink&)> isUnwanted)
{
    needsPlan_ |= links_.Remove(object, isUnwanted) && hasLoners_;
}

void TickScheduler::ForgetRules(const Object& object)
{
    for (TickLoop* loop : RequireClass(object).loops)
        loop->Forget(detail::ObjectPool::IndexOf(object));
    needsPlan_ |= links_.Forget(object) && hasLoners_;
}

void Actor::SetTickInterval(float seconds, std::string_view method)
{
    TickScheduler::SetInterval(*this, method, seconds);
}

Result<> Actor::AddTickPrerequisite(const Object& first, const TickMethods& methods)
{
    return TickScheduler::AddPrerequisite(*this, methods.own, first, methods.first);
}

void Actor::RemoveTickPrerequisite(const Object& first)
{
    TickScheduler::RemovePrerequisite(*this, first);
}

Result<> Actor::SetTickLeader(const Actor* leader)
{
    return TickScheduler::SetLeader(*this, leader);
}

void ActorComponent::SetTickInterval(float seconds, std::string_view method)
{
    TickScheduler::SetInterval(*this, method, seconds);
}

Result<> ActorComponent::AddTickPrerequisite(const Object& first, const TickMethods& methods)
{
    return TickScheduler::AddPrerequisite(*this, methods.own, first, methods.first);
}

void ActorComponent::RemoveTickPrerequisite(const Object& first)
{
    TickScheduler::RemovePrerequisite(*this, first);
}
}
