#pragma once

#include <lantern/world/Tick.h>

#include <span>
#include <vector>

namespace lantern
{
/// Something to be put in order. It refers to others by their place in the list.
struct TickNode
{
    TickSlot slot;
    std::uint32_t tie = 0; ///< Decides between equal priorities, and after it the place in the list.
    bool isHidden = false; ///< It only passes on what it needs, and is left out of the order.
    std::vector<std::uint32_t> needs;
    std::vector<std::uint32_t> preferences; ///< Needed only within a stage, and where that closes no cycle.
};

/// Each needs the next, and the last needed the first.
using TickCycle = std::vector<std::uint32_t>;

/// Pushes each node into the latest stage of those that it needs. A need that closes a cycle is dropped.
[[nodiscard]] std::vector<TickCycle> SettleStages(std::span<TickNode> nodes);

/// Sorts settled nodes by stage and priority, with each after its needs. The preferences that hold become needs.
[[nodiscard]] std::vector<std::uint32_t> OrderTicks(std::span<TickNode> nodes);
}
