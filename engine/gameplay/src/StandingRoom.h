#pragma once

#include <lantern/core/Math.h>

namespace lantern
{
class World;

/// `spot` itself unless a pawn on foot stands on it. Then the nearest place on the same floor that is free and not
/// behind a wall, if there is one within a few metres. Capsules that start inside each other stay so, at a great cost
/// each step.
[[nodiscard]] Vec3 FindStandingRoom(const World& world, const Vec3& spot);
}
