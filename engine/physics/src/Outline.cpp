#include "src/SimulationState.h"

#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

#include <algorithm>
#include <array>

namespace lantern::physics
{
namespace
{
struct TriangleSide
{
    std::array<float, 6> ends;
    Vec3 normal;
};

std::vector<TriangleSide> ListSides(const JPH::TransformedShape& leaf, const JPH::AABox& region)
{
    constexpr int BatchSize = 256;
    JPH::Float3 batch[BatchSize][3];
    JPH::Shape::GetTrianglesContext context;
    leaf.GetTrianglesStart(context, region, JPH::RVec3::sZero());
    std::vector<TriangleSide> sides;
    while (const int count = leaf.GetTrianglesNext(context, BatchSize, batch[0]))
        for (const auto& triangle : std::span(batch, count))
        {
            const JPH::Vec3 first(triangle[0]);
            const JPH::Vec3 normal = (JPH::Vec3(triangle[1]) - first).Cross(JPH::Vec3(triangle[2]) - first);
            for (int corner = 0; corner < 3; ++corner)
            {
                const JPH::Float3& from = triangle[corner];
                const JPH::Float3& to = triangle[(corner + 1) % 3];
                sides.push_back({std::min(std::array{from.x, from.y, from.z, to.x, to.y, to.z},
                                          std::array{to.x, to.y, to.z, from.x, from.y, from.z}),
                                 FromJolt(normal.NormalizedOr(JPH::Vec3::sZero()))});
            }
        }
    return sides;
}

void AddEdges(const JPH::TransformedShape& leaf, const JPH::AABox& region, BodyOutline& outline)
{
    std::vector<TriangleSide> sides = ListSides(leaf, region);
    std::ranges::sort(sides, {}, &TriangleSide::ends);
    const bool isConvex = leaf.mShape->GetType() == JPH::EShapeType::Convex;
    for (std::size_t first = 0, end = 0; first < sides.size(); first = end)
    {
        const std::array<float, 6>& ends = sides[first].ends;
        while (end < sides.size() && sides[end].ends == ends)
            ++end;
        // A convex shape's flat faces are cut into triangles only for this.
        if (!isConvex || end - first != 2 || glm::dot(sides[first].normal, sides[first + 1].normal) < 0.9999F)
            outline.edges.emplace_back(Vec3(ends[0], ends[1], ends[2]), Vec3(ends[3], ends[4], ends[5]));
    }
}

void AddLeaf(const JPH::TransformedShape& leaf, const JPH::AABox& region, BodyOutline& outline)
{
    const Vec3 centre = FromJolt(leaf.mShapePositionCOM);
    const float scale = std::abs(leaf.mShapeScale.x);
    if (leaf.mShape->GetSubType() == JPH::EShapeSubType::Sphere)
        outline.round = {centre, centre, static_cast<const JPH::SphereShape&>(*leaf.mShape).GetRadius() * scale};
    else if (leaf.mShape->GetSubType() == JPH::EShapeSubType::Capsule)
    {
        const auto& capsule = static_cast<const JPH::CapsuleShape&>(*leaf.mShape);
        const Vec3 half = FromJolt(leaf.mShapeRotation) * Up * (capsule.GetHalfHeightOfCylinder() * scale);
        outline.round = {centre - half, centre + half, capsule.GetRadius() * scale};
    }
    else
        AddEdges(leaf, region, outline);
}
}

void Simulation::OutlineBodies(const Bounds& region, FunctionRef<void(const BodyOutline&)> visit) const
{
    // Not a query, which would enter waiting bodies in the broad phase: looking must change nothing.
    const State::Contents* contents = state_->GetContents();
    if (!contents || !IsUsable(region.min) || !IsUsable(region.max))
        return;
    const JPH::AABox box(ToJolt(region.min), ToJolt(region.max));
    for (std::uint32_t index = 0; index < contents->bodies.CountSlots(); ++index)
    {
        const JPH::Body* body = contents->bodies.At(index);
        if (!body || !body->GetWorldSpaceBounds().Overlaps(box))
            continue;
        const Motion motion = body->IsStatic()      ? Motion::Static
                              : body->IsKinematic() ? Motion::Kinematic
                                                    : Motion::Dynamic;
        BodyOutline outline{contents->bodies.GetRef(*body).id, motion, body->IsActive(),
                            contents->bodies.triggers.Contains(index)};
        JPH::AllHitCollisionCollector<JPH::TransformedShapeCollector> leaves;
        body->GetTransformedShape().CollectTransformedShapes(box, leaves);
        for (const JPH::TransformedShape& leaf : leaves.mHits)
            AddLeaf(leaf, box, outline);
        visit(outline);
    }
}
}
