#include "src/debug/DebugShapes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lantern
{
namespace
{
/// Four directions across `axis`, each a quarter turn from the last.
std::array<Vec3, 4> FindSides(const Vec3& axis)
{
    const Vec3 first = glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.9F ? Up : Forward));
    const Vec3 second = glm::cross(axis, first);
    return {first, second, -first, -second};
}

void AddQuarterCircle(const Vec3& centre, const Vec3& start, const Vec3& end, Color color,
                      std::vector<DebugLine>& lines)
{
    constexpr int Segments = 6;
    Vec3 last = centre + start;
    for (int segment = 1; segment <= Segments; ++segment)
    {
        const float angle = Pi / 2 * static_cast<float>(segment) / Segments;
        const Vec3 next = centre + start * std::cos(angle) + end * std::sin(angle);
        lines.push_back({std::exchange(last, next), next, color});
    }
}
}

void AddArrowLines(const Vec3& from, const Vec3& to, Color color, std::vector<DebugLine>& lines)
{
    lines.push_back({from, to, color});
    const Vec3 axis = NormalizeOrZero(to - from);
    if (axis == Vec3(0))
        return;
    const float head = std::min(glm::distance(from, to) / 4, 0.3F);
    for (const Vec3& side : FindSides(axis))
        lines.push_back({to, to + (side * 0.4F - axis) * head, color});
}

void AddBoxLines(const Transform& box, Color color, std::vector<DebugLine>& lines)
{
    const auto getCorner = [&](int bits) {
        return box.TransformPoint(Vec3(bits & 1, bits >> 1 & 1, bits >> 2) - 0.5F);
    };
    for (int corner = 0; corner < 8; ++corner)
        for (const int axis : {1, 2, 4})
            if ((corner & axis) == 0)
                lines.push_back({getCorner(corner), getCorner(corner | axis), color});
}

void AddCapsuleLines(const Vec3& from, const Vec3& to, float radius, Color color, std::vector<DebugLine>& lines)
{
    const bool isSphere = NormalizeOrZero(to - from) == Vec3(0);
    const Vec3 axis = isSphere ? Up : glm::normalize(to - from);
    const std::array<Vec3, 4> sides = FindSides(axis);
    for (std::size_t index = 0; index < sides.size(); ++index)
    {
        const Vec3 side = sides[index] * radius;
        const Vec3 nextSide = sides[(index + 1) % sides.size()] * radius;
        AddQuarterCircle(from, side, -axis * radius, color, lines);
        AddQuarterCircle(to, side, axis * radius, color, lines);
        AddQuarterCircle(from, side, nextSide, color, lines);
        if (isSphere)
            continue;
        AddQuarterCircle(to, side, nextSide, color, lines);
        lines.push_back({from + side, to + side, color});
    }
}
}
