#pragma once

#include "src/EntryReader.h"

#include <lantern/world/detail/Maps.h>

namespace lantern
{
/// Reads one map file in two passes, so that an actor may name one that comes later. It can stop between entries.
class MapReader final : private EntryReader
{
public:
    /// `map` must outlive it.
    MapReader(World& world, Level& level, const detail::MapFile& map);

    /// Goes on for at most that many entries. True once the level is whole.
    [[nodiscard]] Result<bool> Read(std::size_t entryCount);

private:
    Result<bool> ReadSome(std::size_t entryCount);
    Result<> ReadHeader();
    Result<Actor*> CreateActor(const Json& entry, Name name, const Class& base, bool isSettings);
    void Finish();
    [[nodiscard]] Result<Actor*> FindActor(std::string_view name) const override;
    void NoteUnread(const Object& object, const Json& member, bool isComponent) override;
    UnreadData& GetUnread();

    World& world_;
    Level& level_;
    const detail::MapFile& map_;
    bool hasReadHeader_ = false;
    std::span<const Json> uncreated_;
    std::vector<std::pair<Object*, const Json*>> entries_;
    std::size_t entriesRead_ = 0;
};
}
