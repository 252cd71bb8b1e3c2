#pragma once

#include "Glb.h"

#include <string>

namespace mason
{
using Kit = std::vector<std::pair<std::string, Model>>;

/// A wall is 12 m along X, with its face in the plane Z = 0, towards Front.
[[nodiscard]] Kit MakeWalls();
[[nodiscard]] Kit MakeSkyline();
[[nodiscard]] Kit MakeLanterns();
[[nodiscard]] Kit MakePlants();
[[nodiscard]] Kit MakeProps();
}
