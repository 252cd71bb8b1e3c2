#include "src/TickLoop.h"

#include "src/ParallelBatch.h"

#include <lantern/core/Format.h>

#include <algorithm>

namespace lantern
{
std::vector<TickLoop> TickLoop::ListFor(const Class& exact)
{
    std::vector<TickLoop> loops;
    for (const Class* base = &exact; base; base = base->GetParent())
    {
        for (const TickFunction& tick : std::span(base->GetDescription().ticks, base->GetDescription().tickCount))
        {
            if (std::ranges::any_of(loops, [&](const TickLoop& loop) { return loop.function->name == tick.name; }))
                continue;
            TickLoop& loop = loops.emplace_back();
            loop.name = Format("{}.{}", exact.GetName(), tick.name);
            loop.slots.assign(tick.slots.begin(), tick.slots.end());
            loop.after.assign(tick.after.begin(), tick.after.end());
            loop.runsWhilePaused = tick.runsWhilePaused;
            loop.type = &exact;
            loop.function = &tick;
        }
    }
    return loops;
}

TickLoop TickLoop::ForSystem(LifetimeId owner, SystemSettings settings, std::vector<SystemAccess> access,
                             std::function<void(float)> run)
{
    TickLoop loop;
    loop.name = std::move(settings.name);
    loop.slots = {{settings.stage, settings.priority}};
    loop.after = std::move(settings.after);
    loop.runsWhilePaused = settings.runsWhilePaused;
    loop.system = std::move(run);
    loop.systemOwner = owner;
    loop.systemPace = TickPace(settings.interval);
    loop.access = std::move(access);
    return loop;
}

bool TickLoop::IsSet(std::uint64_t Block::* mask, std::uint32_t index) const
{
    return index / BlockSize < blocks_.size() && (blocks_[index / BlockSize].*mask & GetBit(index)) != 0;
}

TickLoop::Block& TickLoop::RequireBlock(std::uint32_t index)
{
    if (index / BlockSize >= blocks_.size()) [[unlikely]]
        blocks_.resize(index / BlockSize + 1);
    return blocks_[index / BlockSize];
}

bool TickLoop::SetBit(std::uint64_t Block::* mask, std::uint32_t index, bool isSet)
{
    Block& block = RequireBlock(index);
    block.*mask = isSet ? block.*mask | GetBit(index) : block.*mask & ~GetBit(index);
    const std::uint64_t allowed = block.wanted & ~block.suspended;
    block.runningAlone &= allowed;
    if (index / BlockSize < running_.size())
        running_[index / BlockSize] &= allowed;
    return (allowed & GetBit(index)) != 0 && !std::exchange(isStale_, true);
}

void TickLoop::Refresh()
{
    running_.resize(blocks_.size());
    for (std::size_t index = 0; index < blocks_.size(); ++index)
    {
        Block& block = blocks_[index];
        const std::uint64_t allowed = block.wanted & ~block.suspended;
        running_[index] = allowed & ~block.alone;
        block.runningAlone = allowed & block.alone;
    }
    isStale_ = false;
}

void TickLoop::SetAlone(std::uint32_t index)
{
    RequireBlock(index).alone |= GetBit(index);
}

void TickLoop::ClearAlone()
{
    for (Block& block : blocks_)
        block.alone = 0;
}

void TickLoop::StartPace(std::uint32_t index)
{
    if (IsSet(&Block::paced, index))
        return;
    RequireBlock(index).paced |= GetBit(index);
    paces_.resize(std::max(paces_.size(), (index + 1) * slots.size()));
    std::ranges::fill(std::span(paces_).subspan(index * slots.size(), slots.size()), TickPace(function->interval));
}

void TickLoop::SetInterval(std::uint32_t index, float seconds)
{
    if (seconds == GetInterval(index))
        return;
    StartPace(index);
    for (TickPace& pace : std::span(paces_).subspan(index * slots.size(), slots.size()))
        pace.SetInterval(seconds);
}

float TickLoop::GetInterval(std::uint32_t index) const
{
    return IsSet(&Block::paced, index) ? paces_[index * slots.size()].GetInterval() : function->interval;
}

void TickLoop::Forget(std::uint32_t index)
{
    Block& block = RequireBlock(index);
    block.paced &= ~GetBit(index);
    block.alone &= ~GetBit(index);
}

void TickLoop::RunBlocks(std::size_t slot, std::size_t begin, std::size_t end, float dt, const void* volatile& current)
{
    if (paces_.empty()) [[likely]]
    {
        function->run({*pool, running_.data(), begin, end, current}, dt);
        return;
    }
    for (std::size_t block = begin; block < end; ++block)
    {
        if (blocks_[block].paced == 0)
            function->run({*pool, running_.data(), block, block + 1, current}, dt);
        else
            for (std::uint64_t left = running_[block]; left != 0; left &= (left - 1) & running_[block])
                RunOne(slot, static_cast<std::uint32_t>(block * BlockSize + std::countr_zero(left)), dt, current);
    }
}

void TickLoop::RunAlone(std::size_t slot, std::uint32_t index, float dt, const void* volatile& current)
{
    if (IsSet(&Block::runningAlone, index))
        RunOne(slot, index, dt, current);
}

void TickLoop::RunOne(std::size_t slot, std::uint32_t index, float dt, const void* volatile& current)
{
    const std::optional<float> waited =
        IsSet(&Block::paced, index) ? paces_[index * slots.size() + slot].Advance(dt) : dt;
    if (!waited)
        return;
    void* object = pool->GetAddress(index);
    current = object;
    if (LN_CHECKS && currentBatch)
        detail::parallelTicker = static_cast<const Object*>(object);
    function->call(object, *waited);
    if (LN_CHECKS)
        detail::parallelTicker = nullptr;
}
}
