#include "src/TickScheduler.h"

#include "src/ActorNames.h"
#include "src/TickOrder.h"
#include "src/TransformStore.h"

#include <lantern/core/TaskPool.h>
#include <lantern/core/Trace.h>
#include <lantern/core/detail/Diagnostics.h>

#include <algorithm>

namespace lantern
{
std::vector<TickScheduler::Loop> TickScheduler::ListLoops(const Class& exact)
{
    std::vector<Loop> loops;
    for (const Class* type = &exact; type; type = type->GetParent())
    {
        for (const TickFunction& function : std::span(type->GetDescription().ticks, type->GetDescription().tickCount))
        {
            const auto isOverride = [&](const Loop& loop) { return loop.function->name == function.name; };
            if (std::ranges::none_of(loops, isOverride))
                loops.push_back(
                    {Format("{}.{}", exact.GetName(), function.name), function.runsWhilePaused, &exact, &function});
        }
    }
    return loops;
}

std::vector<TickNode> TickScheduler::Sort(std::span<const Loop* const> loops)
{
    std::vector<TickNode> nodes;
    for (std::size_t index = 0; index < loops.size(); ++index)
    {
        const Loop& loop = *loops[index];
        for (const TickSlot slot : loop.function ? loop.function->slots : std::span(&loop.systemSlot, 1))
            nodes.push_back({loop.name, slot, loop.type, loop.function, index, slot.stage});
    }
    return SortTicks(std::move(nodes));
}

void TickScheduler::AddClass(detail::ObjectPool& pool)
{
    ClassLoops& own = *classes_.emplace_back(std::make_unique<ClassLoops>());
    pool.ownerData = &own;
    for (Loop& loop : ListLoops(pool.GetClass()))
    {
        loop.pool = &pool;
        own.push_back(loops_.emplace_back(std::make_unique<Loop>(std::move(loop))).get());
        needsSort_ = true;
    }
}

void TickScheduler::SetBit(Loop& loop, std::vector<std::uint64_t>& mask, std::uint32_t index, bool isSet)
{
    const std::size_t block = index / detail::ObjectPool::BlockSize;
    const std::uint64_t bit = std::uint64_t{1} << (index % detail::ObjectPool::BlockSize);
    if (block >= loop.wanted.size())
    {
        loop.wanted.resize(block + 1);
        loop.suspended.resize(block + 1);
    }
    mask[block] = isSet ? mask[block] | bit : mask[block] & ~bit;
    const std::uint64_t allowed = loop.wanted[block] & ~loop.suspended[block];
    if (block < loop.running.size())
        loop.running[block] &= allowed;
    if ((allowed & bit) != 0 && !std::exchange(loop.isStale, true))
        staleLoops_.push_back(&loop);
}

void TickScheduler::SwitchOne(const Object& object, std::string_view method, bool enabled)
{
    for (Loop* loop : *static_cast<ClassLoops*>(detail::ObjectPool::Of(object).ownerData))
    {
        if (loop->function->name != method)
            continue;
        SetBit(*loop, loop->wanted, detail::ObjectPool::IndexOf(object), enabled);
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
        loop->running.resize(loop->wanted.size());
        std::ranges::transform(loop->wanted, loop->suspended, loop->running.begin(),
                               [](std::uint64_t wanted, std::uint64_t suspended) { return wanted & ~suspended; });
        loop->isStale = false;
    }
    staleLoops_.clear();
    if (!std::exchange(needsSort_, false))
        return;

    std::erase_if(loops_, [](const auto& loop) { return loop->system && !loop->systemOwner.IsAlive(); });
    std::vector<const Loop*> all(loops_.size());
    std::ranges::transform(loops_, all.begin(), &std::unique_ptr<Loop>::get);
    stages_ = {};
    for (const TickNode& node : Sort(all))
        stages_[static_cast<std::size_t>(node.slot.stage)].push_back(loops_[node.source].get());
}

std::vector<ScheduledTick> TickScheduler::GetSchedule(std::span<const Class* const> moreClasses) const
{
    std::vector<Loop> more;
    for (const Class* type : moreClasses)
        if (!type->IsAbstract() && std::ranges::none_of(loops_, [&](const auto& loop) { return loop->type == type; }))
            std::ranges::move(ListLoops(*type), std::back_inserter(more));
    std::vector<const Loop*> all;
    for (const auto& loop : loops_)
        if (loop->function || loop->systemOwner.IsAlive())
            all.push_back(loop.get());
    for (const Loop& loop : more)
        all.push_back(&loop);

    std::vector<ScheduledTick> schedule;
    for (const TickNode& node : Sort(all))
        schedule.push_back({std::string(node.name),
                            node.slot.stage,
                            node.declaredStage,
                            node.slot.priority,
                            node.function && node.function->isParallel,
                            {node.after.begin(), node.after.end()}});
    return schedule;
}

void TickScheduler::RunStage(TickStage stage, float dt, bool isPaused)
{
    LN_VERIFY(!isRunning_, "A frame was started from inside a tick");
    Update();
    isRunning_ = true;
    for (Loop* loop : stages_[static_cast<std::size_t>(stage)])
        if (!isPaused || stage == TickStage::Paused || loop->runsWhilePaused)
            Run(*loop, dt);
    isRunning_ = false;
}

void TickScheduler::Run(Loop& loop, float dt)
{
    detail::Activity activity("the tick", loop.name, ActorNames::Find);
    const TraceScope trace("tick", loop.name);
    if (loop.function && loop.function->isParallel)
        RunInParallel(loop, dt);
    else if (loop.function)
        loop.function->run({*loop.pool, loop.running.data(), 0, loop.running.size(), activity.subject}, dt);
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
        detail::Activity activity("the parallel tick", loop.name, ActorNames::Find);
        currentBatch = &batches_[begin / blocksPerBatch];
        loop.function->run({*loop.pool, loop.running.data(), begin, end, activity.subject}, dt);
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
