#include "src/MapReader.h"
#include "src/MapWriter.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/world/detail/MapEditing.h>

namespace lantern
{
/// A world's own levels, loaded at once.
struct Maps
{
    static Result<> Load(World& world, Level& level, const detail::MapFile& map)
    {
        LN_TRY(MapReader(world, level, map).Read(SIZE_MAX));
        return {};
    }
    static Result<> Place(World& world, const detail::MapFile& map)
    {
        Level& level = world.GetPersistentLevel();
        // It may be about actors that have gone, and the editor saves what it read, not the world.
        level.unread_.reset();
        const std::size_t first = level.actors_.size();
        LN_TRY(Load(world, level, map));
        for (const detail::PlayPhase phase : {detail::PlayPhase::Registered, detail::PlayPhase::Constructed})
            for (std::size_t index = first; index < level.actors_.size(); ++index)
                if (Actor* actor = level.actors_[index])
                    actor->CatchUp(phase);
        return {};
    }
    static void Show(ActorComponent& component)
    {
        if (component.autoActivate && !component.isActive_)
            component.OnFrameworkSetActive(component.isActive_ = true);
    }
    static bool IsConstructed(const ActorComponent& component)
    {
        return component.origin_ == ActorComponent::Origin::Construction;
    }
    static Level& AddLevel(World& world) { return world.AddLevel(); }
    static std::span<detail::NamedAsset> GetAssets(Level& level) { return level.assets_; }
};

Result<> detail::LoadPersistentLevel(World& world, const MapFiles& maps)
{
    return Maps::Load(world, world.GetPersistentLevel(), maps.front());
}

Result<> detail::LoadSublevels(World& world, const MapFiles& maps)
{
    for (const MapFile& map : std::span(maps).subspan(1))
        LN_TRY(Maps::Load(world, Maps::AddLevel(world), map));
    return {};
}

Result<> detail::LoadLevelAssets(World& world)
{
    for (Level* level : world.GetLevels())
        LN_TRY(LoadAssets(world.GetServices().Get<AssetManager>(), Maps::GetAssets(*level)));
    return {};
}

Result<std::vector<detail::NamedAsset>> detail::ListLevelAssets(const World& world)
{
    std::vector<NamedAsset> all;
    for (Level* level : world.GetLevels())
    {
        for (const NamedAsset& asset : Maps::GetAssets(*level))
        {
            if (const Result<> exists = world.GetServices().Get<AssetManager>().CheckExists(asset.path);
                !exists && !AssetManager::HasPlaceholder(asset.path))
                return InContext(asset.origin, exists.error());
            all.push_back(asset);
        }
    }
    return all;
}

Result<> detail::PlaceActors(World& world, const MapFile& map)
{
    return Maps::Place(world, map);
}

void detail::ShowAsActive(const Actor& actor)
{
    actor.ForEachComponent(&Maps::Show);
}

bool detail::IsFromConstructionScript(const ActorComponent& component)
{
    return Maps::IsConstructed(component);
}

Json detail::WriteLevel(const World& world, const Level& level)
{
    return MapWriter(level).Write(world);
}
}
