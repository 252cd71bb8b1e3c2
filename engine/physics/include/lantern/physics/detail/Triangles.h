#pragma once

#include <lantern/physics/detail/Body.h>

#include <vector>

/// A shape's surface in the world. Any thread; the shape must not be empty.
namespace lantern::physics
{
[[nodiscard]] PHYSICS_API Bounds MeasureBounds(const Shape& shape, const Pose& pose);

/// Three corners for each triangle, counter-clockwise from outside: those of a mesh that may touch the box, and all
/// of a convex shape's if it may. Round shapes are approximated.
[[nodiscard]] PHYSICS_API std::vector<Vec3> CollectTriangles(const Shape& shape, const Pose& pose, const Bounds& box);
}
