#pragma once

#include "src/TickLinks.h"

#include <map>

namespace lantern
{
/// A class's loop, a system, or one object that runs alone.
struct TickStep
{
    static constexpr std::uint32_t WholeLoop = UINT32_MAX;

    TickRun run;
    std::uint32_t index = WholeLoop; ///< The object's, in its pool.
    TickStage stage = TickStage::PrePhysics;
    bool isBesidePrevious = false; ///< A parallel system that runs at the same time as the step before.
};

/// The order of a frame. An object leaves its class's loop only where that loop would break one of its prerequisites.
class TickPlan
{
public:
    TickPlan(const LoopGraph& graph, const TickLinks& links);

    [[nodiscard]] std::vector<ScheduledTick> Describe() const;

    std::vector<TickStep> steps;
    std::vector<std::string> cycles; ///< Those that a class closed after the links in them had been accepted.

private:
    /// An object's tick, in all of its stages: its loop's first node, and its place in its pool.
    using Key = std::pair<std::uint32_t, std::uint32_t>;
    struct Loner
    {
        ObjectRun tick;
        std::uint32_t firstNode = 0;
    };

    [[nodiscard]] Key GetKey(const ObjectRun& tick) const;
    [[nodiscard]] std::uint32_t FindNode(const ObjectRun& tick) const;
    void BuildNodes();
    bool SingleOutMisplaced();
    void ListSteps();

    const LoopGraph& graph_;
    std::vector<const TickLink*> links_;
    std::map<Key, Loner> loners_;
    std::vector<TickNode> nodes_;
    std::vector<ObjectRun> subjects_; ///< What each node stands for.
    std::vector<std::uint32_t> order_;
};
}
