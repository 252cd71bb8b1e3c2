#pragma once

#include <lantern/core/Lifetime.h>

#include <functional>
#include <mutex>

namespace lantern::detail
{
/// The part of a garbage collector that lifetime ids consult. Like their table it is never freed, so any thread may
/// hold an id at any time. Only its collector calls these, on the game thread.
class CORE_API Collection
{
public:
    /// `onFirstUse` hears, once in a search, of a target that the game thread is about to get hold of.
    [[nodiscard]] static Collection& Acquire(std::function<void(void* target)> onFirstUse);
    void Release();

    /// It counts as reachable until the next search.
    void Add(LifetimeId id) const;

    /// From here every target counts as not yet reached.
    void BeginSearch();
    /// Each is true only the first time in a search.
    [[nodiscard]] bool MarkReached(LifetimeSlot& slot) const { return Stamp(slot, slot.reachedIn); }
    [[nodiscard]] bool MarkUsed(LifetimeSlot& slot) const { return Stamp(slot, slot.usedIn); }
    /// Hands over what the write barrier has marked. If that is nothing the search is over, and from then on the ids
    /// of whatever it did not reach read null.
    [[nodiscard]] bool TakeCopiedOrEndSearch(std::vector<LifetimeId>& copied);
    [[nodiscard]] bool IsGarbage(const LifetimeSlot& slot) const;

private:
    friend void* ResolveCollected(LifetimeSlot& slot);
    friend void MarkCopied(std::uint32_t index, std::uint32_t generation);

    [[nodiscard]] bool Stamp(const LifetimeSlot& slot, std::atomic<std::uint8_t>& stamp) const
    {
        const std::uint8_t round = round_.load(std::memory_order_relaxed);
        if (slot.collection.load(std::memory_order_relaxed) != number_ ||
            stamp.load(std::memory_order_relaxed) == round)
            return false;
        stamp.store(round, std::memory_order_relaxed);
        return true;
    }

    std::uint16_t number_ = 0;
    std::atomic<std::uint8_t> round_ = 0;
    std::atomic<bool> isSearching_ = false;
    std::atomic<const void*> gameThread_ = nullptr;
    std::function<void(void*)> onFirstUse_;
    std::mutex mutex_; ///< For copied_, and for a change of isSearching_.
    std::vector<LifetimeId> copied_;
};
}
