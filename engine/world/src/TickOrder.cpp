#include "src/TickOrder.h"

#include <lantern/core/FunctionRef.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

namespace lantern
{
namespace
{
/// Goes depth first through needs, without recursion, since a chain of objects may be of any length.
class NeedWalk
{
public:
    explicit NeedWalk(std::span<TickNode> nodes) : nodes_(nodes), states_(nodes.size()) {}

    /// Calls `finish` on each node that no earlier call reached, after all that it needs.
    void From(std::uint32_t root, FunctionRef<void(std::uint32_t)> finish)
    {
        Enter(root);
        while (!path_.empty())
        {
            auto& [node, next] = path_.back();
            std::vector<std::uint32_t>& needs = nodes_[node].needs;
            if (next == needs.size())
            {
                states_[node] = State::Done;
                finish(node);
                path_.pop_back();
            }
            else if (states_[needs[next]] == State::OnPath)
            {
                const auto first = std::ranges::find(path_, needs[next], &Step::first);
                cycles.emplace_back(std::from_range, std::ranges::subrange(first, path_.end()) | std::views::keys);
                needs.erase(needs.begin() + next);
            }
            else
                Enter(needs[next++]);
        }
    }

    std::vector<TickCycle> cycles;

private:
    enum class State : std::uint8_t
    {
        New,
        OnPath,
        Done,
    };
    using Step = std::pair<std::uint32_t, std::uint32_t>; ///< A node, and which of its needs is next.

    void Enter(std::uint32_t node)
    {
        if (states_[node] != State::New)
            return;
        states_[node] = State::OnPath;
        path_.emplace_back(node, 0);
    }

    std::span<TickNode> nodes_;
    std::vector<State> states_;
    std::vector<Step> path_;
};

void AdoptPreferences(std::span<TickNode> nodes, std::uint32_t node)
{
    for (const std::uint32_t preferred : nodes[node].preferences)
    {
        if (nodes[preferred].slot.stage != nodes[node].slot.stage ||
            std::ranges::contains(nodes[node].needs, preferred))
            continue;
        bool closesCycle = false;
        NeedWalk(nodes).From(preferred, [&](std::uint32_t reached) { closesCycle |= reached == node; });
        if (!closesCycle)
            nodes[node].needs.push_back(preferred);
    }
}
}

std::vector<TickCycle> SettleStages(std::span<TickNode> nodes)
{
    NeedWalk walk(nodes);
    for (std::uint32_t root = 0; root < nodes.size(); ++root)
    {
        walk.From(root, [&](std::uint32_t node) {
            for (const std::uint32_t need : nodes[node].needs)
                nodes[node].slot.stage = std::max(nodes[node].slot.stage, nodes[need].slot.stage);
        });
    }
    return std::move(walk.cycles);
}

std::vector<std::uint32_t> OrderTicks(std::span<TickNode> nodes)
{
    const auto rank = [&](std::uint32_t node) {
        return std::tuple(nodes[node].slot.stage, nodes[node].slot.priority, nodes[node].tie, node);
    };
    std::vector<std::uint32_t> roots(nodes.size());
    std::ranges::iota(roots, 0);
    std::erase_if(roots, [&](std::uint32_t node) { return nodes[node].isHidden; });
    std::ranges::sort(roots, {}, rank);
    for (const std::uint32_t node : roots)
        AdoptPreferences(nodes, node);
    for (TickNode& node : nodes)
        std::ranges::sort(node.needs, {}, rank);

    std::vector<std::uint32_t> order;
    NeedWalk walk(nodes);
    for (const std::uint32_t root : roots)
    {
        walk.From(root, [&](std::uint32_t node) {
            if (!nodes[node].isHidden)
                order.push_back(node);
        });
    }
    return order;
}

std::string_view GetStageName(TickStage stage)
{
    static constexpr std::array<std::string_view, TickStageCount> Names{
        "FrameStart", "Paused", "PrePhysics", "FixedTick", "DuringPhysics", "PostPhysics", "FrameEnd"};
    return Names[static_cast<std::size_t>(stage)];
}
}
