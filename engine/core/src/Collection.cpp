#include <lantern/core/Check.h>
#include <lantern/core/detail/Collection.h>

namespace lantern::detail
{
constinit std::atomic<int> searchingCollections = 0;

namespace
{
constexpr std::size_t MaxCollections = 4096;
constinit std::atomic<Collection*> collectionsByNumber[MaxCollections + 1] = {};
constinit bool isCollectionTaken[MaxCollections + 1] = {};
constinit std::mutex collectionsMutex;

const void* IdentifyThread()
{
    [[gnu::tls_model("initial-exec")]] thread_local constinit char marker = 0;
    return &marker;
}
}

Collection& Collection::Acquire(std::function<void(void*)> onFirstUse)
{
    const std::scoped_lock lock(collectionsMutex);
    std::uint16_t number = 1;
    while (number <= MaxCollections && isCollectionTaken[number])
        ++number;
    LN_VERIFY(number <= MaxCollections, "A process can hold at most {} engines", MaxCollections);
    isCollectionTaken[number] = true;
    if (!collectionsByNumber[number])
    {
        auto* added = new Collection;
        added->number_ = number;
        collectionsByNumber[number] = added;
    }
    Collection& collection = *collectionsByNumber[number];
    collection.onFirstUse_ = std::move(onFirstUse);
    return collection;
}

void Collection::Release()
{
    const std::scoped_lock lock(collectionsMutex, mutex_);
    if (isSearching_.exchange(false))
        --searchingCollections;
    copied_ = {};
    onFirstUse_ = nullptr;
    isCollectionTaken[number_] = false;
}

void Collection::Add(LifetimeId id) const
{
    LifetimeSlot& slot = GetLifetimeSlot(id.index);
    slot.reachedIn.store(round_, std::memory_order_relaxed);
    slot.usedIn.store(round_, std::memory_order_relaxed);
    slot.collection.store(number_, std::memory_order_relaxed);
}

void Collection::BeginSearch()
{
    const std::scoped_lock lock(mutex_);
    gameThread_ = IdentifyThread();
    // In this order, so that no other thread takes everything for garbage in between.
    isSearching_ = true;
    ++round_;
    ++searchingCollections;
}

bool Collection::TakeCopiedOrEndSearch(std::vector<LifetimeId>& copied)
{
    const std::scoped_lock lock(mutex_);
    std::swap(copied, copied_);
    if (!copied.empty())
        return true;
    isSearching_ = false;
    --searchingCollections;
    return false;
}

bool Collection::IsGarbage(const LifetimeSlot& slot) const
{
    return slot.reachedIn.load(std::memory_order_relaxed) != round_ && !isSearching_;
}

void* ResolveCollected(LifetimeSlot& slot)
{
    Collection* collection = collectionsByNumber[slot.collection.load(std::memory_order_relaxed)];
    if (!collection || collection->IsGarbage(slot))
        return nullptr;
    if (collection->isSearching_ && collection->gameThread_ == IdentifyThread() && collection->MarkUsed(slot))
        collection->onFirstUse_(slot.target);
    return slot.target;
}

void MarkCopied(std::uint32_t index, std::uint32_t generation)
{
    if (index == 0)
        return;
    LifetimeSlot& slot = GetLifetimeSlot(index);
    Collection* collection = collectionsByNumber[slot.collection.load(std::memory_order_relaxed)];
    if (!collection || slot.generation.load(std::memory_order_relaxed) != generation ||
        slot.reachedIn.load(std::memory_order_relaxed) == collection->round_)
        return;
    const std::scoped_lock lock(collection->mutex_);
    if (collection->isSearching_ && collection->MarkReached(slot))
        collection->copied_.push_back({index, generation});
}
}
