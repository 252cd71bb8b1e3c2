#pragma once

#include "Glb.h"

/// What several kinds of building have in common.
namespace mason
{
/// A swept roof. `eaves` and `ridge` are half its size along X and Z, at the bottom and at the top.
[[nodiscard]] Part MakeRoof(Vec2 eaves, Vec2 ridge, float height, const std::vector<Transform>& places);
/// A lit lattice in a timber frame, facing Front.
void AddWindow(Shape& shape, const Vec3& middle, Vec2 size, int columns, int rows);
void AddFinial(Shape& shape, const Vec3& foot, float height);
}
