#pragma once

#include <lantern/world/World.h>
#include <lantern/world/detail/MapFiles.h>

/// For a world that is only looked at: its actors are constructed, and never initialised or played.
namespace lantern::detail
{
/// Adds a map's actors to the persistent level, whose own they may name, and constructs them. Their names must be
/// free. After an error the world is only fit to be destroyed.
[[nodiscard]] WORLD_API Result<> PlaceActors(World& world, const MapFile& map);
/// Makes the components that would start active shine and collide, without any of their hooks.
WORLD_API void ShowAsActive(const Actor& actor);
[[nodiscard]] WORLD_API bool IsFromConstructionScript(const ActorComponent& component);
}
