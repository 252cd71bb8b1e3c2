#include "src/JoltTypes.h"

#include <lantern/physics/detail/Triangles.h>

#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

namespace lantern::physics
{
namespace
{
JPH::TransformedShape PlaceInWorld(const Shape& shape, const Pose& pose)
{
    const JPH::Shape* placed = ShapeAccess::Get(shape);
    const JPH::Quat rotation = ToJolt(pose.rotation);
    return {ToJolt(pose.location) + rotation * placed->GetCenterOfMass(), rotation, placed, JPH::BodyID()};
}
}

Bounds MeasureBounds(const Shape& shape, const Pose& pose)
{
    const JPH::AABox box = PlaceInWorld(shape, pose).GetWorldSpaceBounds();
    return {FromJolt(box.mMin), FromJolt(box.mMax)};
}

std::vector<Vec3> CollectTriangles(const Shape& shape, const Pose& pose, const Bounds& box)
{
    const JPH::AABox region(ToJolt(box.min), ToJolt(box.max));
    // A scaled shape has no triangles of its own.
    JPH::AllHitCollisionCollector<JPH::TransformedShapeCollector> leaves;
    PlaceInWorld(shape, pose).CollectTransformedShapes(region, leaves);

    const bool isMesh = shape.IsTriangleMesh();
    std::vector<Vec3> corners;
    for (const JPH::TransformedShape& leaf : leaves.mHits)
    {
        constexpr int BatchSize = 256;
        JPH::Float3 batch[BatchSize][3];
        JPH::Shape::GetTrianglesContext context;
        leaf.GetTrianglesStart(context, region, JPH::RVec3::sZero());
        while (const int count = leaf.GetTrianglesNext(context, BatchSize, batch[0]))
            for (const auto& triangle : std::span(batch, count))
            {
                JPH::AABox around;
                for (const JPH::Float3& corner : triangle)
                    around.Encapsulate(JPH::Vec3(corner));
                if (!isMesh || around.Overlaps(region))
                    for (const JPH::Float3& corner : triangle)
                        corners.emplace_back(corner.x, corner.y, corner.z);
            }
    }
    return corners;
}
}
