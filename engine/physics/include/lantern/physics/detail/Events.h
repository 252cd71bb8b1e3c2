#pragma once

#include <lantern/physics/detail/Body.h>

#include <vector>

namespace lantern::physics
{
struct MovedBody
{
    BodyRef body;
    Pose pose;
};

/// Two bodies struck each other. Resting and sliding are no hits.
struct HitEvent
{
    BodyRef first;
    BodyRef second;
    Vec3 point{0};
    Vec3 normal{0};  ///< From the first towards the second.
    float speed = 0; ///< At which they closed along the normal.
};

/// At least one of the two is a trigger.
struct Overlap
{
    BodyRef first;
    BodyRef second;

    auto operator<=>(const Overlap&) const = default;
};

/// What one step did. Each list is sorted by body id, and may name a body that has since been removed.
struct StepEvents
{
    std::vector<MovedBody> moved; ///< The awake dynamic bodies, and the kinematic ones that were given a velocity.
    std::vector<HitEvent> hits;   ///< One for each pair of which either body reports hits.
    std::vector<Overlap> endedOverlaps;
    std::vector<Overlap> begunOverlaps;
};
}
