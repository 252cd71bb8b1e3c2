#pragma once

#include <lantern/object/detail/ObjectPool.h>
#include <lantern/object/detail/ParallelAccess.h>
#include <lantern/world/Tick.h>

#include <bit>
#include <span>

namespace lantern
{
namespace detail
{
/// Some blocks of a pool, with a bit for each object that ticks.
struct TickRange
{
    const ObjectPool& pool;
    const std::uint64_t* enabled;
    std::size_t firstBlock;
    std::size_t endBlock;
    const void* volatile& current; ///< For a crash report.
};

/// The one loop of a class's tick. The Reflector makes a copy for each, so that Call is direct.
template <void (*Call)(void*, float), bool IsParallel>
void RunTicks(const TickRange& range, float dt)
{
    const std::size_t stride = range.pool.GetStride();
    const void* volatile& current = range.current;
    for (std::size_t block = range.firstBlock; block < range.endBlock; ++block)
    {
        std::byte* const first = range.pool.GetBlocks()[block].first;
        // Read again after each call, since a tick may destroy or switch off the next object.
        const std::uint64_t& enabled = range.enabled[block];
        for (std::uint64_t left = enabled; left != 0; left &= (left - 1) & enabled)
        {
            void* object = first + std::countr_zero(left) * stride;
            if constexpr (IsParallel && LN_CHECKS)
                parallelTicker = static_cast<const Object*>(object);
            current = object;
            Call(object, dt);
        }
    }
    if constexpr (IsParallel && LN_CHECKS)
        parallelTicker = nullptr;
}

/// Whether an object's ticks start as their class declares, or all on or off.
enum class TickSwitch : std::uint8_t
{
    AsDeclared,
    On,
    Off,
};
}

/// What the Reflector writes for one tick of a class.
struct TickFunction
{
    std::string_view name;
    std::span<const TickSlot> slots;
    std::span<const std::string_view> after;
    std::span<const std::string_view> afterInStage;
    float interval;
    bool isParallel;
    bool runsWhilePaused;
    bool startsDisabled;
    detail::Thunk<void(void* object, float dt)> call;
    detail::Thunk<void(const detail::TickRange& range, float dt)> run;
};
}
