#include "src/TickLinks.h"

#include <lantern/world/Actor.h>

#include <algorithm>
#include <set>

namespace lantern
{
std::string ObjectRun::GetName() const
{
    const std::string_view method = object ? run.loop->function->name : std::string_view();
    if (const auto* component = Cast<ActorComponent>(object); component && component->GetOuter())
        return Format("{}.{}.{}", component->GetOwner().GetName(), component->GetName(), method);
    const auto* actor = Cast<Actor>(object);
    return actor ? Format("{}.{}", actor->GetName(), method) : run.loop->name;
}

Result<> TickLinks::Add(std::span<const TickLink> links, const LoopGraph& graph)
{
    const Object& follower = *links.front().follower.object;
    Remove(follower, [](const TickLink& link) { return !link.firstLifetime.IsAlive(); });
    std::vector<TickLink>& own = parties_[&follower].links;
    const std::vector<TickLink>::difference_type oldCount = std::ssize(own);
    for (const TickLink& link : links)
    {
        if (std::ranges::contains(own, link))
            continue;
        if (const std::optional<std::string> chain = FindCycle(link, graph))
        {
            const std::vector<TickLink> added(own.begin() + oldCount, own.end());
            Remove(follower, [&](const TickLink& each) { return std::ranges::contains(added, each); });
            return BadInput("the tick prerequisite is refused, as it would make a cycle: {}", *chain);
        }
        own.push_back(link);
        ++parties_[link.first.object].followers;
    }
    return {};
}

bool TickLinks::Remove(const Object& follower, FunctionRef<bool(const TickLink&)> isUnwanted)
{
    const auto party = parties_.find(&follower);
    const auto drop = [&](const TickLink& link) {
        if (!isUnwanted(link))
            return false;
        if (link.firstLifetime.IsAlive())
            --parties_.at(link.first.object).followers;
        return true;
    };
    return party != parties_.end() && std::erase_if(party->second.links, drop) > 0;
}

bool TickLinks::Forget(const Object& object)
{
    Remove(object, [](const TickLink&) { return true; });
    return parties_.erase(&object) > 0;
}

void TickLinks::ForEach(FunctionRef<void(const TickLink&)> visit) const
{
    for (const auto& [object, party] : parties_)
        for (const TickLink& link : party.links)
            if (link.firstLifetime.IsAlive())
                visit(link);
}

// Searches all that the first waits for. A run without an object stands for every object of its class.
std::optional<std::string> TickLinks::FindCycle(const TickLink& link, const LoopGraph& graph) const
{
    const ObjectRun& goal = link.follower;
    if (link.first != goal && parties_.at(goal.object).followers == 0 && !graph.IsNeeded(goal.run))
        return std::nullopt;

    struct Reached
    {
        ObjectRun place;
        std::size_t from;
    };
    std::vector<Reached> reached{{link.first, 0}};
    std::set<std::pair<const Object*, std::uint32_t>> seen;
    for (std::size_t next = 0; next < reached.size(); ++next)
    {
        const ObjectRun place = reached[next].place;
        if (place.run == goal.run && (!place.object || place.object == goal.object))
        {
            std::vector<std::size_t> path{next};
            while (path.back() != 0)
                path.push_back(reached[path.back()].from);
            std::string chain = goal.GetName();
            for (const std::size_t step : path | std::views::reverse)
                chain += " after " + reached[step].place.GetName();
            return chain;
        }
        const auto reach = [&](const ObjectRun& other) {
            if (seen.emplace(other.object, graph.FindNode(other.run)).second)
                reached.push_back({other, next});
        };
        const auto follow = [&](const TickLink& other) {
            if (other.follower.run == place.run && other.firstLifetime.IsAlive())
                reach(other.first);
        };
        for (const std::uint32_t need : graph.nodes[graph.FindNode(place.run)].needs)
            reach({nullptr, graph.runs[need]});
        if (!place.object)
            ForEach(follow);
        else if (const auto party = parties_.find(place.object); party != parties_.end())
            std::ranges::for_each(party->second.links, follow);
    }
    return std::nullopt;
}
}
