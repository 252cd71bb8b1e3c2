#pragma once

#include <lantern/core/Math.h>

#include <vector>

namespace lantern::bench
{
/// The level of the character benchmark, which Lantern and the bare libraries both build.
struct Plaza
{
    static constexpr int StartsPerSquare = 25;

    Plaza(int rows, int columns);

    /// A floor, and in each square of it a terrace with two flights of stairs, and a wall.
    std::vector<Bounds> boxes;
    /// Far enough apart to stand on.
    std::vector<Vec3> starts;
    /// On the terraces and between them.
    std::vector<Vec3> goals;
};

/// How far walkers have got, to show that both sides did the same work.
struct Mileage
{
    double level = 0;
    double climbed = 0;

    void Add(const Vec3& way)
    {
        level += glm::length(Vec2(way.x, way.z));
        climbed += std::max(way.y, 0.0F);
    }
};

inline constexpr float GoalRadius = 1.5F;
}
