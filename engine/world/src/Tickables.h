#pragma once

#include "src/TickPace.h"

#include <lantern/core/Lifetime.h>
#include <lantern/world/detail/ScheduledTick.h>

#include <deque>
#include <functional>

namespace lantern
{
/// The callbacks of what is neither an actor nor a component, in the order that they were added.
class Tickables
{
public:
    void Add(LifetimeId owner, TickableSettings settings, std::function<void(float)> tick);
    void Remove(LifetimeId owner);
    void Run(float dt, bool isPaused);
    [[nodiscard]] std::vector<ScheduledTick> Describe() const;

private:
    struct Entry
    {
        LifetimeId owner;
        std::string name;
        bool runsWhilePaused;
        TickPace pace;
        std::function<void(float)> tick;
    };

    std::deque<Entry> entries_; ///< A callback may add more, and must not move while it runs.
};
}
