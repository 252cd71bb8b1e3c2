#include "src/stage/Stage.h"

#include <lantern/core/Files.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/Serialization.h>
#include <lantern/scene/MeshComponent.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/scene/detail/ChangedContent.h>
#include <lantern/world/detail/MapEditing.h>
#include <lantern/world/detail/Maps.h>

namespace lantern::editor
{
namespace
{
/// While it lasts, a Blueprint with a mistake gets a stand-in as a missing class does, and the rest of the map shows.
class BrokenClassesAllowed
{
public:
    explicit BrokenClassesAllowed(const Engine& engine)
        : classes_(engine.GetServices().Get<ClassRegistry>()), wasIncomplete_(classes_.IsIncomplete())
    {
        classes_.SetIncomplete(true);
    }
    ~BrokenClassesAllowed() { classes_.SetIncomplete(wasIncomplete_); }
    BrokenClassesAllowed(const BrokenClassesAllowed&) = delete;
    BrokenClassesAllowed& operator=(const BrokenClassesAllowed&) = delete;

private:
    ClassRegistry& classes_;
    bool wasIncomplete_;
};
}

Stage::Stage(Engine& engine) : engine_(engine)
{
    engine.onObjectCreated.Add(*this, &Stage::NoteCreated);
    engine.onContentChanged.Add(*this, [this](std::string_view path) {
        if (driver_)
            detail::FollowChangedContent(*GetWorld(), path);
    });
}

void Stage::Clear()
{
    if (driver_)
        driver_->End(EndPlayReason::Quit);
    if (std::exchange(isAnnounced_, false))
        engine_.onWorldEnded.Broadcast(*GetWorld());
    driver_.reset();
    markers_.clear();
    referrers_.clear();
    spawned_.clear();
    justSpawned_.clear();
    ++revision_;
}

Result<> Stage::Build(const detail::MapFiles& maps)
{
    Clear();
    const BrokenClassesAllowed allowed(engine_);
    const Result<> built = BuildWorld(maps);
    if (!built)
        Clear();
    return built;
}

Result<> Stage::BuildWorld(const detail::MapFiles& maps)
{
    path_ = maps.front().path;
    file_ = maps.front().file;
    driver_ = std::make_unique<WorldDriver>(engine_.GetHeap());
    World& world = *GetWorld();
    LN_TRY(detail::LoadPersistentLevel(world, maps));
    driver_->Initialize();
    PhysicsScene::AddTo(world);
    world.AddService<NavigationScene>(world, JoinPath(engine_.GetSavedFolder(), "Navigation"));
    isAnnounced_ = true;
    engine_.onInitWorld.Broadcast(world);
    LN_TRY(detail::LoadSublevels(world, maps));
    driver_->AdvanceTo(detail::PlayPhase::Constructed);
    for (const Json& entry : GetAt(maps.front().json, {"Actors"}).GetItems())
        NoteEntry(entry.GetKey(), entry);
    return {};
}

Result<> Stage::Follow(const Document& document, const Document::Changes& changes)
{
    ++revision_;
    std::vector<std::string> stale;
    for (const auto& [name, before] : changes)
        if (const Json* entry = document.FindActor(name);
            !name.empty() && !(before && entry && TryToMove(name, *before, *entry)))
            stale.push_back(name);

    // Whoever refers to an actor that is made anew would be left with nothing.
    std::set<std::string> known(std::from_range, stale);
    for (std::size_t next = 0; next < stale.size(); ++next)
        if (const auto referrers = referrers_.extract(stale[next]))
            for (const std::string& referrer : referrers.mapped())
                if (known.insert(referrer).second)
                    stale.push_back(referrer);
    if (stale.empty())
        return {};

    detail::MapFile map{.path = path_, .file = file_, .json = Json::Object()};
    Json& entries = map.json.Add("Actors", Json::Object());
    for (const std::string& name : stale)
    {
        DestroySpawnedBy(name);
        markers_.erase(name);
        if (Actor* actor = FindActor(name))
            actor->Destroy();
        if (const Json* entry = document.FindActor(name))
            entries.Add(name, *entry);
    }
    const BrokenClassesAllowed allowed(engine_);
    LN_TRY(detail::PlaceActors(*GetWorld(), map));
    for (const Json& entry : entries.GetItems())
        NoteEntry(entry.GetKey(), entry);
    return {};
}

// A drag changes only the place, and must not cost a new actor in each frame.
bool Stage::TryToMove(const std::string& name, const Json& before, const Json& entry)
{
    Actor* actor = FindActor(name);
    if (!actor || !actor->GetRoot() || detail::IsFromConstructionScript(*actor->GetRoot()))
        return false;
    Json place = Json::Object();
    Json moved = before;
    for (const char* key : {"Location", "Rotation", "Scale"})
    {
        const Json* value = entry.Find(key);
        if (!value || actor->GetClass().FindProperty(key) ||
            FindAt(entry, {"Components", std::string(actor->GetRoot()->GetName().GetText()), key}))
            continue;
        place.Add(key, *value);
        moved = With(moved, {key}, *value);
    }
    if (!AreEqual(moved, entry) ||
        !ReadProperties(*actor->GetRoot(), place, {file_, engine_.GetServices().Get<ClassRegistry>()}))
        return false;
    DestroySpawnedBy(name);
    actor->RerunConstruction();
    NoteCreated(*actor);
    return true;
}

void Stage::NoteEntry(const std::string& name, const Json& entry)
{
    ForEachText(entry, [&](const Json& value) {
        const std::string& text = value.AsString();
        if (!text.empty() && text[0] != '.' && value.GetKey() != "Class" && (text[0] != '/' || FindActor(text)))
            referrers_[text.substr(0, text.find('.'))].insert(name);
    });
    const auto hasModel = [](const MeshComponent* mesh) { return mesh->IsVisible() && !mesh->GetModel().IsEmpty(); };
    if (const Actor* actor = FindActor(name);
        actor && actor->GetRoot() && std::ranges::none_of(actor->FindComponents<MeshComponent>(), hasModel))
        markers_.insert(name);
}

// It comes just after the actor's construction script, and so after whatever that spawned.
void Stage::NoteCreated(Object& object)
{
    auto* actor = Cast<Actor>(&object);
    if (!actor || &actor->GetWorld() != GetWorld() || actor->IsA<WorldSettings>())
        return;
    detail::ShowAsActive(*actor);
    if (actor->GetLevel().FindActor(actor->GetName()) != actor)
        justSpawned_.emplace_back(actor);
    else if (std::vector<Handle<Actor>> spawned = std::exchange(justSpawned_, {});
             !spawned.empty() && &actor->GetLevel() == &GetWorld()->GetPersistentLevel())
        spawned_[std::string(actor->GetName().GetText())] = std::move(spawned);
}

void Stage::DestroySpawnedBy(const std::string& name)
{
    if (const auto spawned = spawned_.extract(name))
        for (const Handle<Actor>& actor : spawned.mapped())
            if (actor)
                actor->Destroy();
}

void Stage::Settle(float dt)
{
    if (!driver_)
        return;
    driver_->BeginFrame(dt);
    driver_->RunStage(TickStage::FrameStart);
}

Actor* Stage::FindActor(const std::string& name) const
{
    return driver_ ? GetWorld()->GetPersistentLevel().FindActor(Name::FindExisting(name)) : nullptr;
}

std::vector<std::string> Stage::ListTopmost(const std::set<std::string>& names) const
{
    std::vector<std::string> topmost;
    for (const std::string& name : names)
    {
        const Actor* above = FindActor(name);
        if (!above || !above->GetRoot())
            continue;
        do
            above = above->GetAttachParent();
        while (above && !names.contains(std::string(above->GetName().GetText())));
        if (!above)
            topmost.push_back(name);
    }
    return topmost;
}

std::string Stage::FindName(const Actor& actor) const
{
    if (std::string name(actor.GetName().GetText()); FindActor(name) == &actor)
        return name;
    for (const auto& [name, spawned] : spawned_)
        if (std::ranges::contains(spawned, Handle<Actor>(actor)))
            return name;
    return {};
}
}
