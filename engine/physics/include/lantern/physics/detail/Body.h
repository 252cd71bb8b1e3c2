#pragma once

#include <lantern/physics/LayerMask.h>
#include <lantern/physics/Pose.h>
#include <lantern/physics/Shape.h>

#include <compare>
#include <cstdint>

namespace lantern::physics
{
/// A body of one Simulation. Once that body is removed, its id matches no other.
struct BodyId
{
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    explicit operator bool() const { return generation != 0; }
    auto operator<=>(const BodyId&) const = default;
};

/// A body as events and queries report it.
struct BodyRef
{
    BodyId id;
    std::uint64_t userData = 0;

    auto operator<=>(const BodyRef&) const = default;
};

enum class Motion : std::uint8_t
{
    Static,
    Kinematic, ///< Goes where it is told, and pushes dynamic bodies.
    Dynamic,
};

struct BodySettings
{
    Shape shape; ///< A triangle mesh can be neither dynamic nor a trigger.
    Motion motion = Motion::Static;
    int layer = 0;
    LayerMask mask = AllLayers; ///< Two bodies meet only if each one's mask holds the other's layer.
    std::uint64_t group = 0;    ///< Bodies of one group never meet. 0 is none.
    bool isTrigger = false;     ///< Blocks nothing, and reports what overlaps it unless both are static.
    bool reportsHits = false;
    bool isContinuous = false;        ///< Sweeps each step, so that a fast body passes through nothing.
    glm::bvec3 lockedRotation{false}; ///< About the world's axes.
    float mass = 1;
    float friction = 0.5F;
    float restitution = 0;
    float linearDamping = 0.05F;
    float angularDamping = 0.05F;
    float gravityFactor = 1;
    std::uint64_t userData = 0;
};
}
