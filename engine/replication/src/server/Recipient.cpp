#include "src/server/Recipient.h"

namespace lantern::net
{
namespace
{
void StopWatching(const Copy& copy)
{
    copy.actor->attachment.looseCopyCount -= copy.isLoose ? 1 : 0;
    std::erase_if(copy.actor->watchers, [&](const Watcher& each) { return each.copy == &copy; });
}
}

void Recipient::Resume(std::uint32_t newEpoch)
{
    Suspend();
    epoch = newEpoch;
    isActive_ = true;
}

void Recipient::Suspend()
{
    for (Copy& copy : copies_)
        if (copy.actor)
            StopWatching(copy);
    copies_.clear();
    isPending_.clear();
    spareCopies_.clear();
    copiesById_.clear();
    pending_.clear();
    forgotten_.clear();
    levels_.clear();
    classNumbers_.clear();
    inFlight_.clear();
    firstInFlight_ = 1;
    clockSentAt_ = -1;
    isActive_ = hasSentBatch_ = false;
}

Copy* Recipient::FindCopy(NetId id) const
{
    const auto found = copiesById_.find(id);
    return found != copiesById_.end() ? found->second : nullptr;
}

void Recipient::SetRelevant(NetActor& actor, bool isRelevant)
{
    Copy* copy = FindCopy(actor.id);
    if ((copy != nullptr) == isRelevant)
        return;
    if (copy && copy->isPinned)
        return overstaying.push_back(actor.id);
    for (const NetActor* rider : actor.riders)
        Redescribe(rider->id);
    if (copy)
    {
        if (copy->isDescribed)
            forgotten_.push_back(actor.id);
        return Release(*copy);
    }
    if (spareCopies_.empty())
    {
        spareCopies_.push_back(&copies_.emplace_back(nullptr, static_cast<std::uint32_t>(copies_.size())));
        isPending_.push_back(0);
    }
    copy = spareCopies_.back();
    spareCopies_.pop_back();
    *copy = {.actor = &actor, .slot = copy->slot, .generation = copy->generation};
    copiesById_.emplace(actor.id, copy);
    actor.watchers.push_back({copy, this, copy->slot});
    MarkPending(*copy);
}

void Recipient::Redescribe(NetId id)
{
    if (Copy* copy = FindCopy(id))
    {
        copy->needsDescription = true;
        MarkPending(*copy);
    }
}

void Recipient::Release(Copy& copy)
{
    StopWatching(copy);
    copiesById_.erase(copy.actor->id);
    copy.actor = nullptr;
    ++copy.generation;
    spareCopies_.push_back(&copy);
}

bool Recipient::HasLevelOf(const NetActor& actor) const
{
    const Level* level = actor.level.Get();
    if (!level || !detail::NetAccess::IsStreamed(*level))
        return true;
    const auto known = std::ranges::find(levels_, actor.level, &KnownLevel::level);
    return known != levels_.end() && known->isReady;
}

const Level* Recipient::NoteLevelReady(std::uint32_t serial)
{
    const auto known = std::ranges::find(levels_, serial, &KnownLevel::serial);
    return known != levels_.end() && !std::exchange(known->isReady, true) ? known->level.Get() : nullptr;
}

bool Recipient::Wants(const Copy& copy, const Part& part, const Field& field) const
{
    if (field.bytes.empty())
        return false;
    switch (field.condition)
    {
    case NetCondition::Always: break;
    case NetCondition::InitialOnly: return !copy.isDescribed || part.addedIn > copy.fieldsSureIn;
    case NetCondition::OwnerOnly: return copy.actor->owner == this;
    case NetCondition::SkipOwner: return copy.actor->owner != this;
    }
    return true;
}

void Recipient::Send(const SendFrame& frame)
{
    if (!isActive_)
        return;
    constexpr double BurstSeconds = 0.1;
    allowance_ =
        std::min(allowance_ + frame.bytesPerSecond * frame.dt, frame.bytesPerSecond * std::max(BurstSeconds, frame.dt));
    ExpirePackets(frame);

    for (const NetId id : forgotten_)
        BeginOrder(frame, Order::Forget).Number(id);
    forgotten_.clear();
    ChooseWithinBudget(frame);
    for (Copy* copy : chosen_)
    {
        copy->waitingSince = 0;
        // One that came and went in a frame is only worth describing for a call.
        if (copy->needsDescription && copy->actor->actor)
            WriteDescription(frame, *copy);
        else if (!copy->needsDescription)
            WriteUpdate(frame, *copy);
    }
    carried.clear();
    WriteCalls(frame);
    WriteEnds(frame);
    WriteLevels(frame);
    if (!hasSentBatch_ && batch_.bytes.empty())
        BeginOrder(frame, Order::Forget).Number(0);
    FlushBatch();
    FlushPacket(frame);
}
}
