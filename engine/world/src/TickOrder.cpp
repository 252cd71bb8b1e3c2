#include "src/TickOrder.h"

#include <lantern/core/Log.h>

#include <algorithm>
#include <numeric>

namespace lantern
{
namespace
{
// The paused and fixed stages do not come once in every frame, so no tick is pushed into or out of them.
bool IsEveryFrame(TickStage stage)
{
    return stage != TickStage::Paused && stage != TickStage::Fixed;
}

// "Class" means that class's Tick, and any other tick that it has in the dependent's stage.
bool IsNamedBy(std::string_view prerequisite, const TickNode& dependent, const TickNode& candidate)
{
    const std::size_t dot = prerequisite.find('.');
    const std::string_view method = candidate.function->name;
    if (dot == std::string_view::npos ? method != "Tick" && candidate.slot.stage != dependent.slot.stage
                                      : method != prerequisite.substr(dot + 1))
        return false;
    for (const Class* type = candidate.type; type; type = type->GetParent())
        if (type->GetName() == prerequisite.substr(0, dot))
            return true;
    return false;
}

// Of a prerequisite's several runs, the one in the dependent's stage counts, or else the first.
bool IsRunThatCounts(const TickNode& candidate, TickStage dependentStage)
{
    const TickStage stage = candidate.slot.stage;
    if (stage == dependentStage)
        return true;
    return IsEveryFrame(stage) && IsEveryFrame(dependentStage) &&
           std::ranges::none_of(candidate.function->slots, [&](TickSlot other) {
               return other.priority != TickPriority::Disabled &&
                      (other.stage == dependentStage || (IsEveryFrame(other.stage) && other.stage < stage));
           });
}

class TickSorter
{
public:
    explicit TickSorter(std::vector<TickNode> nodes)
        : nodes_(std::move(nodes)), needs_(nodes_.size()), isSettled_(nodes_.size()), isPlaced_(nodes_.size())
    {
    }

    std::vector<TickNode> Sort()
    {
        std::ranges::stable_sort(nodes_, {}, &TickNode::name);
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            FindNeeds(node);
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            SettleStage(node);
        std::vector<std::size_t> order(nodes_.size());
        std::ranges::iota(order, 0);
        std::ranges::sort(order, {}, [&](std::size_t node) { return GetRank(node); });
        for (const std::size_t node : order)
            Place(node);
        return std::move(sorted_);
    }

private:
    [[nodiscard]] std::tuple<TickStage, std::uint8_t, std::size_t> GetRank(std::size_t node) const
    {
        return {nodes_[node].slot.stage, nodes_[node].slot.priority, node};
    }

    void FindNeeds(std::size_t node)
    {
        const TickNode& dependent = nodes_[node];
        if (!dependent.function)
            return;
        for (const std::string_view prerequisite : dependent.function->after)
            for (std::size_t other = 0; other < nodes_.size(); ++other)
                if (const TickNode& candidate = nodes_[other];
                    candidate.function && candidate.source != dependent.source &&
                    IsNamedBy(prerequisite, dependent, candidate) && IsRunThatCounts(candidate, dependent.slot.stage))
                    needs_[node].push_back(other);
    }

    void SettleStage(std::size_t node)
    {
        if (isSettled_[node])
            return;
        path_.push_back(node);
        std::erase_if(needs_[node], [&](std::size_t need) { return ReportIfCycle(need); });
        for (const std::size_t need : needs_[node])
        {
            SettleStage(need);
            nodes_[node].slot.stage = std::max(nodes_[node].slot.stage, nodes_[need].slot.stage);
        }
        path_.pop_back();
        isSettled_[node] = true;
    }

    [[nodiscard]] bool ReportIfCycle(std::size_t need) const
    {
        std::string chain;
        for (auto step = std::ranges::find(path_, need); step != path_.end(); ++step)
            chain += Format("{} after ", nodes_[*step].name);
        if (!chain.empty())
            LogError("Tick prerequisites form a cycle: {}{}. The last is refused; remove one After", chain,
                     nodes_[need].name);
        return !chain.empty();
    }

    void Place(std::size_t node)
    {
        if (isPlaced_[node])
            return;
        isPlaced_[node] = true;
        std::ranges::sort(needs_[node], {}, [&](std::size_t need) { return GetRank(need); });
        for (const std::size_t need : needs_[node])
        {
            Place(need);
            nodes_[node].after.push_back(nodes_[need].name);
        }
        sorted_.push_back(nodes_[node]);
    }

    std::vector<TickNode> nodes_;
    std::vector<std::vector<std::size_t>> needs_;
    std::vector<bool> isSettled_;
    std::vector<bool> isPlaced_;
    std::vector<std::size_t> path_;
    std::vector<TickNode> sorted_;
};
}

std::vector<TickNode> SortTicks(std::vector<TickNode> nodes)
{
    std::erase_if(nodes, [](const TickNode& node) { return node.slot.priority == TickPriority::Disabled; });
    return TickSorter(std::move(nodes)).Sort();
}

std::string_view GetStageName(TickStage stage)
{
    static constexpr std::array<std::string_view, TickStageCount> Names{
        "FrameStart", "Paused", "PrePhysics", "FixedTick", "DuringPhysics", "PostPhysics", "FrameEnd"};
    return Names[static_cast<std::size_t>(stage)];
}
}
