#pragma once

#include <lantern/physics/detail/Body.h>

namespace lantern::physics
{
/// Which bodies a query may find.
struct QueryFilter
{
    LayerMask layers = AllLayers;
    BodyId ignoredBody;
    std::uint64_t ignoredGroup = 0;
    bool includesTriggers = false;
};

struct QueryHit
{
    BodyRef body;
    Vec3 point{0};
    Vec3 normal{0};     ///< Out of the body that was hit.
    float distance = 0; ///< Travelled before the hit; 0 for a start inside the body.
};
}
