#pragma once

#include <lantern/core/Math.h>

namespace lantern::physics
{
struct Pose
{
    Vec3 location{0};
    Quat rotation{1, 0, 0, 0};

    bool operator==(const Pose&) const = default;
};
}
