#include "src/TickScheduler.h"

#include <lantern/core/Log.h>

#include <algorithm>

namespace lantern
{
namespace
{
void ReportTickCycle(const std::string& chain)
{
    LogError("Tick prerequisites form a cycle: {}. The last is refused; remove one of them", chain);
}
}

TickScheduler::ClassLoops& TickScheduler::AddClass(detail::ObjectPool& pool)
{
    ClassLoops& own = *classes_.emplace_back(std::make_unique<ClassLoops>(*this));
    pool.ownerData = &own;
    for (TickLoop& loop : TickLoop::ListFor(pool.GetClass()))
    {
        loop.pool = &pool;
        own.hasObjectRules |= loop.function->interval > 0;
        own.loops.push_back(&AddLoop(std::move(loop)));
    }
    return own;
}

// A loop whose tick has gone stays, since links and steps point at it; its class's code ignores the calls.
std::vector<TickLoop*> TickScheduler::FollowClass(const Object& object)
{
    ClassLoops& own = RequireClass(object);
    std::vector<TickLoop*> added;
    for (TickLoop& fresh : TickLoop::ListFor(object.GetClass()))
    {
        own.hasObjectRules |= fresh.function->interval > 0;
        TickLoop* known = FindLoop(object, fresh.function->name);
        if (!known)
        {
            fresh.pool = &detail::ObjectPool::Of(object);
            added.push_back(own.loops.emplace_back(&AddLoop(std::move(fresh))));
            continue;
        }
        known->function = fresh.function;
        known->after = std::move(fresh.after);
        known->runsWhilePaused = fresh.runsWhilePaused;
        // Intervals and links are kept by slot.
        if (known->slots.size() == fresh.slots.size())
            known->slots = std::move(fresh.slots);
    }
    graph_.reset();
    needsPlan_ = true;
    return added;
}

void TickScheduler::AddSystem(TickLoop system)
{
    AddLoop(std::move(system));
}

TickLoop& TickScheduler::AddLoop(TickLoop loop)
{
    graph_.reset();
    needsPlan_ = hasNewLoops_ = true;
    return *loops_.emplace_back(std::make_unique<TickLoop>(std::move(loop)));
}

std::vector<TickLoop*> TickScheduler::ListLiveLoops() const
{
    std::vector<TickLoop*> live;
    for (const auto& loop : loops_)
        if (!loop->IsDeadSystem())
            live.push_back(loop.get());
    return live;
}

const LoopGraph& TickScheduler::GetGraph()
{
    return graph_ ? *graph_ : graph_.emplace(ListLiveLoops());
}

void TickScheduler::BeginFrame()
{
    if (!needsPlan_)
        return;
    // What a dead system holds may call back, so it goes only once all is in order.
    const auto dead = std::ranges::stable_partition(loops_, [](const auto& loop) { return !loop->IsDeadSystem(); });
    const std::vector<std::unique_ptr<TickLoop>> ended(std::from_range, dead | std::views::as_rvalue);
    loops_.erase(dead.begin(), dead.end());
    if (!ended.empty())
        graph_.reset();

    const TickPlan plan(GetGraph(), links_);
    for (const std::vector<std::string>* cycles : {&GetGraph().cycles, &plan.cycles})
        for (const std::string& chain : *cycles)
            if (reportedCycles_.insert(chain).second)
                ReportTickCycle(chain);

    stages_ = {};
    needsPlan_ = hasNewLoops_ = hasLoners_ = false;
    for (const auto& loop : loops_)
    {
        loop->ClearAlone();
        loop->positions.resize(loop->slots.size());
    }
    for (std::uint32_t position = 0; position < plan.steps.size(); ++position)
    {
        const TickStep& step = plan.steps[position];
        stages_[static_cast<std::size_t>(step.stage)].push_back(step);
        hasLoners_ |= step.index != TickStep::WholeLoop;
        if (step.index == TickStep::WholeLoop)
            step.run.loop->positions[step.run.slot] = position;
        else
            step.run.loop->SetAlone(step.index);
    }
    for (const auto& loop : loops_)
        loop->Refresh();
    staleLoops_.clear();
}

// For the rest of this frame the old steps stay where they are, and each new one goes before the first that follows it.
void TickScheduler::InsertNewLoops()
{
    const TickPlan plan(GetGraph(), TickLinks());
    for (auto next = plan.steps.begin(); next != plan.steps.end(); ++next)
    {
        if (!next->run.loop->positions.empty())
            continue;
        std::vector<TickStep>& steps = stages_[static_cast<std::size_t>(next->stage)];
        const auto place = std::ranges::find_if(steps, [&](const TickStep& old) {
            return old.index == TickStep::WholeLoop &&
                   std::ranges::contains(next, plan.steps.end(), old.run, &TickStep::run);
        });
        if (place != steps.end())
            place->isBesidePrevious = false;
        steps.insert(place, {.run = next->run, .stage = next->stage});
    }
    for (const auto& loop : loops_)
        loop->positions.resize(loop->slots.size());
    hasNewLoops_ = false;
}

std::vector<ScheduledTick> TickScheduler::GetSchedule(std::span<const Class* const> moreClasses) const
{
    std::vector<TickLoop> more;
    for (const Class* type : moreClasses)
        if (!type->IsAbstract() && std::ranges::none_of(loops_, [&](const auto& loop) { return loop->type == type; }))
            std::ranges::move(TickLoop::ListFor(*type), std::back_inserter(more));
    std::vector<TickLoop*> all = ListLiveLoops();
    for (TickLoop& loop : more)
        all.push_back(&loop);

    const LoopGraph graph(std::move(all));
    for (const std::string& chain : graph.cycles)
        if (!reportedCycles_.contains(chain))
            ReportTickCycle(chain);
    std::vector<ScheduledTick> schedule = TickPlan(graph, links_).Describe();
    schedule.insert_range(std::ranges::find(schedule, TickStage::FrameEnd, &ScheduledTick::stage),
                          tickables_.Describe());
    return schedule;
}
}
