#pragma once

#include <lantern/core/Math.h>

namespace lantern
{
/// The level part of a vector.
[[nodiscard]] inline Vec3 Flatten(const Vec3& vector)
{
    return {vector.x, 0, vector.z};
}
}
