#include "src/ActorNames.h"
#include "src/TickScheduler.h"
#include "src/TransformStore.h"

#include <lantern/core/TaskPool.h>
#include <lantern/core/Trace.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/world/World.h>

namespace lantern
{
void TickScheduler::RunStage(TickStage stage, float dt, bool isPaused)
{
    LN_VERIFY(!isRunning_, "A frame was started from inside a tick");
    if (hasNewLoops_)
        InsertNewLoops();
    for (TickLoop* loop : staleLoops_)
        loop->Refresh();
    staleLoops_.clear();

    isRunning_ = true;
    for (const TickStep& step : stages_[static_cast<std::size_t>(stage)])
    {
        if (!step.isBesidePrevious)
            RunDueSystems();
        if (step.run.loop->IsDeadSystem())
            needsPlan_ = true;
        else if (!isPaused || stage == TickStage::Paused || step.run.loop->runsWhilePaused)
            Run(step, dt);
    }
    RunDueSystems();
    isRunning_ = false;
}

void TickScheduler::Run(const TickStep& step, float dt)
{
    TickLoop& loop = *step.run.loop;
    const std::optional<float> waited = loop.system ? loop.systemPace.Advance(dt) : dt;
    if (!waited)
        return;
    if (loop.IsParallelSystem())
    {
        dueSystems_.push_back({&loop, *waited});
        return;
    }
    detail::Activity activity("the tick", loop.name, ActorNames::Find);
    const TraceScope trace("tick", loop.name);
    if (loop.system)
        loop.system(*waited);
    else if (step.index != TickStep::WholeLoop)
        loop.RunAlone(step.run.slot, step.index, dt, activity.subject);
    else if (loop.function->isParallel)
        RunInParallel(step.run, dt);
    else
        loop.RunBlocks(step.run.slot, 0, loop.CountBlocks(), dt, activity.subject);
}

void TickScheduler::RunInParallel(TickRun run, float dt)
{
    // Enough batches to even out the threads, and few enough that claiming one costs nothing.
    constexpr std::size_t MostBatches = 128;
    const std::size_t blockCount = run.loop->CountBlocks();
    const std::size_t blocksPerBatch = blockCount / MostBatches + 1;
    batches_.resize(std::max(batches_.size(), MostBatches));
    services_.Get<TaskPool>().ParallelFor(blockCount, blocksPerBatch, [&](std::size_t begin, std::size_t end) {
        detail::Activity activity("the parallel tick", run.loop->name, ActorNames::Find);
        currentBatch = &batches_[begin / blocksPerBatch];
        run.loop->RunBlocks(run.slot, begin, end, dt, activity.subject);
        currentBatch = nullptr;
    });
    ApplyBatches((blockCount + blocksPerBatch - 1) / blocksPerBatch);
}

void TickScheduler::RunDueSystems()
{
    if (dueSystems_.empty())
        return;
    const World& world = services_.Get<World>();
    batches_.resize(std::max(batches_.size(), dueSystems_.size()));
    services_.Get<TaskPool>().ParallelFor(dueSystems_.size(), 1, [&](std::size_t index, std::size_t /*end*/) {
        const auto [loop, dt] = dueSystems_[index];
        const detail::Activity activity("the parallel system", loop->name);
        const TraceScope trace("tick", loop->name);
        // No actor is a part of the world, so the checks of a parallel tick refuse a write to any.
        detail::parallelTicker = &world;
        currentBatch = &batches_[index];
        loop->system(dt);
        currentBatch = nullptr;
        detail::parallelTicker = nullptr;
    });
    ApplyBatches(dueSystems_.size());
    dueSystems_.clear();
}

// All moves first, so that a deferred query sees them.
void TickScheduler::ApplyBatches(std::size_t count)
{
    const std::span used = std::span(batches_).first(count);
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
