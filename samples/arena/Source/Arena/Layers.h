#pragma once

/// Arena's collision layers.
namespace layer
{
inline constexpr int Scenery = 0;
inline constexpr int Runners = 1;
inline constexpr int Crates = 2;
inline constexpr int Coins = 3;
/// What only the navmesh meets.
inline constexpr int Navigation = 4;

constexpr unsigned Bit(int layer)
{
    return 1U << layer;
}
}
