#pragma once

#include <cstddef>

#if __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#endif

namespace lantern::detail
{
/// Shows AddressSanitizer the free parts of a pool or arena, which it cannot see by itself.
inline void SetPoisoned([[maybe_unused]] const void* memory, [[maybe_unused]] std::size_t size,
                        [[maybe_unused]] bool poisoned)
{
#if __has_feature(address_sanitizer)
    (poisoned ? __asan_poison_memory_region : __asan_unpoison_memory_region)(memory, size);
#endif
}
}
