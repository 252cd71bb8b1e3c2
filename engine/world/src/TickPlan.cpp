#include "src/TickPlan.h"

#include <algorithm>
#include <numeric>

namespace lantern
{
namespace
{
bool DoSystemsConflict(const TickLoop& first, const TickLoop& second)
{
    return std::ranges::any_of(first.access, [&](const SystemAccess& own) {
        return std::ranges::any_of(second.access, [&](const SystemAccess& other) {
            return own.type == other.type && (own.isWritten || other.isWritten);
        });
    });
}
}

TickPlan::TickPlan(const LoopGraph& graph, const TickLinks& links) : graph_(graph)
{
    links.ForEach([this](const TickLink& link) { links_.push_back(&link); });
    // An object that leaves its loop may push other classes later, and so misplace more.
    std::vector<TickCycle> broken;
    do
    {
        BuildNodes();
        broken = SettleStages(nodes_);
        order_ = OrderTicks(nodes_);
    } while (SingleOutMisplaced());

    for (const TickCycle& cycle : broken)
    {
        std::string& chain = cycles.emplace_back();
        for (const std::uint32_t node : cycle)
            chain += subjects_[node].GetName() + " after ";
        chain += subjects_[cycle.front()].GetName();
    }
    ListSteps();
}

TickPlan::Key TickPlan::GetKey(const ObjectRun& tick) const
{
    return {graph_.FindNode({tick.run.loop, 0}), detail::ObjectPool::IndexOf(*tick.object)};
}

std::uint32_t TickPlan::FindNode(const ObjectRun& tick) const
{
    const auto loner = loners_.find(GetKey(tick));
    return loner != loners_.end() ? loner->second.firstNode + tick.run.slot : graph_.FindNode(tick.run);
}

void TickPlan::BuildNodes()
{
    nodes_ = graph_.nodes;
    subjects_.clear();
    for (const TickRun run : graph_.runs)
        subjects_.push_back({nullptr, run});
    const auto add = [this](TickNode node, ObjectRun subject) {
        nodes_.push_back(std::move(node));
        subjects_.push_back(subject);
        return static_cast<std::uint32_t>(nodes_.size() - 1);
    };

    // What follows a class follows one hidden node, which needs the loop and every object that has left it.
    std::vector<std::uint32_t> wholes(graph_.nodes.size());
    std::ranges::iota(wholes, 0);
    for (const auto& [key, loner] : loners_)
        for (std::uint32_t node = key.first; node < key.first + loner.tick.run.loop->slots.size(); ++node)
            if (wholes[node] == node)
                wholes[node] = add({nodes_[node].slot, node, true, {node}}, subjects_[node]);
    for (TickNode& node : std::span(nodes_).first(wholes.size()))
        for (std::uint32_t& need : node.needs)
            need = wholes[need];

    for (auto& [key, loner] : loners_)
    {
        loner.firstNode = static_cast<std::uint32_t>(nodes_.size());
        for (std::uint32_t node = key.first; node < key.first + loner.tick.run.loop->slots.size(); ++node)
        {
            const std::uint32_t own = add({nodes_[node].slot, node, nodes_[node].isHidden, nodes_[node].needs},
                                          {loner.tick.object, graph_.runs[node]});
            nodes_[wholes[node]].needs.push_back(own);
        }
    }
    if (loners_.empty())
        return;
    for (const TickLink* link : links_)
        if (const std::uint32_t node = FindNode(link->follower); subjects_[node].object)
            nodes_[node].needs.push_back(FindNode(link->first));
}

bool TickPlan::SingleOutMisplaced()
{
    std::vector<std::uint32_t> positions(nodes_.size());
    for (std::uint32_t position = 0; position < order_.size(); ++position)
        positions[order_[position]] = position;
    std::vector<ObjectRun> misplaced;
    for (const TickLink* link : links_)
        if (const std::uint32_t node = FindNode(link->follower);
            !subjects_[node].object && positions[node] <= positions[FindNode(link->first)])
            misplaced.push_back(link->follower);
    if (misplaced.empty())
        return false;

    // Their followers go with them now, or a chain would take a sort for each of its links.
    std::multimap<Key, ObjectRun> followers;
    for (const TickLink* link : links_)
        followers.emplace(GetKey(link->first), link->follower);
    while (!misplaced.empty())
    {
        const ObjectRun tick = misplaced.back();
        misplaced.pop_back();
        if (!loners_.emplace(GetKey(tick), Loner{tick}).second)
            continue;
        for (auto [follower, end] = followers.equal_range(GetKey(tick)); follower != end; ++follower)
            misplaced.push_back(follower->second);
    }
    return true;
}

// Only neighbours run side by side, so the result is that of running them in this order.
void TickPlan::ListSteps()
{
    std::vector<std::uint32_t> group;
    for (const std::uint32_t node : order_)
    {
        const auto [object, run] = subjects_[node];
        const auto canShareWith = [&](std::uint32_t other) {
            const TickLoop& neighbour = *subjects_[other].run.loop;
            return neighbour.IsParallelSystem() && nodes_[other].slot.stage == nodes_[node].slot.stage &&
                   !DoSystemsConflict(*run.loop, neighbour) && !std::ranges::contains(nodes_[node].needs, other);
        };
        const bool isBeside =
            run.loop->IsParallelSystem() && !group.empty() && std::ranges::all_of(group, canShareWith);
        if (!isBeside)
            group.clear();
        group.push_back(node);
        steps.push_back({run, object ? detail::ObjectPool::IndexOf(*object) : TickStep::WholeLoop,
                         nodes_[node].slot.stage, isBeside});
    }
}

std::vector<ScheduledTick> TickPlan::Describe() const
{
    std::vector<ScheduledTick> schedule;
    for (std::size_t position = 0; position < order_.size(); ++position)
    {
        const TickNode& node = nodes_[order_[position]];
        const ObjectRun& subject = subjects_[order_[position]];
        const TickLoop& loop = *subject.run.loop;
        const TickStep& step = steps[position];
        ScheduledTick& tick = schedule.emplace_back(subject.GetName());
        tick.stage = step.stage;
        tick.declaredStage = subject.run.GetDeclared().stage;
        tick.priority = node.slot.priority;
        for (const std::uint32_t need : node.needs)
            tick.after.push_back(subjects_[need].GetName());
        if (subject.object)
        {
            tick.kind = ScheduledTick::Kind::Object;
            tick.interval = loop.GetInterval(step.index);
        }
        else if (loop.function)
        {
            tick.isParallel = loop.function->isParallel;
            tick.interval = loop.function->interval;
        }
        else
        {
            tick.kind = ScheduledTick::Kind::System;
            tick.isParallel = loop.IsParallelSystem();
            tick.interval = loop.systemPace.GetInterval();
            tick.access = loop.access;
            for (std::size_t other = position; steps[other].isBesidePrevious; --other)
                tick.beside.insert(tick.beside.begin(), schedule[other - 1].name);
        }
    }
    return schedule;
}
}
