#pragma once

#include "src/Protocol.h"

#include <lantern/world/detail/NetDriver.h>

#include <algorithm>
#include <unordered_map>

namespace lantern::net
{
/// Finds what maps placed by a hash of its level and name, which a change to the rest of the map does not touch.
class PlacedActors
{
public:
    explicit PlacedActors(const World& world) : world_(world) {}

    /// Zero for an actor that was spawned.
    [[nodiscard]] static std::uint64_t GetPlacement(const Actor& actor)
    {
        // It is there whether or not the map has settings.
        if (actor.IsA<WorldSettings>())
            return 1;
        return detail::NetAccess::IsPlaced(actor)
                   ? HashText(actor.GetName().GetText(), HashText(actor.GetLevel().GetPath()))
                   : 0;
    }

    [[nodiscard]] Actor* Find(std::uint64_t placement)
    {
        if (placement == 1)
            return &world_.GetSettings();
        if (std::erase_if(listed_, [](const Handle<Level>& level) { return !level; }) > 0)
            std::erase_if(actors_, [](const auto& entry) { return !entry.second; });
        for (const Level* level : detail::NetAccess::GetAllLevels(world_))
        {
            if (detail::NetAccess::IsArriving(*level) || std::ranges::contains(listed_, Handle(level)))
                continue;
            listed_.emplace_back(level);
            level->ForEachActor([this](Actor& actor) { actors_[GetPlacement(actor)] = actor; });
        }
        const auto found = actors_.find(placement);
        return placement != 0 && found != actors_.end() ? found->second.Get() : nullptr;
    }

private:
    const World& world_;
    std::vector<Handle<Level>> listed_;
    std::unordered_map<std::uint64_t, Handle<Actor>> actors_;
};
}
