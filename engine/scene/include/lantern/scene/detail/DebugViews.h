#pragma once

#include <lantern/scene/detail/DebugLines.h>

namespace lantern
{
class World;
}

/// Looking changes nothing in the world. Each adds at most DebugDraw::MaxLines. Game thread only.
namespace lantern::detail
{
namespace debug_colors
{
inline constexpr Color Static{0.7F, 0.7F, 0.7F};
inline constexpr Color Kinematic{0.1F, 0.35F, 1};
inline constexpr Color Dynamic{0.1F, 1, 0.1F};
inline constexpr Color Asleep{0.5F, 0.06F, 0.06F};
inline constexpr Color Trigger{1, 0.7F, 0};
inline constexpr Color Character{1, 0.1F, 0.9F};
inline constexpr Color Navigation{0, 0.9F, 0.8F};
}

/// The shapes of the bodies that reach into a cube of that half size, where the simulation has them.
SCENE_API void AddCollisionLines(World& world, Vec3 around, float radius, std::vector<DebugLine>& lines);
/// The sides of the navmesh's polygons, a little above it. None until something has started it and it is ready.
SCENE_API void AddNavigationLines(World& world, std::vector<DebugLine>& lines);
}
