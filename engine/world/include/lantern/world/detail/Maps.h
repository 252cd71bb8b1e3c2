#pragma once

#include <lantern/core/Console.h>
#include <lantern/world/World.h>
#include <lantern/world/detail/MapFiles.h>

/// Maps as JSON; docs/maps.md has the format. The world's services need a ClassRegistry and an AssetManager. No hook
/// runs. After an error the world is only fit to be destroyed.
namespace lantern::detail
{
inline constexpr ConsoleVariable<bool> KeepUnknownClasses{
    "Map.KeepUnknownClasses", false, "Load a map whose classes are missing, and keep their data for the next save"};

[[nodiscard]] WORLD_API Result<> LoadPersistentLevel(World& world, const MapFiles& maps);
[[nodiscard]] WORLD_API Result<> LoadSublevels(World& world, const MapFiles& maps);
/// Loads the assets that the world's levels name.
[[nodiscard]] WORLD_API Result<> LoadLevelAssets(World& world);
/// Lists them instead, and checks that they exist.
[[nodiscard]] WORLD_API Result<std::vector<NamedAsset>> ListLevelAssets(const World& world);

/// The level's named actors, with only the values that differ from their defaults, and whatever its file held that
/// could not be read.
[[nodiscard]] WORLD_API Json WriteLevel(const World& world, const Level& level);
}
