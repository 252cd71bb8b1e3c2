#include <lantern/core/Check.h>
#include <lantern/core/Lifetime.h>

#include <mutex>

namespace lantern
{
constinit detail::LifetimeSlot* detail::lifetimeBlocks[MaxLifetimeBlocks] = {};

namespace
{
struct SpareLifetimes
{
    std::mutex mutex;
    std::vector<std::uint32_t> indices;
    std::uint32_t firstUnused = 1;
};

SpareLifetimes& GetSpareLifetimes()
{
    static auto* const Instance = new SpareLifetimes;
    return *Instance;
}

struct SharedLifetimeAllocator
{
    std::mutex mutex;
    detail::LifetimeAllocator allocator;
};

SharedLifetimeAllocator& GetSharedLifetimeAllocator()
{
    static auto* const Instance = new SharedLifetimeAllocator;
    return *Instance;
}
}

void detail::LifetimeAllocator::Refill()
{
    constexpr std::size_t Batch = 128;
    SpareLifetimes& spare = GetSpareLifetimes();
    const std::scoped_lock lock(spare.mutex);
    while (free_.size() < Batch && !spare.indices.empty())
    {
        free_.push_back(spare.indices.back());
        spare.indices.pop_back();
    }
    while (free_.size() < Batch)
    {
        const std::uint32_t index = spare.firstUnused++;
        const std::uint32_t block = index / LifetimeBlockSize;
        LN_VERIFY(block < MaxLifetimeBlocks, "A process can hold at most {} objects", index);
        if (!lifetimeBlocks[block])
            lifetimeBlocks[block] = new LifetimeSlot[LifetimeBlockSize];
        free_.push_back(index);
    }
}

detail::LifetimeAllocator::~LifetimeAllocator()
{
    SpareLifetimes& spare = GetSpareLifetimes();
    const std::scoped_lock lock(spare.mutex);
    spare.indices.insert(spare.indices.end(), free_.begin(), free_.end());
}

Lifetime::Lifetime()
{
    SharedLifetimeAllocator& shared = GetSharedLifetimeAllocator();
    const std::scoped_lock lock(shared.mutex);
    id_ = shared.allocator.Begin(this);
}

Lifetime::~Lifetime()
{
    SharedLifetimeAllocator& shared = GetSharedLifetimeAllocator();
    const std::scoped_lock lock(shared.mutex);
    shared.allocator.End(id_);
}
}
