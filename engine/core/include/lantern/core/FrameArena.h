#pragma once

#include <cstddef>
#include <vector>

namespace lantern
{
/// Scratch memory from the calling thread's arena. It is never freed singly and runs no destructors.
/// On the game thread it lasts until the next frame begins; in a pool task, until the task returns.
[[nodiscard]] CORE_API void* AllocateForFrame(std::size_t size, std::size_t alignment);

template <class T>
struct FrameAllocator
{
    using value_type = T;

    FrameAllocator() = default;
    template <class Other>
    FrameAllocator(const FrameAllocator<Other>& /*other*/)
    {
    }

    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer
    T* allocate(std::size_t count) { return static_cast<T*>(AllocateForFrame(count * sizeof(T), alignof(T))); }
    void deallocate(T* /*memory*/, std::size_t /*count*/) {}
    bool operator==(const FrameAllocator&) const = default;
};

/// A vector for one frame's work, which costs no allocation once the arena has grown to fit.
template <class T>
using FrameVector = std::vector<T, FrameAllocator<T>>;

namespace detail
{
CORE_API void ResetFrameArena();
}
}
