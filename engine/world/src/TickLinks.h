#pragma once

#include "src/LoopGraph.h"

#include <lantern/core/Result.h>

namespace lantern
{
/// One object's part in a run of its class.
struct ObjectRun
{
    const Object* object = nullptr;
    TickRun run;

    /// Like "Door.Tick" or "Door.Hinge.Tick". With no object, the loop's name.
    [[nodiscard]] std::string GetName() const;
    bool operator==(const ObjectRun&) const = default;
};

/// A prerequisite between two objects.
struct TickLink
{
    ObjectRun follower;
    ObjectRun first;
    LifetimeId firstLifetime;
    bool isToLeader = false; ///< It came from Actor::SetTickLeader.

    bool operator==(const TickLink&) const = default;
};

/// The prerequisites that objects have of their own.
class TickLinks
{
public:
    /// They have one follower. If any closes a cycle none is added, and the error names the chain.
    [[nodiscard]] Result<> Add(std::span<const TickLink> links, const LoopGraph& graph);
    /// False if `isUnwanted` chose none.
    bool Remove(const Object& follower, FunctionRef<bool(const TickLink&)> isUnwanted);
    /// For an object whose lifetime is about to end. False if it was in no link.
    bool Forget(const Object& object);

    /// One follower's come in the order added, and the followers in no fixed order.
    void ForEach(FunctionRef<void(const TickLink&)> visit) const;

private:
    struct Party
    {
        std::vector<TickLink> links; ///< Those to a destroyed object stay until another is added.
        std::size_t followers = 0;
    };

    [[nodiscard]] std::optional<std::string> FindCycle(const TickLink& link, const LoopGraph& graph) const;

    std::unordered_map<const Object*, Party> parties_;
};
}
