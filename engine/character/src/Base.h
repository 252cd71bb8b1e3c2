#pragma once

#include <lantern/character/detail/MoveRecord.h>

#include <cmath>

// Riding a moving body.
namespace lantern
{
[[nodiscard]] inline float GetYaw(const Quat& rotation)
{
    const Vec3 ahead = rotation * Forward;
    return std::atan2(-ahead.x, -ahead.z);
}

[[nodiscard]] inline Quat RotationFromYaw(float yaw)
{
    return glm::angleAxis(yaw, Up);
}

[[nodiscard]] inline float WrapAngle(float radians)
{
    return std::abs(radians) <= Pi ? radians : std::remainder(radians, 2 * Pi);
}

/// Moves the state to where its base now is, or is drawn. A base that is gone is forgotten.
void FollowBase(detail::MoveRecord& record, bool turns, bool isDrawn = false);
/// After a step that began at `start`. What it leaves in the air, it takes that body's velocity from.
void ChooseBase(detail::MoveRecord& record, const Vec3& start, const BodyComponent* base);
}
