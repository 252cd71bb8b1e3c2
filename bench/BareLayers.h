#pragma once

#include <lantern/core/Math.h>

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>

// What the references in bare Jolt share.
namespace lantern::bench
{
inline constexpr JPH::ObjectLayer StaticLayer = 0;
inline constexpr JPH::ObjectLayer MovingLayer = 1;

struct TwoLayers final : JPH::BroadPhaseLayerInterface
{
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 2; }
    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override
    {
        return JPH::BroadPhaseLayer(static_cast<JPH::uint8>(layer));
    }
};

inline JPH::Vec3 ToJolt(const Vec3& vector)
{
    return {vector.x, vector.y, vector.z};
}
}
