#include "src/LoopGraph.h"

#include <algorithm>

namespace lantern
{
namespace
{
// The paused and fixed stages do not come once in every frame, so no tick is pushed into or out of them.
bool IsEveryFrame(TickStage stage)
{
    return stage != TickStage::Paused && stage != TickStage::Fixed;
}

// Of a prerequisite's several runs, the one in the dependent's stage counts, or else the first.
bool IsRunThatCounts(TickRun candidate, TickStage dependentStage)
{
    const TickStage stage = candidate.GetDeclared().stage;
    if (stage == dependentStage)
        return true;
    return IsEveryFrame(stage) && IsEveryFrame(dependentStage) &&
           std::ranges::none_of(candidate.loop->slots, [&](TickSlot other) {
               return other.priority != TickPriority::Disabled &&
                      (other.stage == dependentStage || (IsEveryFrame(other.stage) && other.stage < stage));
           });
}

std::string_view GetMethodOf(std::string_view prerequisite)
{
    const std::size_t dot = prerequisite.find('.');
    return dot == std::string_view::npos ? std::string_view() : prerequisite.substr(dot + 1);
}
}

bool NamesClassOf(std::string_view prerequisite, const Class& type)
{
    const std::string_view name = prerequisite.substr(0, prerequisite.find('.'));
    for (const Class* base = &type; base; base = base->GetParent())
        if (base->GetName() == name)
            return true;
    return false;
}

bool MustWaitFor(TickRun dependent, TickRun candidate, std::string_view method)
{
    const TickSlot own = dependent.GetDeclared();
    const TickSlot other = candidate.GetDeclared();
    if (own.priority == TickPriority::Disabled || other.priority == TickPriority::Disabled)
        return false;
    const TickFunction* tick = candidate.loop->function;
    const bool isMeant =
        !tick || (method.empty() ? tick->name == "Tick" || other.stage == own.stage : tick->name == method);
    return isMeant && IsRunThatCounts(candidate, own.stage);
}

LoopGraph::LoopGraph(std::vector<TickLoop*> loops)
{
    // Among equal priorities the parallel systems come last, and so together.
    std::ranges::stable_sort(loops, {}, [](const TickLoop* loop) {
        return std::pair(loop->IsParallelSystem(), std::string_view(loop->name));
    });
    for (TickLoop* loop : loops)
    {
        firstNodes_.emplace(loop, runs.size());
        for (std::uint32_t slot = 0; slot < loop->slots.size(); ++slot)
        {
            const TickSlot declared = loop->slots[slot];
            nodes.push_back(
                {declared, static_cast<std::uint32_t>(runs.size()), declared.priority == TickPriority::Disabled});
            runs.push_back({loop, slot});
        }
    }
    isNeeded_.resize(nodes.size());
    for (std::uint32_t node = 0; node < nodes.size(); ++node)
        FindNeeds(node);
    for (const TickCycle& cycle : SettleStages(nodes))
    {
        std::string& chain = cycles.emplace_back();
        for (const std::uint32_t node : cycle)
            chain += runs[node].loop->name + " after ";
        chain += runs[cycle.front()].loop->name;
    }
}

void LoopGraph::FindNeeds(std::uint32_t node)
{
    const TickLoop& loop = *runs[node].loop;
    const auto afterInStage = loop.function ? loop.function->afterInStage : std::span<const std::string_view>();
    if (loop.after.empty() && afterInStage.empty())
        return;
    for (std::uint32_t other = 0; other < nodes.size(); ++other)
    {
        const TickLoop& candidate = *runs[other].loop;
        if (&candidate == &loop || nodes[other].isHidden)
            continue;
        const auto isNeed = [&](std::string_view name) {
            return (candidate.type ? NamesClassOf(name, *candidate.type) : name == candidate.name) &&
                   MustWaitFor(runs[node], runs[other], GetMethodOf(name));
        };
        const auto isPreference = [&](std::string_view name) {
            return candidate.type && NamesClassOf(name, *candidate.type) &&
                   (GetMethodOf(name).empty() || GetMethodOf(name) == candidate.function->name);
        };
        if (std::ranges::any_of(loop.after, isNeed))
        {
            nodes[node].needs.push_back(other);
            isNeeded_[other] = true;
        }
        else if (std::ranges::any_of(afterInStage, isPreference))
            nodes[node].preferences.push_back(other);
    }
}
}
