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
};

inline constexpr std::uint32_t LifetimeBlockSize = 4096;
inline constexpr std::uint32_t MaxLifetimeBlocks = 65536;

/// Blocks are never freed, which is why an id can be checked with no engine at hand. Index 0 is never used.
extern CORE_API LifetimeSlot* lifetimeBlocks[MaxLifetimeBlocks];

inline LifetimeSlot& GetLifetimeSlot(std::uint32_t index)
{
    return lifetimeBlocks[index / LifetimeBlockSize][index % LifetimeBlockSize];
}

inline void* ResolveLifetime(std::uint32_t index, std::uint32_t generation)
{
    if (index == 0)
        return nullptr;
    const LifetimeSlot& slot = GetLifetimeSlot(index);
    return slot.generation.load(std::memory_order_relaxed) == generation ? slot.target : nullptr;
}
}
