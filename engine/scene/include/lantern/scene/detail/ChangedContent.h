#pragma once

#include <lantern/core/Name.h>

namespace lantern
{
class World;
}

namespace lantern::detail
{
/// Makes a world's meshes and bodies follow a model that has been reloaded, or a .lanim file that has changed.
/// Game thread, while physics is not stepping.
SCENE_API void FollowChangedContent(World& world, Name path);
}
