#include "src/Tickables.h"

#include <lantern/core/Trace.h>
#include <lantern/core/detail/Diagnostics.h>

namespace lantern
{
void Tickables::Add(LifetimeId owner, TickableSettings settings, std::function<void(float)> tick)
{
    entries_.emplace_back(owner, std::move(settings.name), settings.runsWhilePaused, TickPace(settings.interval),
                          std::move(tick));
}

void Tickables::Remove(LifetimeId owner)
{
    for (Entry& entry : entries_)
        if (entry.owner == owner)
            entry.owner = {};
}

void Tickables::Run(float dt, bool isPaused)
{
    // What an ended callback holds may add or remove others, so it goes only once the list is in order again.
    std::vector<std::function<void(float)>> ended;
    // NOLINTNEXTLINE(modernize-loop-convert): a callback may add more, which wait for the next frame
    for (std::size_t index = 0, count = entries_.size(); index < count; ++index)
    {
        Entry& entry = entries_[index];
        if (!entry.owner.IsAlive())
            ended.push_back(std::exchange(entry.tick, nullptr));
        if (!entry.tick || (isPaused && !entry.runsWhilePaused))
            continue;
        if (const std::optional<float> waited = entry.pace.Advance(dt))
        {
            const detail::Activity activity("the tickable", entry.name);
            const TraceScope trace("tick", entry.name);
            entry.tick(*waited);
        }
    }
    if (!ended.empty())
        std::erase_if(entries_, [](const Entry& entry) { return !entry.tick; });
}

std::vector<ScheduledTick> Tickables::Describe() const
{
    std::vector<ScheduledTick> schedule;
    for (const Entry& entry : entries_)
        if (entry.owner.IsAlive())
            schedule.push_back({.name = entry.name,
                                .kind = ScheduledTick::Kind::Tickable,
                                .stage = TickStage::PostPhysics,
                                .declaredStage = TickStage::PostPhysics,
                                .interval = entry.pace.GetInterval()});
    return schedule;
}
}
