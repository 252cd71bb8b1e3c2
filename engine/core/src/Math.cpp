#include <lantern/core/Math.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
Mat4 Transform::ToMatrix() const
{
    const glm::mat3 axes = glm::mat3_cast(rotation);
    return {Vec4(axes[0] * scale.x, 0), Vec4(axes[1] * scale.y, 0), Vec4(axes[2] * scale.z, 0), Vec4(location, 1)};
}

Transform Transform::RelativeTo(const Transform& parent) const
{
    const auto invert = [](float factor) { return std::abs(factor) > 1e-12F ? 1 / factor : 0; };
    const Vec3 unscale(invert(parent.scale.x), invert(parent.scale.y), invert(parent.scale.z));
    const Quat unrotate = glm::conjugate(parent.rotation);
    return {(unrotate * (location - parent.location)) * unscale, unrotate * rotation, scale * unscale};
}

Transform Interpolate(const Transform& from, const Transform& to, float fraction)
{
    return {glm::mix(from.location, to.location, fraction), glm::slerp(from.rotation, to.rotation, fraction),
            glm::mix(from.scale, to.scale, fraction)};
}

Quat RotationFromDegrees(const Vec3& pitchYawRoll)
{
    const Vec3 angles = glm::radians(pitchYawRoll);
    return glm::angleAxis(angles.y, Up) * glm::angleAxis(angles.x, Right) * glm::angleAxis(angles.z, -Forward);
}

Vec3 RotationToDegrees(const Quat& rotation)
{
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    const double level = std::hypot(axes[2].x, axes[2].z);
    const double pitch = std::atan2(-axes[2].y, level);
    // Looking straight up or down, yaw and roll are one turn; call it yaw.
    if (level < 1e-6)
        return glm::degrees(glm::dvec3(pitch, std::atan2(-axes[0].z, axes[0].x), 0));
    return glm::degrees(glm::dvec3(pitch, std::atan2(axes[2].x, axes[2].z), std::atan2(axes[0].y, axes[1].y)));
}

Quat LookRotation(const Vec3& direction)
{
    const float level = std::hypot(direction.x, direction.z);
    const float yaw = level > 0 ? std::atan2(-direction.x, -direction.z) : 0;
    return glm::angleAxis(yaw, Up) * glm::angleAxis(std::atan2(direction.y, level), Right);
}
}
