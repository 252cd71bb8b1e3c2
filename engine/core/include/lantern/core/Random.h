#pragma once

#include <cstdint>

namespace lantern
{
/// A seeded generator (SplitMix64) whose numbers are the same with every compiler and standard library.
class Random
{
public:
    explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t Next()
    {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// From 0 up to but not including `count`.
    std::uint32_t Below(std::uint32_t count) { return static_cast<std::uint32_t>(((Next() >> 32U) * count) >> 32U); }

    float Between(float low, float high) { return low + (high - low) * (static_cast<float>(Next() >> 40U) * 0x1p-24F); }

private:
    std::uint64_t state_;
};
}
