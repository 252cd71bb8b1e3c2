#include "src/ReferenceLayouts.h"

#include <lantern/core/Trace.h>
#include <lantern/core/detail/Collection.h>
#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/object/GarbageCollector.h>
#include <lantern/object/ObjectHeap.h>
#include <lantern/object/detail/ObjectPool.h>
#include <lantern/object/detail/ParallelAccess.h>

#include <algorithm>
#include <array>
#include <map>

namespace lantern
{
using detail::GetLifetimeSlot;
using detail::LifetimeSlot;
using detail::ObjectPool;

/// Mark and sweep, with the game running between slices. Two things keep a reference from hiding in a holder that
/// has already been searched. Making a Handle marks its target. Moving a whole container makes no Handle, so a
/// holder's containers are read before the game can get at it: a root's at the start, any other's at its first use.
class GarbageCollector::State
{
public:
    State()
        : collection(detail::Collection::Acquire([this](void* used) { GatherContainers(*static_cast<Object*>(used)); }))
    {
    }
    ~State() { collection.Release(); }

    [[nodiscard]] bool IsUnderWay() const { return phase_ != Phase::Idle; }

    [[nodiscard]] bool IsDue(double intervalSeconds) const
    {
        constexpr std::size_t FewObjects = 1024;
        return isRequested || secondsIdle >= intervalSeconds || objectsAdded >= std::max(survivors_, FewObjects);
    }

    void Begin()
    {
        isRequested = false;
        secondsIdle = 0;
        objectsAdded = survivors_ = 0;
        std::vector<const Class*> collected;
        for (const ObjectPool* pool : pools)
            if (pool->IsCollected() && pool->GetCount() > 0)
                collected.push_back(&pool->GetClass());
        if (collected.empty())
            return;
        layouts_ = ReferenceLayouts(std::move(collected));
        lastClass_ = nullptr;
        phase_ = Phase::Searching;
        collection.BeginSearch();

        for (ObjectPool* pool : pools)
        {
            if (pool->IsCollected())
                continue;
            const ReferenceLayout& layout = GetLayout(pool->GetClass());
            if (!layout.containers.empty())
                pool->ForEach([&](const Object& root) { layout.GatherContainers(&root, found_); });
            if (!layout.handles.empty())
                cursors_.push_back({pool});
        }
        // Asking whether it is alive is a use, which reads its containers.
        std::erase_if(roots,
                      [](const auto& root) { return !root.second.owner.IsAlive() || !root.second.object.IsAlive(); });
        for (const auto& [key, root] : roots)
            found_.push_back(root.object);
    }

    // A weak handle tells how far it has come, so a replay stops where the recorded run's time ran out.
    void WorkUntil(double deadline, detail::Tape* tape)
    {
        constexpr auto Lane = detail::Tape::Lane::Collector;
        const bool isReplaying = detail::IsReplaying(tape);
        const std::uint32_t limit =
            isReplaying ? detail::FromAnswer<std::uint32_t>(tape->Read(Lane)).value_or(UINT32_MAX) : UINT32_MAX;
        std::uint32_t steps = 0;
        do
            phase_ == Phase::Searching ? SearchALittle() : SweepALittle();
        while (IsUnderWay() && ++steps < limit && (isReplaying || os::NowSeconds() < deadline));
        if (tape)
            tape->Write(Lane, IsUnderWay() ? std::optional(detail::ToAnswer(steps)) : std::nullopt);
    }

    void RemovePool(ObjectPool& pool)
    {
        std::erase(pools, &pool);
        std::erase_if(cursors_, [&](const Cursor& cursor) { return cursor.pool == &pool; });
    }

    struct Root
    {
        LifetimeId object;
        LifetimeId owner;
    };

    detail::Collection& collection;
    std::vector<ObjectPool*> pools;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Root> roots; ///< By the indices of the two.
    std::size_t objectsAdded = 0;
    double secondsIdle = 0;
    bool isRequested = false;
    bool isFullRequested = false;

private:
    enum class Phase
    {
        Idle,
        Searching,
        Sweeping,
    };

    struct Cursor
    {
        ObjectPool* pool;
        std::size_t block = 0;
    };

    static constexpr std::size_t BatchSize = 64;

    const ReferenceLayout& GetLayout(const Class& type)
    {
        if (std::exchange(lastClass_, &type) != &type)
            lastLayout_ = &layouts_.Get(type);
        return *lastLayout_;
    }

    void GatherContainers(const Object& holder) { GetLayout(holder.GetClass()).GatherContainers(&holder, found_); }

    void Search(LifetimeSlot& reached)
    {
        const auto& holder = *static_cast<const Object*>(reached.target);
        GetLayout(holder.GetClass()).GatherHandles(&holder, found_);
        if (collection.MarkUsed(reached))
            GatherContainers(holder);
    }

    static bool IsCurrent(LifetimeId id)
    {
        return GetLifetimeSlot(id.index).generation.load(std::memory_order_relaxed) == id.generation;
    }

