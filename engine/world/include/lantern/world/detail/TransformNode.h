#pragma once

#include <lantern/core/Math.h>

#include <cstdint>

namespace lantern::detail
{
/// A registered component's transform relative to its parent. A world keeps them together, apart from the components.
struct alignas(16) TransformNode
{
    enum Flags : std::uint32_t
    {
        HasParent = 1U << 0U,
        IsWatched = 1U << 1U, ///< It wants OnMoved, or has children.
        IsDirty = 1U << 2U,
        IsInterpolated = 1U << 3U,
        IsWatchedByNet = 1U << 4U, ///< Until its next move.
    };

    Vec3 location{0};
    std::uint32_t flags = 0; ///< With none set, a move is one store.
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};
    std::uint32_t interpolationIndex = 0;
};
}
