#pragma once

#include <cstdint>

namespace lantern::physics
{
inline constexpr int LayerCount = 32;
/// Bit N stands for layer N.
using LayerMask = std::uint32_t;
inline constexpr LayerMask AllLayers = 0xFFFFFFFF;
}