    // In passes over a batch, so that the processor waits for many places in memory at once.
    void FollowFound()
    {
        std::array<LifetimeId, BatchSize> ids;
        const std::size_t count = std::min(found_.size(), BatchSize);
        for (LifetimeId& id : std::span(ids).first(count))
        {
            id = found_.back();
            found_.pop_back();
            __builtin_prefetch(&GetLifetimeSlot(id.index));
        }
        std::size_t reached = 0;
        for (const LifetimeId id : std::span(ids).first(count))
        {
            if (!IsCurrent(id) || !collection.MarkReached(GetLifetimeSlot(id.index)))
                continue;
            __builtin_prefetch(GetLifetimeSlot(id.index).target);
            ids[reached++] = id;
        }
        for (const LifetimeId id : std::span(ids).first(reached))
            Search(GetLifetimeSlot(id.index));
    }

    void SearchALittle()
    {
        // Along a chain a batch holds one object, which is too little work between two looks at the clock.
        if (!found_.empty())
        {
            for (std::size_t done = 0; done < BatchSize && !found_.empty();)
            {
                done += found_.size();
                FollowFound();
            }
        }
        else if (!copied_.empty())
        {
            for (std::size_t left = std::min(copied_.size(), BatchSize); left > 0; --left, copied_.pop_back())
                if (IsCurrent(copied_.back()))
                    Search(GetLifetimeSlot(copied_.back().index));
        }
        else if (!cursors_.empty())
            VisitNextBlock([this](Object& root) { GetLayout(root.GetClass()).GatherHandles(&root, found_); });
        else if (!collection.TakeCopiedOrEndSearch(copied_))
        {
            phase_ = Phase::Sweeping;
            for (ObjectPool* pool : pools)
                if (pool->IsCollected())
                    cursors_.push_back({pool});
        }
    }

    void SweepALittle()
    {
        if (cursors_.empty())
        {
            phase_ = Phase::Idle;
            return;
        }
        VisitNextBlock([this](Object& object) {
            if (collection.IsGarbage(GetLifetimeSlot(object.GetLifetime().index)))
                object.GetHeap().FreeGarbage(object);
            else
                ++survivors_;
        });
    }

    void VisitNextBlock(FunctionRef<void(Object&)> visit)
    {
        const Cursor cursor = cursors_.back();
        if (++cursors_.back().block >= cursor.pool->GetBlocks().size())
            cursors_.pop_back();
        cursor.pool->ForEachInBlock(cursor.block, [&](Object& object) {
            if (IsCurrent(object.GetLifetime()))
                visit(object);
        });
    }

    Phase phase_ = Phase::Idle;
    ReferenceLayouts layouts_;
    const Class* lastClass_ = nullptr;
    const ReferenceLayout* lastLayout_ = nullptr;
    std::deque<LifetimeId> found_;   ///< Not yet marked. It grows without a pause to copy itself.
    std::vector<LifetimeId> copied_; ///< Marked by the write barrier, and not yet searched.
    std::vector<Cursor> cursors_;    ///< The roots still to search, and then the pools still to sweep.
    std::size_t survivors_ = 0;
};

GarbageCollector::GarbageCollector() : state_(std::make_unique<State>()) {}

GarbageCollector::~GarbageCollector() = default;

void GarbageCollector::SetRooted(const Object& object, LifetimeId owner, bool isRooted)
{
    detail::CheckNotInParallelTick("change the root set");
    const LifetimeId id = object.GetLifetime();
    if (!isRooted)
        state_->roots.erase({id.index, owner.index});
    else if (ObjectPool::Of(object).IsCollected() && id.IsAlive() && owner.IsAlive())
    {
        state_->roots[{id.index, owner.index}] = {id, owner};
        detail::NoteNewReference(id.index, id.generation);
    }
}

void GarbageCollector::RequestCollection()
{
    state_->isRequested = true;
}

void GarbageCollector::RequestFullCollection()
{
    state_->isFullRequested = true;
}

bool GarbageCollector::IsCollecting() const
{
    return state_->IsUnderWay() || state_->isRequested || state_->isFullRequested;
}

void GarbageCollector::RunSlice(double dt, double budgetSeconds, double intervalSeconds, detail::Tape* tape)
{
    State& state = *state_;
    const bool isFull = std::exchange(state.isFullRequested, false);
    state.secondsIdle += state.IsUnderWay() ? 0 : dt;
    if (!isFull && !state.IsUnderWay() && !state.IsDue(intervalSeconds))
        return;

    const TraceScope trace("frame", "CollectGarbage");
    const double deadline = isFull ? std::numeric_limits<double>::infinity() : os::NowSeconds() + budgetSeconds;
    // The one that is under way spares whatever became garbage after it began.
    if (isFull && state.IsUnderWay())
        state.WorkUntil(deadline, tape);
    if (!state.IsUnderWay())
        state.Begin();
    if (state.IsUnderWay())
        state.WorkUntil(deadline, tape);
}

void GarbageCollector::AddPool(ObjectPool& pool)
{
    state_->pools.push_back(&pool);
}

void GarbageCollector::RemovePool(ObjectPool& pool)
{
    state_->RemovePool(pool);
}

void GarbageCollector::AddObject(LifetimeId id)
{
    state_->collection.Add(id);
    ++state_->objectsAdded;
}
}
