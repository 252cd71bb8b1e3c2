#pragma once

#include <lantern/core/Rect.h>

namespace lantern
{
/// A local player's part of the picture, in whole pixels. Two players stack, three or four take quarters, and more
/// take ninths.
[[nodiscard]] inline Rect GetSplitScreenArea(std::size_t index, std::size_t count, glm::uvec2 size)
{
    const std::size_t side = count <= 4 ? 2 : 3;
    const glm::uvec2 grid(count <= 2 ? 1 : side, count <= 1 ? 1 : side);
    const glm::uvec2 cell(index % grid.x, index / grid.x);
    return {Vec2(size * cell / grid), Vec2(size * (cell + 1U) / grid)};
}
}
