#pragma once

#include <lantern/world/detail/NetDriver.h>

#include <algorithm>

namespace lantern::net
{
/// The server's levels, with what a client that loads one must be told.
class ServedLevels
{
public:
    struct Entry
    {
        Handle<Level> level;
        std::uint32_t serial;                 ///< Differs each time that a level is loaded.
        std::vector<std::uint64_t> destroyed; ///< Placements.
    };

    [[nodiscard]] Entry& Require(const Level& level)
    {
        const auto found = std::ranges::find(entries_, Handle(level), &Entry::level);
        return found != entries_.end() ? *found : entries_.emplace_back(level, ++lastSerial_);
    }

    void Update(const World& world)
    {
        std::erase_if(entries_, [](const Entry& entry) { return !entry.level; });
        const auto levels = detail::NetAccess::GetAllLevels(world);
        if (entries_.size() == levels.size())
            return;
        for (const Level* level : levels)
            if (!detail::NetAccess::IsArriving(*level))
                static_cast<void>(Require(*level));
    }

    [[nodiscard]] std::span<const Entry> GetAll() const { return entries_; }

private:
    std::vector<Entry> entries_;
    std::uint32_t lastSerial_ = 0;
};
}
