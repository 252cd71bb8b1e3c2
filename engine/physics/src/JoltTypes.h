#pragma once

#include <lantern/physics/detail/Body.h>

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

namespace lantern::physics
{
inline JPH::Vec3 ToJolt(const Vec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

inline JPH::Quat ToJolt(const Quat& rotation)
{
    return JPH::Quat(rotation.x, rotation.y, rotation.z, rotation.w).Normalized();
}

inline Vec3 FromJolt(JPH::Vec3Arg vector)
{
    return {vector.GetX(), vector.GetY(), vector.GetZ()};
}

inline Quat FromJolt(JPH::QuatArg rotation)
{
    return {rotation.GetW(), rotation.GetX(), rotation.GetY(), rotation.GetZ()};
}

/// False for NaN, and for what would overflow once Jolt squares it.
inline bool IsUsable(const Vec3& vector)
{
    return glm::all(glm::lessThan(glm::abs(vector), Vec3(1e12F)));
}

inline bool IsUsable(const Pose& pose)
{
    const float length = glm::length(pose.rotation);
    return IsUsable(pose.location) && length > 1e-6F && length < 1e6F;
}

struct ShapeAccess
{
    static const JPH::Shape* Get(const Shape& shape) { return static_cast<const JPH::Shape*>(shape.data_.get()); }
    static Result<Shape> Wrap(const JPH::Shape::ShapeResult& result);
};
}
