#pragma once

#include <lantern/core/Json.h>
#include <lantern/core/Name.h>

#include <map>
#include <unordered_map>

namespace lantern
{
/// The members of one JSON object that were not read in full, and those of the objects within it.
struct UnreadMembers
{
    /// Lays them over what the writer gives `now`, except where that has changed since it gave `asLoaded`.
    [[nodiscard]] Json Restore(const Json& now, const Json& asLoaded) const;

    std::vector<Json> members;
    std::map<std::string, UnreadMembers> within;
};

/// What a level's file held that this game does not understand, kept for the next save.
struct UnreadData
{
    struct Entry
    {
        UnreadMembers unread;
        Json asLoaded;
    };

    UnreadMembers ofMap;
    std::unordered_map<Name, Entry> ofActors;
};
}
