#pragma once

#include <cstddef>
#include <cstdint>

/// Core replaces operator new and delete with mimalloc for the whole process, so memory allocated in one module
/// can be freed in any other. Sanitizer builds keep the sanitizer's allocator.
namespace lantern::detail
{
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
inline constexpr bool IsSanitized = true;
#else
inline constexpr bool IsSanitized = false;
#endif

/// The same heap, for libraries that take allocation hooks. Running out of memory is fatal.
[[nodiscard]] CORE_API void* Allocate(std::size_t size, std::size_t alignment = alignof(std::max_align_t));
[[nodiscard]] CORE_API void* Reallocate(void* memory, std::size_t size);
CORE_API void Free(void* memory);

/// Counts every thread's allocations while it exists. In a sanitizer build it misses those of operator new.
class CORE_API AllocationCounter
{
public:
    AllocationCounter();
    ~AllocationCounter();
    AllocationCounter(const AllocationCounter&) = delete;
    AllocationCounter& operator=(const AllocationCounter&) = delete;

    [[nodiscard]] std::uint64_t GetCount() const;
    /// What was allocated, less what was freed. Zero in a sanitizer build.
    [[nodiscard]] std::int64_t GetGrowthInBytes() const;

private:
    std::uint64_t start_;
    std::int64_t startBytes_;
};
}
