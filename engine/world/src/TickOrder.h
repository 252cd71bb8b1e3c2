#pragma once

#include <lantern/world/detail/TickFunction.h>

#include <vector>

namespace lantern
{
/// One run of a tick or a system in one stage, as the sort sees it.
struct TickNode
{
    std::string_view name;
    TickSlot slot;
    const Class* type = nullptr; ///< These two are null for a system.
    const TickFunction* function = nullptr;
    std::size_t source = 0; ///< For the caller to know it by.
    TickStage declaredStage = TickStage::PrePhysics;
    std::vector<std::string_view> after; ///< The sort fills in what it had to follow.
};

/// Sorts by stage, priority and name, with each tick after its prerequisites, in a later stage if it must be.
/// A prerequisite that closes a cycle is logged by name, and dropped.
std::vector<TickNode> SortTicks(std::vector<TickNode> nodes);
}
