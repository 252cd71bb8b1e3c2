#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

namespace lantern::detail
{
struct LifetimeSlot
{
    void* target = nullptr;
    std::atomic<std::uint32_t> generation = 0;
    /// The rest is for a target that is garbage-collected: its Collection's number, which is otherwise zero, and the
    /// last rounds in which it was found reachable and in which it was used.
    std::atomic<std::uint16_t> collection = 0;
    std::atomic<std::uint8_t> reachedIn = 0;
    std::atomic<std::uint8_t> usedIn = 0;
};
static_assert(sizeof(LifetimeSlot) == 16);

inline constexpr std::uint32_t LifetimeBlockSize = 4096;
inline constexpr std::uint32_t MaxLifetimeBlocks = 65536;

/// Blocks are never freed, which is why an id can be checked with no engine at hand. Index 0 is never used.
extern CORE_API LifetimeSlot* lifetimeBlocks[MaxLifetimeBlocks];

inline LifetimeSlot& GetLifetimeSlot(std::uint32_t index)
{
    return lifetimeBlocks[index / LifetimeBlockSize][index % LifetimeBlockSize];
}

/// Null for garbage that waits to be freed.
CORE_API void* ResolveCollected(LifetimeSlot& slot);

inline void* ResolveLifetime(std::uint32_t index, std::uint32_t generation)
{
    if (index == 0)
        return nullptr;
    LifetimeSlot& slot = GetLifetimeSlot(index);
    if (slot.generation.load(std::memory_order_relaxed) != generation)
        return nullptr;
    return slot.collection.load(std::memory_order_relaxed) == 0 ? slot.target : ResolveCollected(slot);
}

/// How many collections in the process are between slices of their search.
extern CORE_API std::atomic<int> searchingCollections;
CORE_API void MarkCopied(std::uint32_t index, std::uint32_t generation);

/// The write barrier. The new reference may lie where a search has already been.
inline void NoteNewReference(std::uint32_t index, std::uint32_t generation)
{
    if (searchingCollections.load(std::memory_order_relaxed) != 0) [[unlikely]]
        MarkCopied(index, generation);
}
}
