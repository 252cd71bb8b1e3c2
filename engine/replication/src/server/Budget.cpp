#include "src/Protocol.h"
#include "src/server/Recipient.h"

#include <array>

// Which of the pending copies a connection sends in this frame.
namespace lantern::net
{
std::size_t Recipient::EstimateSize(const Copy& copy) const
{
    const NetActor& actor = *copy.actor;
    const Motion& motion = copy.GetMotion();
    std::size_t size = copy.needsDescription
                           ? 32
                           : (motion.movedIn > copy.moveSentIn ? 2 + (32 + motion.place.CountRotationBits()) / 8 : 0);
    if (copy.needsDescription || actor.fieldsChangedIn > copy.fieldsSentIn)
        for (const Part& part : actor.parts)
            for (const Field& field : part.fields)
                size += copy.needsDescription || field.changedIn > copy.fieldsSentIn ? field.bytes.size() + 5 : 0;
    return size;
}

// A client begins play with its first batch, so what it owns and everyone has should arrive together. One that hangs
// must not wait while its parent goes.
Recipient::Urgency Recipient::GetUrgency(const Copy& copy) const
{
    if (!copy.needsDescription)
        return Urgency::None;
    const NetActor& actor = *copy.actor;
    const bool isForEveryone = actor.settings.relevancy == Relevancy::Everyone;
    if (actor.owner == this || copy.isHanging || (isForEveryone && actor.isInfo) ||
        std::ranges::contains(carried, actor.id))
        return EstimateSize(copy) > MaxUnreliableRecord ? Urgency::Vital : Urgency::SmallAndVital;
    return isForEveryone ? Urgency::ForEveryone : Urgency::None;
}

Recipient::Urgency Recipient::FindFirstUrgencyToWait() const
{
    constexpr std::array<std::size_t, 3> MaxQueued{std::size_t{2} << 20U, 2 * BatchSize, BatchSize};
    std::array<std::size_t, MaxQueued.size()> sizes{};
    for (const Copy* copy : chosen_)
        if (const Urgency urgency = GetUrgency(*copy); urgency != Urgency::None)
            sizes[std::to_underlying(urgency)] += EstimateSize(*copy);
    std::size_t queued = channel.GetQueuedBytes();
    for (std::size_t index = 0; index < sizes.size(); ++index)
    {
        queued += sizes[index];
        if (queued > MaxQueued[index])
            return static_cast<Urgency>(index);
    }
    return Urgency::None;
}

void Recipient::ChooseWithinBudget(const SendFrame& frame)
{
    constexpr std::size_t MaxBacklog = std::size_t{128} << 10U;
    // However large the budget, one frame must not fill the connection's queue.
    constexpr std::size_t MaxReliableInFrame = std::size_t{1} << 20U;
    chosen_.clear();
    std::size_t total = 0;
    NetId lastId = 0;
    bool isSorted = true;
    for (std::size_t index = 0; index < pending_.size(); ++index)
    {
        // All clients' copies together are more than the cache holds.
        constexpr std::size_t Lookahead = 32;
        __builtin_prefetch(&pending_[std::min(index + Lookahead, pending_.size() - 1)]->spaceShift);
        Copy* copy = pending_[index];
        isPending_[copy->slot] = 0;
        if (!copy->actor)
            continue;
        total += EstimateSize(*copy);
        isSorted &= std::exchange(lastId, copy->actor->id) <= copy->actor->id;
        chosen_.push_back(copy);
    }
    pending_.clear();
    const bool isBackedUp = channel.GetQueuedBytes() > MaxBacklog;
    if (static_cast<double>(total) > allowance_ || isBackedUp || total > MaxReliableInFrame)
    {
        const Urgency firstToWait = FindFirstUrgencyToWait();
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
            ranked.emplace_back(GetUrgency(*copy) < firstToWait ? std::numeric_limits<float>::infinity()
                                                                : waited * nearness * actor.settings.priority,
                                copy);
        }
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<float, Copy*>::first);
        chosen_.clear();
        isSorted = false;
        double left = allowance_;
        std::size_t reliableSize = 0;
        for (const auto& [rank, copy] : ranked)
        {
            const std::size_t size = EstimateSize(*copy);
            const bool isReliable = copy->needsDescription || size > MaxUnreliableRecord;
            const bool mustWait = isReliable && (isBackedUp || reliableSize > MaxReliableInFrame);
            if (!std::isinf(rank) && (left <= 0 || mustWait))
            {
                MarkPending(*copy);
                continue;
            }
            left -= static_cast<double>(size);
            reliableSize += isReliable ? size : 0;
            chosen_.push_back(copy);
        }
    }
    if (!isSorted)
        std::ranges::sort(chosen_, {}, [](const Copy* copy) { return copy->actor->id; });
}
}
