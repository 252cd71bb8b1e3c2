#include <lantern/core/Check.h>
#include <lantern/core/detail/Memory.h>

#include <mimalloc.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace lantern::detail
{
namespace
{
constinit std::atomic<int> activeCounters = 0;
constinit std::atomic<std::uint64_t> allocationsCounted = 0;
constinit std::atomic<std::int64_t> bytesCounted = 0;

constinit bool hasFirstArena = false;

// mimalloc gives its own arenas huge pages, which speed up large worlds but triple a small process's memory and
// start-up time. So the first megabytes come from an arena without them. Other libraries allocate before any
// constructor here could run, and before there is a second thread.
void* AllocateFromHeap(std::size_t size, std::size_t alignment)
{
    if (!hasFirstArena) [[unlikely]]
    {
        hasFirstArena = true;
        mi_reserve_os_memory(std::size_t{32} << 20U, false, false);
    }
    return alignment <= alignof(std::max_align_t) ? mi_malloc(size) : mi_malloc_aligned(size, alignment);
}

std::int64_t MeasureBlock(void* memory)
{
    return IsSanitized ? 0 : static_cast<std::int64_t>(mi_usable_size(memory));
}

void* Counted(void* memory)
{
    if (activeCounters.load(std::memory_order_relaxed) > 0) [[unlikely]]
    {
        allocationsCounted.fetch_add(1, std::memory_order_relaxed);
        bytesCounted.fetch_add(MeasureBlock(memory), std::memory_order_relaxed);
    }
    return memory;
}

void* Uncounted(void* memory)
{
    if (activeCounters.load(std::memory_order_relaxed) > 0) [[unlikely]]
        bytesCounted.fetch_sub(MeasureBlock(memory), std::memory_order_relaxed);
    return memory;
}

void* TryAllocate(std::size_t size, std::size_t alignment)
{
    if constexpr (IsSanitized)
        return Counted(std::aligned_alloc(alignment, (size + alignment - 1) / alignment * alignment));
    else
        return Counted(AllocateFromHeap(size, alignment));
}
}

void* Allocate(std::size_t size, std::size_t alignment)
{
    void* memory = TryAllocate(std::max<std::size_t>(size, 1), std::max(alignment, alignof(std::max_align_t)));
    LN_VERIFY(memory, "Out of memory, asking for {} bytes", size);
    return memory;
}

void* Reallocate(void* memory, std::size_t size)
{
    void* moved = Counted(IsSanitized ? std::realloc(memory, size) : mi_realloc(Uncounted(memory), size));
    LN_VERIFY(moved || size == 0, "Out of memory, asking for {} bytes", size);
    return moved;
}

void Free(void* memory)
{
    if constexpr (IsSanitized)
        std::free(memory);
    else
        mi_free(Uncounted(memory));
}

AllocationCounter::AllocationCounter() : start_(allocationsCounted), startBytes_(bytesCounted)
{
    ++activeCounters;
}

AllocationCounter::~AllocationCounter()
{
    --activeCounters;
}

std::int64_t AllocationCounter::GetGrowthInBytes() const
{
    return bytesCounted - startBytes_;
}

std::uint64_t AllocationCounter::GetCount() const
{
    return allocationsCounted - start_;
}
}

#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
// The standard library's array and nothrow forms call these.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t size)
{
    if (void* memory = lantern::detail::TryAllocate(size, 1)) [[likely]]
        return memory;
    throw std::bad_alloc();
}

void* operator new(std::size_t size, std::align_val_t alignment)
{
    if (void* memory = lantern::detail::TryAllocate(size, static_cast<std::size_t>(alignment))) [[likely]]
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    lantern::detail::Free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    lantern::detail::Free(memory);
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept
{
    lantern::detail::Free(memory);
}

void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept
{
    lantern::detail::Free(memory);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
#endif
