#include "src/server/Recipient.h"

namespace lantern::net
{
namespace
{
void StopWatching(const Copy& copy)
{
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
    if (copy && !isRelevant)
    {
        if (copy->isDescribed)
            forgotten_.push_back(actor.id);
        Release(*copy);
    }
    if (copy || !isRelevant)
        return;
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

bool Recipient::Wants(const Copy& copy, const Field& field) const
{
    if (field.bytes.empty())
        return false;
    switch (field.condition)
    {
    case NetCondition::Always: break;
    case NetCondition::InitialOnly: return !copy.isDescribed;
    case NetCondition::OwnerOnly: return copy.actor->owner == this;
    case NetCondition::SkipOwner: return copy.actor->owner != this;
    }
    return true;
}

std::size_t Recipient::EstimateSize(const Copy& copy) const
{
    const NetActor& actor = *copy.actor;
    std::size_t size = copy.needsDescription
                           ? 32
                           : (actor.movedIn > copy.moveSentIn ? 2 + (32 + actor.place.CountRotationBits()) / 8 : 0);
    if (copy.needsDescription || actor.fieldsChangedIn > copy.fieldsSentIn)
        for (const Part& part : actor.parts)
            for (const Field& field : part.fields)
                size += copy.needsDescription || field.changedIn > copy.fieldsSentIn ? field.bytes.size() + 5 : 0;
    return size;
}

// A client begins play with its first batch, and what it owns and everyone has must arrive together.
bool Recipient::IsUrgent(const Copy& copy) const
{
    const NetActor& actor = *copy.actor;
    return copy.needsDescription && (actor.owner == this || actor.settings.relevancy == Relevancy::Everyone ||
                                     std::ranges::contains(carried, actor.id));
}

void Recipient::ChooseWithinBudget(const SendFrame& frame)
{
    constexpr std::size_t MaxBacklog = std::size_t{128} << 10U;
    chosen_.clear();
    chosen_.swap(pending_);
    std::size_t total = 0;
    std::erase_if(chosen_, [&](Copy* copy) {
        total += copy->actor ? EstimateSize(*copy) : 0;
        isPending_[copy->slot] = 0;
        return !copy->actor;
    });
    const bool isBackedUp = channel.GetQueuedBytes() > MaxBacklog;
    if (static_cast<double>(total) > allowance_ || isBackedUp)
    {
        // Whatever waits gains, so nothing starves.
        std::vector<std::pair<float, Copy*>> ranked;
        ranked.reserve(chosen_.size());
        for (Copy* copy : chosen_)
        {
            const NetActor& actor = *copy->actor;
            if (copy->waitingSince == 0)
                copy->waitingSince = frame.table.GetFrame();
            const float distance = viewpoint && actor.hasPlace ? glm::distance(*viewpoint, actor.location) : 0;
            const float nearness = actor.owner == this ? 8 : 1 + 60 / (20 + (std::isnan(distance) ? 0 : distance));
            const auto waited = static_cast<float>(frame.table.GetFrame() - copy->waitingSince + 1);
            ranked.emplace_back(IsUrgent(*copy) ? std::numeric_limits<float>::infinity()
                                                : waited * nearness * actor.settings.priority,
                                copy);
        }
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<float, Copy*>::first);
        chosen_.clear();
        double left = allowance_;
        for (const auto& [rank, copy] : ranked)
        {
            const std::size_t size = EstimateSize(*copy);
            const bool mustWait = isBackedUp && (copy->needsDescription || size > MaxUnreliableRecord);
            if (!std::isinf(rank) && (left <= 0 || mustWait))
            {
                MarkPending(*copy);
                continue;
            }
            left -= static_cast<double>(size);
            chosen_.push_back(copy);
        }
    }
    const auto getId = [](const Copy* copy) { return copy->actor->id; };
    if (!std::ranges::is_sorted(chosen_, {}, getId))
        std::ranges::sort(chosen_, {}, getId);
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
