#pragma once

#include <lantern/physics/detail/Queries.h>

#include <optional>

namespace lantern::physics
{
enum class Gait : std::uint8_t
{
    Walk, ///< Keeps to the ground, and takes steps. Only the level part of the velocity counts.
    Fall, ///< Gains no height from what is too steep, and lands on what is not.
    Free, ///< Slides along whatever it meets.
};

/// One step of an upright capsule. Where it ends depends only on this and on where the other bodies are.
struct CharacterMove
{
    Gait gait = Gait::Walk;
    Vec3 feet{0};
    Vec3 velocity{0};
    float seconds = 0;
    float radius = 0;
    float height = 0;
    float maxSlope = 0; ///< In radians.
    float maxStepHeight = 0;
    /// In newtons, on the dynamic bodies that it walks into, and that it stands on. With 0 it changes no body.
    float pushForce = 0;
    float weight = 0;
    /// Up to which it pushes. Its own velocity would not do, since what it pushes holds that back.
    Vec3 pushVelocity{0};
};

struct CharacterMoveResult
{
    Vec3 feet{0};
    Vec3 velocity{0};
    /// What it can stand on, if it has ended on any.
    std::optional<QueryHit> ground;
    /// What it ran into most squarely, other than ground.
    std::optional<QueryHit> obstacle;
};
}
