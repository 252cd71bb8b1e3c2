#pragma once

#include <lantern/world/Actor.h>
#include <lantern/world/detail/NamedAssets.h>

#include <string>
#include <unordered_map>
#include <vector>

namespace lantern
{
struct UnreadData;

/// The actors of one map file. Spawned actors join the persistent level.
LN_CLASS()
class WORLD_API Level final : public Object
{
    LN_BODY(Level)
public:
    /// Such as "/Game/Maps/Arena"; empty for a world that was not loaded.
    [[nodiscard]] const std::string& GetPath() const { return path_; }
    [[nodiscard]] Actor* FindActor(Name name) const;
    [[nodiscard]] std::size_t CountActors() const { return actors_.size() - gaps_; }
    /// In the map's order, then in the order spawned. `visit` may spawn and destroy; new actors are visited too.
    void ForEachActor(FunctionRef<void(Actor&)> visit) const;

private:
    friend class Actor;
    friend class World;
    friend class WorldDriver;
    friend class MapReader;
    friend class MapWriter;
    friend class Streaming;
    friend struct Maps;
    friend struct detail::NetAccess;

    void Reserve(std::size_t actorCount);
    void Add(Actor& actor);
    void SetName(Actor& actor, Name name);
    void Remove(Actor& actor);
    void CloseGaps();

    std::string path_;
    std::uint16_t index_ = 0;
    std::vector<Actor*> actors_; ///< Null where one was destroyed.
    std::size_t gaps_ = 0;
    std::unordered_map<Name, Actor*> actorsByName_;
    std::unordered_map<const Actor*, Name> namesByActor_;
    std::vector<std::string> sublevels_;
    std::vector<detail::NamedAsset> assets_;
    std::shared_ptr<UnreadData> unread_;
    bool isStreamed_ = false;
    bool isArriving_ = false; ///< Still being read, and hidden from the game.
};
}
