#include "src/ActorExtras.h"

#include <lantern/world/detail/NetDriver.h>

#include <algorithm>
#include <deque>

namespace lantern
{
Actor::Extras& Actor::GetExtras() const
{
    auto& table = *static_cast<std::deque<Extras>*>(detail::ObjectPool::Of(*this).sideTable.get());
    return table[detail::ObjectPool::IndexOf(*this)];
}

Actor::Extras& Actor::RequireExtras()
{
    if (!hasExtras_)
    {
        hasExtras_ = true;
        std::shared_ptr<void>& erased = detail::ObjectPool::Of(*this).sideTable;
        if (!erased)
            erased = std::make_shared<std::deque<Extras>>();
        auto& table = *static_cast<std::deque<Extras>*>(erased.get());
        table.resize(std::max<std::size_t>(table.size(), detail::ObjectPool::IndexOf(*this) + 1));
        GetExtras() = {};
    }
    return GetExtras();
}

Actor* Actor::GetOwner() const
{
    return hasExtras_ ? GetExtras().owner.Get() : nullptr;
}

bool Actor::IsOwnedBy(const Actor& other) const
{
    const Actor* above = this;
    while (above && above != &other)
        above = above->hasExtras_ ? above->GetExtras().owner.Read() : nullptr;
    return above != nullptr;
}

Result<> Actor::SetOwner(const Actor* owner)
{
    detail::CheckNotInParallelTick("set an owner");
    if (owner && &owner->GetHeap() != &GetHeap())
        return BadInput("{} cannot own {}, which is in another world", owner->GetName(), GetName());
    if (owner && owner->IsOwnedBy(*this))
        return BadInput("{} cannot own {}, as that would make a loop", owner->GetName(), GetName());
    if (owner || hasExtras_)
        RequireExtras().owner = owner;
    TellNetOfChange();
    return {};
}

const std::vector<Name>& Actor::GetTags() const
{
    static const std::vector<Name> None;
    return hasExtras_ ? GetExtras().tags : None;
}

bool Actor::HasTag(Name tag) const
{
    return hasExtras_ && std::ranges::contains(GetExtras().tags, tag);
}

void Actor::AddTag(Name tag)
{
    detail::CheckNotInParallelTick("add a tag");
    if (!tag.IsEmpty() && !HasTag(tag))
        RequireExtras().tags.push_back(tag);
    TellNetOfChange();
}

void Actor::RemoveTag(Name tag)
{
    detail::CheckNotInParallelTick("remove a tag");
    if (hasExtras_)
        std::erase(GetExtras().tags, tag);
    TellNetOfChange();
}

void Actor::SetTags(const std::vector<Name>& tags)
{
    detail::CheckNotInParallelTick("set tags");
    if (&tags == &GetTags())
        return;
    if (hasExtras_)
        GetExtras().tags.clear();
    for (const Name tag : tags)
        AddTag(tag);
    TellNetOfChange();
}

const NetSettings& Actor::GetNet() const
{
    static constexpr NetSettings Usual;
    return hasExtras_ ? GetExtras().net : Usual;
}

void Actor::SetNet(const NetSettings& settings)
{
    detail::CheckNotInParallelTick("change how an actor replicates");
    RequireExtras().net = settings;
    TellNetOfChange();
}

void Actor::TellNetOfChange()
{
    if (phase_ != detail::PlayPhase::Created && world_->net_ && !isDestroyed_)
        world_->net_->OnActorChanged(*this);
}

float Actor::GetLifeSpan() const
{
    if (!hasExtras_)
        return 0;
    const Extras& extras = GetExtras();
    return phase_ == detail::PlayPhase::Playing ? static_cast<float>(extras.lifeTimer.GetRemaining()) : extras.lifeSpan;
}

void Actor::SetLifeSpan(float seconds)
{
    detail::CheckNotInParallelTick("set a life span");
    if (seconds <= 0 && !hasExtras_)
        return;
    RequireExtras().lifeSpan = std::max(seconds, 0.0F);
    if (phase_ == detail::PlayPhase::Playing)
        StartLifeSpan();
}

void Actor::StartLifeSpan()
{
    Extras& extras = GetExtras();
    extras.lifeTimer.Clear();
    if (extras.lifeSpan > 0)
        extras.lifeTimer = world_->GetTimers().SetTimer(*this, extras.lifeSpan, [this] { Destroy(); });
}
}
