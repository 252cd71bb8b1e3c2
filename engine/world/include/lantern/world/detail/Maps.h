#pragma once

#include <lantern/core/Json.h>
#include <lantern/world/World.h>

/// Maps as JSON; docs/maps.md has the format. The world's services need a ClassRegistry, a FileSystem and an
/// AssetManager. After an error the world is only fit to be destroyed.
namespace lantern::detail
{
inline constexpr int MapFormatVersion = 1;
inline constexpr std::size_t MaxMapFileSize = std::size_t{256} << 20U;

/// Fills a new world's persistent level from a path such as "/Game/Maps/Arena". No hook runs.
[[nodiscard]] WORLD_API Result<> LoadPersistentLevel(World& world, std::string_view path);
/// Loads the sublevels that it lists, and then the assets that any level names.
[[nodiscard]] WORLD_API Result<> LoadSublevelsAndAssets(World& world);

/// The level's named actors, with only the values that differ from their defaults.
[[nodiscard]] WORLD_API Json WriteLevel(const World& world, const Level& level);
}
