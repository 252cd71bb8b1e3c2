#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <numbers>

/// Units are metres, seconds and radians. Axes are right-handed: Y is up, and forward is -Z.
namespace lantern
{
using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;
using Mat4 = glm::mat4;

inline constexpr float Pi = std::numbers::pi_v<float>;
inline constexpr Vec3 Up{0, 1, 0};
inline constexpr Vec3 Right{1, 0, 0};
inline constexpr Vec3 Forward{0, 0, -1};

/// Linear red, green, blue and opacity.
struct Color
{
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    bool operator==(const Color&) const = default;
};

/// Scales, then rotates, then moves.
struct Transform
{
    Vec3 location{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};

    [[nodiscard]] Vec3 TransformPoint(const Vec3& point) const { return location + rotation * (scale * point); }
    [[nodiscard]] CORE_API Mat4 ToMatrix() const;
    /// The transform that gives this one when applied below `parent`.
    [[nodiscard]] CORE_API Transform RelativeTo(const Transform& parent) const;

    bool operator==(const Transform&) const = default;
};

/// Scales multiply axis by axis, so the result never shears.
[[nodiscard]] inline Transform operator*(const Transform& parent, const Transform& child)
{
    return {parent.TransformPoint(child.location), parent.rotation * child.rotation, parent.scale * child.scale};
}

[[nodiscard]] CORE_API Transform Interpolate(const Transform& from, const Transform& to, float fraction);

/// From degrees of pitch (about X), yaw (about Y) and roll (about Z). Roll applies first and yaw last.
[[nodiscard]] CORE_API Quat RotationFromDegrees(const Vec3& pitchYawRoll);
[[nodiscard]] CORE_API Vec3 RotationToDegrees(const Quat& rotation);

/// The rotation that points Forward along a direction, without roll. A zero direction gives no rotation.
[[nodiscard]] CORE_API Quat LookRotation(const Vec3& direction);

/// The unit vector along `vector`, or zero where it is too short to have a direction.
[[nodiscard]] inline Vec3 NormalizeOrZero(const Vec3& vector)
{
    const float length = glm::length(vector);
    return length > 1e-6F ? vector / length : Vec3(0);
}

/// An axis-aligned box, empty until a point is added.
struct Bounds
{
    Vec3 min{3e38F};
    Vec3 max{-3e38F};

    void Add(const Vec3& point)
    {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    [[nodiscard]] bool IsEmpty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 GetCenter() const { return (min + max) * 0.5F; }
    [[nodiscard]] Vec3 GetSize() const { return max - min; }
};
}
