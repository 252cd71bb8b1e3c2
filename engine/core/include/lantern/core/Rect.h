#pragma once

#include <lantern/core/Math.h>

namespace lantern
{
/// A part of a picture, in pixels from its top left corner. `max` is just outside.
struct Rect
{
    Vec2 min{0};
    Vec2 max{0};

    [[nodiscard]] Vec2 GetSize() const { return max - min; }
    [[nodiscard]] Vec2 GetCenter() const { return (min + max) * 0.5F; }
    [[nodiscard]] bool IsEmpty() const { return min.x >= max.x || min.y >= max.y; }
    [[nodiscard]] bool Contains(Vec2 point) const
    {
        return point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
    }
    [[nodiscard]] Rect Intersect(const Rect& other) const
    {
        return {glm::max(min, other.min), glm::min(max, other.max)};
    }
    [[nodiscard]] Rect Grow(float distance) const { return {min - distance, max + distance}; }
    [[nodiscard]] Rect Move(Vec2 offset) const { return {min + offset, max + offset}; }

    bool operator==(const Rect&) const = default;
};
}
