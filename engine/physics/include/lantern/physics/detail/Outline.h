#pragma once

#include <lantern/physics/detail/Body.h>

#include <optional>
#include <vector>

namespace lantern::physics
{
/// A body as a debug view shows it, in the world's space.
struct BodyOutline
{
    /// All that is within `radius` of the line between two points. For a sphere they are the same.
    struct Round
    {
        Vec3 from{0};
        Vec3 to{0};
        float radius = 0;
    };

    BodyId id;
    Motion motion = Motion::Static;
    bool isAwake = false;
    bool isTrigger = false;
    std::optional<Round> round;
    std::vector<std::pair<Vec3, Vec3>> edges; ///< Of any other shape, each once. A mesh gives those near the region.
};
}
