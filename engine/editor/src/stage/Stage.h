#pragma once

#include "src/documents/Document.h"

#include <lantern/engine/Engine.h>
#include <lantern/world/detail/MapFiles.h>
#include <lantern/world/detail/WorldDriver.h>

namespace lantern::editor
{
/// The world that shows a document. Its actors are constructed and never play, and it has no GameInstance, GameMode or
/// subsystems. An actor is made anew when its entry changes, so keep names and not pointers.
class EDITOR_API Stage : public Lifetime
{
public:
    explicit Stage(Engine& engine);
    ~Stage() { Clear(); }
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// The first map is the document's, and the others are only shown. After an error there is no world.
    [[nodiscard]] Result<> Build(const detail::MapFiles& maps);
    /// After an error it must be built again.
    [[nodiscard]] Result<> Follow(const Document& document, const Document::Changes& changes);
    void Clear();
    /// Once in each frame that is drawn.
    void Settle(float dt);

    [[nodiscard]] World* GetWorld() const { return driver_ ? &driver_->GetWorld() : nullptr; }
    /// Only the document's own.
    [[nodiscard]] Actor* FindActor(const std::string& name) const;
    /// The name of the document's actor that this one is or was spawned by. Empty for any other.
    [[nodiscard]] std::string FindName(const Actor& actor) const;
    /// Those that have a place, and hang from no other among them.
    [[nodiscard]] std::vector<std::string> ListTopmost(const std::set<std::string>& names) const;
    /// The actors that have a place and nothing to draw.
    [[nodiscard]] const std::set<std::string>& GetMarkers() const { return markers_; }
    /// Rises with each change.
    [[nodiscard]] std::uint64_t GetRevision() const { return revision_; }

private:
    Result<> BuildWorld(const detail::MapFiles& maps);
    [[nodiscard]] bool TryToMove(const std::string& name, const Json& before, const Json& entry);
    void NoteEntry(const std::string& name, const Json& entry);
    void NoteCreated(Object& object);
    void DestroySpawnedBy(const std::string& name);

    Engine& engine_;
    std::unique_ptr<WorldDriver> driver_;
    std::string path_;
    std::string file_;
    std::set<std::string> markers_;
    /// The actors whose entries hold a text that may be this name. There may be too many, but never too few.
    std::unordered_map<std::string, std::set<std::string>> referrers_;
    std::unordered_map<std::string, std::vector<Handle<Actor>>> spawned_; ///< By construction scripts.
    std::vector<Handle<Actor>> justSpawned_;
    std::uint64_t revision_ = 0;
    bool isAnnounced_ = false;
};

/// Whether it stands in for one whose class is missing or has a mistake.
[[nodiscard]] inline bool IsStandIn(const Actor& actor)
{
    return actor.GetClass().GetName() == "UnknownActor";
}
}
