#include "src/SimulationState.h"

#include <lantern/core/Check.h>

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <algorithm>
#include <cmath>

namespace lantern::physics
{
namespace
{
class JoltFilter final : public JPH::ObjectLayerFilter, public JPH::BodyFilter
{
public:
    JoltFilter(const BodyTable& bodies, const QueryFilter& filter)
        : trees(true, filter.includesTriggers),
          bodies_(bodies),
          filter_(filter),
          ignored_(bodies.Find(filter.ignoredBody))
    {
    }

    using JPH::BodyFilter::ShouldCollide;
    bool ShouldCollide(JPH::ObjectLayer layer) const override
    {
        return (bodies_.layers[layer].bit & filter_.layers) != 0;
    }
    bool ShouldCollideLocked(const JPH::Body& body) const override
    {
        return &body != ignored_ && (filter_.ignoredGroup == 0 ||
                                     SameGroupFilter::GetGroup(body.GetCollisionGroup()) != filter_.ignoredGroup);
    }

    TreeFilter trees;

private:
    const BodyTable& bodies_;
    const QueryFilter& filter_;
    const JPH::Body* ignored_;
};

/// Jolt visits bodies in no fixed order, so a tie goes to the lower index.
template <class Base>
class NearestCollector final : public Base
{
public:
    void AddHit(const Base::ResultType& hit) override
    {
        const std::pair rank(hit.GetEarlyOutFraction(), this->GetContext()->mBodyID.GetIndex());
        if (nearest && rank >= rank_)
            return;
        nearest = hit;
        rank_ = rank;
        // The margin lets through a tie that the broad phase rounds differently. It must stay above zero for that.
        this->UpdateEarlyOutFraction(std::min(std::max(rank.first, 0.F) + 1e-5F, this->GetEarlyOutFraction()));
    }

    std::optional<typename Base::ResultType> nearest;

private:
    std::pair<float, std::uint32_t> rank_;
};

class EachBodyCollector final : public JPH::CollideShapeCollector
{
public:
    explicit EachBodyCollector(const BodyTable& bodies) : bodies_(bodies) {}

    void AddHit(const JPH::CollideShapeResult& hit) override
    {
        const BodyRef body = bodies_.GetRef(*bodies_.At(hit.mBodyID2.GetIndex()));
        if (found.empty() || found.back() != body)
            found.push_back(body);
    }

    std::vector<BodyRef> found;

private:
    const BodyTable& bodies_;
};

const JPH::Shape& GetQueryShape(const Shape& shape)
{
    LN_VERIFY(!shape.IsEmpty() && !shape.IsTriangleMesh(), "A query takes a box, sphere, capsule or convex shape");
    return *ShapeAccess::Get(shape);
}

JPH::Mat44 GetCenterTransform(const JPH::Shape& shape, const Pose& pose)
{
    return JPH::Mat44::sRotationTranslation(ToJolt(pose.rotation), ToJolt(pose.location))
        .PreTranslated(shape.GetCenterOfMass());
}
}

std::optional<QueryHit> Simulation::Raycast(const Vec3& from, const Vec3& to, const QueryFilter& filter) const
{
    const BodyTable* bodies = state_->GetBodiesForQuery();
    if (!bodies || !state_->Require(IsUsable(from) && IsUsable(to), "ray"))
        return std::nullopt;
    const JPH::RRayCast ray(ToJolt(from), ToJolt(to - from));
    JPH::RayCastSettings settings;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    const JoltFilter filters(*bodies, filter);
    NearestCollector<JPH::CastRayCollector> collector;
    bodies->system.GetNarrowPhaseQueryNoLock().CastRay(ray, settings, collector, filters.trees, filters, filters);
    if (!collector.nearest)
        return std::nullopt;

    const JPH::RayCastResult& hit = *collector.nearest;
    const JPH::Body& body = *bodies->At(hit.mBodyID.GetIndex());
    const JPH::Vec3 point = ray.GetPointOnRay(hit.mFraction);
    const Vec3 normal = hit.mFraction > 0 ? FromJolt(body.GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, point))
                                          : NormalizeOrZero(from - to);
    return QueryHit{bodies->GetRef(body), FromJolt(point), glm::dot(normal, to - from) > 0 ? -normal : normal,
                    hit.mFraction * glm::distance(from, to)};
}

std::optional<QueryHit> Simulation::Sweep(const Shape& shape, const Pose& from, const Vec3& to,
                                          const QueryFilter& filter) const
{
    const JPH::Shape& swept = GetQueryShape(shape);
    const BodyTable* bodies = state_->GetBodiesForQuery();
    if (!bodies || !state_->Require(IsUsable(from) && IsUsable(to), "sweep"))
        return std::nullopt;
    const JPH::RShapeCast cast(&swept, JPH::Vec3::sOne(), GetCenterTransform(swept, from), ToJolt(to - from.location));
    JPH::ShapeCastSettings settings;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mReturnDeepestPoint = true;
    const JoltFilter filters(*bodies, filter);
    NearestCollector<JPH::CastShapeCollector> collector;
    bodies->system.GetNarrowPhaseQueryNoLock().CastShape(cast, settings, ToJolt(from.location), collector,
                                                         filters.trees, filters, filters);
    if (!collector.nearest)
        return std::nullopt;

    const JPH::ShapeCastResult& hit = *collector.nearest;
    return QueryHit{bodies->GetRef(*bodies->At(hit.mBodyID2.GetIndex())),
                    from.location + FromJolt(hit.mContactPointOn2),
                    FromJolt(-hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sZero())),
                    hit.mFraction * glm::distance(from.location, to)};
}

std::vector<BodyRef> Simulation::FindOverlaps(const Shape& shape, const Pose& pose, const QueryFilter& filter) const
{
    const JPH::Shape& probe = GetQueryShape(shape);
    const BodyTable* bodies = state_->GetBodiesForQuery();
    if (!bodies || !state_->Require(IsUsable(pose), "pose"))
        return {};
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    const JoltFilter filters(*bodies, filter);
    EachBodyCollector collector(*bodies);
    bodies->system.GetNarrowPhaseQueryNoLock().CollideShape(&probe, JPH::Vec3::sOne(), GetCenterTransform(probe, pose),
                                                            settings, ToJolt(pose.location), collector, filters.trees,
                                                            filters, filters);
    std::ranges::sort(collector.found);
    return std::move(collector.found);
}
}
