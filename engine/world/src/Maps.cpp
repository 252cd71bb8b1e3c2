#include "src/MapReader.h"
#include "src/MapWriter.h"

#include <lantern/assets/AssetManager.h>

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

Json detail::WriteLevel(const World& world, const Level& level)
{
    return MapWriter(level).Write(world);
}
}
