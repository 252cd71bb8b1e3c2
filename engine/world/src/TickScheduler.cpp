#include "src/TickScheduler.h"

#include "src/TickOrder.h"
#include "src/TransformStore.h"

#include <lantern/core/TaskPool.h>
#include <lantern/core/Trace.h>
#include <lantern/core/detail/Diagnostics.h>

#include <algorithm>

namespace lantern
{
void TickScheduler::AddClass(detail::ObjectPool& pool)
{
    ClassLoops& own = *classes_.emplace_back(std::make_unique<ClassLoops>());
    pool.ownerData = &own;
    for (const Class* type = &pool.GetClass(); type; type = type->GetParent())
    {
        for (const TickFunction& function : std::span(type->GetDescription().ticks, type->GetDescription().tickCount))
        {
            const auto isOverride = [&](const Loop* loop) { return loop->function->name == function.name; };
            if (std::ranges::any_of(own, isOverride))
                continue;
            std::string name = Format("{}.{}", pool.GetClass().GetName(), function.name);
            loops_.push_back(std::make_unique<Loop>(std::move(name), function.runsWhilePaused, &pool, &function));
            own.push_back(loops_.back().get());
            needsSort_ = true;
        }
    }
}

void TickScheduler::SetBit(Loop& loop, std::uint32_t index, bool isOn)
{
    const std::size_t block = index / detail::ObjectPool::BlockSize;
    const std::uint64_t bit = std::uint64_t{1} << (index % detail::ObjectPool::BlockSize);
    if (block >= loop.wanted.size())
        loop.wanted.resize(block + 1);
    if (isOn)
    {
        loop.wanted[block] |= bit;
        if (!std::exchange(loop.isStale, true))
            staleLoops_.push_back(&loop);
        return;
    }
    loop.wanted[block] &= ~bit;
    if (block < loop.running.size())
        loop.running[block] &= ~bit;
}

void TickScheduler::SwitchOne(const Object& object, std::string_view method, bool enabled)
{
    for (Loop* loop : *static_cast<ClassLoops*>(detail::ObjectPool::Of(object).ownerData))
    {
        if (loop->function->name != method)
            continue;
        SetBit(*loop, detail::ObjectPool::IndexOf(object), enabled);
        return;
    }
    LN_FATAL("{} has no tick named {}", object.GetClass().GetName(), method);
}

void TickScheduler::AddSystem(LifetimeId owner, SystemSettings settings, std::function<void(float)> run)
{
    Loop& loop = *loops_.emplace_back(std::make_unique<Loop>(std::move(settings.name), settings.runsWhilePaused));
    loop.system = std::move(run);
    loop.systemOwner = owner;
    loop.systemSlot = {settings.stage, settings.priority};
    needsSort_ = true;
}

void TickScheduler::Update()
{
    for (Loop* loop : staleLoops_)
    {
        loop->running = loop->wanted;
        loop->isStale = false;
    }
    staleLoops_.clear();
    if (!std::exchange(needsSort_, false))
        return;

    std::erase_if(loops_, [](const auto& loop) { return loop->system && !loop->systemOwner.IsAlive(); });
    std::vector<TickNode> nodes;
    for (std::size_t index = 0; index < loops_.size(); ++index)
    {
        const Loop& loop = *loops_[index];
        for (const TickSlot slot : loop.function ? loop.function->slots : std::span(&loop.systemSlot, 1))
            nodes.push_back({loop.name, slot, loop.pool ? &loop.pool->GetClass() : nullptr, loop.function, index});
    }
    stages_ = {};
    for (const TickNode& node : SortTicks(std::move(nodes)))
        stages_[static_cast<std::size_t>(node.slot.stage)].push_back({loops_[node.source].get(), node.slot.priority});
}

std::vector<ScheduledTick> TickScheduler::GetSchedule()
{
    if (!isRunning_)
        Update();
    std::vector<ScheduledTick> schedule;
    for (std::size_t stage = 0; stage < TickStageCount; ++stage)
        for (const auto& [loop, priority] : stages_[stage])
            if (loop->function || loop->systemOwner.IsAlive())
                schedule.push_back({loop->name, static_cast<TickStage>(stage), priority,
                                    loop->function && loop->function->isParallel});
    return schedule;
}

void TickScheduler::RunStage(TickStage stage, float dt, bool isPaused)
{
    LN_VERIFY(!isRunning_, "A frame was started from inside a tick");
    Update();
    isRunning_ = true;
    for (const Entry& entry : stages_[static_cast<std::size_t>(stage)])
        if (!isPaused || stage == TickStage::Paused || entry.loop->runsWhilePaused)
            Run(*entry.loop, dt);
    isRunning_ = false;
}

void TickScheduler::Run(Loop& loop, float dt)
{
    const detail::Activity activity("the tick", loop.name);
    const TraceScope trace("tick", loop.name);
    if (loop.function && loop.function->isParallel)
        RunInParallel(loop, dt);
    else if (loop.function)
        loop.function->run({*loop.pool, loop.running.data(), 0, loop.running.size()}, dt);
    else if (loop.systemOwner.IsAlive())
        loop.system(dt);
    else
        needsSort_ = true;
}

void TickScheduler::RunInParallel(const Loop& loop, float dt)
{
    // Enough batches to even out the threads, and few enough that claiming one costs nothing.
    constexpr std::size_t MostBatches = 128;
    const std::size_t blockCount = loop.running.size();
    const std::size_t blocksPerBatch = blockCount / MostBatches + 1;
    batches_.resize(MostBatches);
    services_.Get<TaskPool>().ParallelFor(blockCount, blocksPerBatch, [&](std::size_t begin, std::size_t end) {
        const detail::Activity activity("the parallel tick", loop.name);
        currentBatch = &batches_[begin / blocksPerBatch];
        loop.function->run({*loop.pool, loop.running.data(), begin, end}, dt);
        currentBatch = nullptr;
    });

    // All moves first, so that a deferred query sees them.
    const std::span used = std::span(batches_).first((blockCount + blocksPerBatch - 1) / blocksPerBatch);
    for (ParallelBatch& batch : used)
    {
        for (SceneComponent* component : batch.moved)
            transforms_.NoteMoved(*component);
        batch.moved.clear();
    }
    for (ParallelBatch& batch : used)
    {
        for (const std::function<void()>& action : batch.deferred)
            action();
        batch.deferred.clear();
    }
}
}
