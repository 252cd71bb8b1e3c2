#include "src/JoltTypes.h"

#include <lantern/core/Check.h>
#include <lantern/physics/detail/Runtime.h>

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include <algorithm>

namespace lantern::physics
{
namespace
{
void RequireRuntime()
{
    LN_VERIFY(Runtime::IsStarted(), "A shape needs physics to have started: make it in play, not in a constructor");
}

Result<> CheckSize(std::string_view what, float size)
{
    RequireRuntime();
    if (size >= Shape::MinSize && size <= Shape::MaxSize)
        return {};
    return BadInput("{} is {}, and must be from {} to {}", what, size, Shape::MinSize, Shape::MaxSize);
}

Result<> CheckPoints(std::span<const Vec3> points)
{
    Bounds bounds;
    for (const Vec3& point : points)
    {
        if (!IsUsable(point))
            return BadInput("a point of the shape is not finite");
        bounds.Add(point);
    }
    if (points.size() < 3)
        return BadInput("a shape needs at least 3 points, and has {}", points.size());
    return CheckSize("the shape's size", glm::length(bounds.GetSize()));
}
}

Result<Shape> ShapeAccess::Wrap(const JPH::Shape::ShapeResult& result)
{
    if (result.HasError())
        return BadInput("the shape is degenerate: {}", result.GetError().c_str());
    const auto owner = std::make_shared<JPH::ShapeRefC>(result.Get());
    Shape shape;
    shape.data_ = {owner, owner->GetPtr()};
    return shape;
}

Result<Shape> Shape::Box(const Vec3& size)
{
    for (int axis = 0; axis < 3; ++axis)
        LN_TRY(CheckSize("a side of the box", size[axis]));
    // Rounded edges are faster, but must stay small beside the box.
    const float rounding = std::min({JPH::cDefaultConvexRadius, size.x / 20, size.y / 20, size.z / 20});
    return ShapeAccess::Wrap(JPH::BoxShapeSettings(ToJolt(size / 2.F), rounding).Create());
}

Result<Shape> Shape::Sphere(float radius)
{
    LN_TRY(CheckSize("the sphere's radius", radius));
    return ShapeAccess::Wrap(JPH::SphereShapeSettings(radius).Create());
}

Result<Shape> Shape::Capsule(float radius, float height)
{
    LN_TRY(CheckSize("the capsule's radius", radius));
    LN_TRY(CheckSize("the capsule's height", height));
    return ShapeAccess::Wrap(JPH::CapsuleShapeSettings(std::max(height / 2 - radius, 0.F), radius).Create());
}

Result<Shape> Shape::Convex(std::span<const Vec3> points)
{
    LN_TRY(CheckPoints(points));
    JPH::ConvexHullShapeSettings settings;
    settings.mMaxConvexRadius = JPH::cDefaultConvexRadius;
    settings.mMaxErrorConvexRadius = 0.01F;
    for (const Vec3& point : points)
        settings.mPoints.push_back(ToJolt(point));
    return ShapeAccess::Wrap(settings.Create());
}

Result<Shape> Shape::TriangleMesh(std::span<const Vec3> points, std::span<const std::uint32_t> indices)
{
    LN_TRY(CheckPoints(points));
    if (indices.empty() || indices.size() % 3 != 0)
        return BadInput("the mesh's {} indices do not make whole triangles", indices.size());
    if (const std::uint32_t highest = std::ranges::max(indices); highest >= points.size())
        return BadInput("the mesh uses point {} of {}", highest, points.size());

    // Jolt joins equal points only when given loose triangles, and bodies would catch on edges that are not joined.
    JPH::TriangleList triangles;
    triangles.reserve(indices.size() / 3);
    for (std::size_t first = 0; first < indices.size(); first += 3)
        triangles.emplace_back(ToJolt(points[indices[first]]), ToJolt(points[indices[first + 1]]),
                               ToJolt(points[indices[first + 2]]));
    return ShapeAccess::Wrap(JPH::MeshShapeSettings(triangles).Create());
}

Result<Shape> Shape::Scaled(const Vec3& scale) const
{
    const JPH::Shape* shape = ShapeAccess::Get(*this);
    if (!shape || scale == Vec3(1))
        return *this;
    const Vec3 size = FromJolt(shape->GetLocalBounds().GetSize());
    if (!IsUsable(scale) || glm::any(glm::lessThan(glm::abs(scale), Vec3(1e-5F))))
        return BadInput("a shape cannot be scaled by ({}, {}, {})", scale.x, scale.y, scale.z);
    LN_TRY(CheckSize("the scaled shape's size", glm::length(size * scale)));
    return ShapeAccess::Wrap(JPH::ScaledShapeSettings(shape, shape->MakeScaleValid(ToJolt(scale))).Create());
}

Result<Shape> Shape::Shifted(const Vec3& offset) const
{
    const JPH::Shape* shape = ShapeAccess::Get(*this);
    if (!shape || offset == Vec3(0))
        return *this;
    if (!(glm::length(offset) <= MaxSize))
        return BadInput("a shape cannot be shifted by ({}, {}, {})", offset.x, offset.y, offset.z);
    return ShapeAccess::Wrap(
        JPH::RotatedTranslatedShapeSettings(ToJolt(offset), JPH::Quat::sIdentity(), shape).Create());
}

bool Shape::IsTriangleMesh() const
{
    return data_ && ShapeAccess::Get(*this)->MustBeStatic();
}
}
