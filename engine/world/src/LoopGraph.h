#pragma once

#include "src/TickLoop.h"
#include "src/TickOrder.h"

#include <unordered_map>

namespace lantern
{
/// What classes and systems declare about their order, with a node for each run and no cycle.
class LoopGraph
{
public:
    explicit LoopGraph(std::vector<TickLoop*> loops);

    [[nodiscard]] std::uint32_t FindNode(TickRun run) const { return firstNodes_.at(run.loop) + run.slot; }
    /// Whether any other run needs this one.
    [[nodiscard]] bool IsNeeded(TickRun run) const { return isNeeded_[FindNode(run)]; }

    std::vector<TickRun> runs;
    std::vector<TickNode> nodes;
    std::vector<std::string> cycles; ///< Those that were broken, as "A after B after A".

private:
    void FindNeeds(std::uint32_t node);

    std::unordered_map<const TickLoop*, std::uint32_t> firstNodes_;
    std::vector<bool> isNeeded_;
};

/// Whether "Class" or "Class.Method" names that class or one of its bases.
[[nodiscard]] bool NamesClassOf(std::string_view prerequisite, const Class& type);

/// Whether `dependent` must wait for `candidate`, when it follows that `method` of the candidate's class or object.
/// No method means Tick, and any other tick in the dependent's stage.
[[nodiscard]] bool MustWaitFor(TickRun dependent, TickRun candidate, std::string_view method);
}
