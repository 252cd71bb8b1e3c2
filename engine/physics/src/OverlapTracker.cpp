#include "src/OverlapTracker.h"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>

#include <algorithm>
#include <iterator>

namespace lantern::physics
{
namespace
{
bool AreTouching(const JPH::Body& first, const JPH::Body& second)
{
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> collector;
    const JPH::Vec3 origin = first.GetCenterOfMassPosition();
    JPH::CollisionDispatch::sCollideShapeVsShape(
        first.GetShape(), second.GetShape(), JPH::Vec3::sOne(), JPH::Vec3::sOne(),
        first.GetCenterOfMassTransform().PostTranslated(-origin),
        second.GetCenterOfMassTransform().PostTranslated(-origin), {}, {}, settings, collector);
    return collector.HadHit();
}

class NeighbourCollector final : public JPH::CollideShapeBodyCollector
{
public:
    NeighbourCollector(const BodyTable& bodies, const JPH::Body& body, std::vector<Overlap>& found)
        : bodies_(bodies), body_(body), found_(found)
    {
    }

    void AddHit(const JPH::BodyID& id) override
    {
        const JPH::Body& other = *bodies_.At(id.GetIndex());
        const LayerRule& rule = bodies_.layers[body_.GetObjectLayer()];
        const LayerRule& otherRule = bodies_.layers[other.GetObjectLayer()];
        if (&other == &body_ || (rule.isStatic && otherRule.isStatic) || !rule.Meets(otherRule) ||
            !body_.GetCollisionGroup().CanCollide(other.GetCollisionGroup()))
            return;
        // Always tested in the same order, so that a grazing pair gets one answer from both sides.
        const bool isFirst = body_.GetID().GetIndex() < id.GetIndex();
        const JPH::Body& first = isFirst ? body_ : other;
        const JPH::Body& second = isFirst ? other : body_;
        if (first.GetWorldSpaceBounds().Overlaps(second.GetWorldSpaceBounds()) && AreTouching(first, second))
            found_.push_back({bodies_.GetRef(first), bodies_.GetRef(second)});
    }

private:
    const BodyTable& bodies_;
    const JPH::Body& body_;
    std::vector<Overlap>& found_;
};
}

void OverlapTracker::Update(BodyTable& bodies, StepEvents& events)
{
    next_.clear();
    const IndexSet& changed = bodies.changed;
    if (bodies.triggers.Count() <= changed.Count())
        bodies.triggers.ForEach([&](std::uint32_t index) { Query(bodies, *bodies.At(index)); });
    else
    {
        std::ranges::copy_if(current_, std::back_inserter(next_), [&](const Overlap& overlap) {
            return !changed.Contains(overlap.first.id.index) && !changed.Contains(overlap.second.id.index);
        });
        changed.ForEach([&](std::uint32_t index) {
            if (const JPH::Body* body = bodies.At(index))
                Query(bodies, *body);
        });
    }
    bodies.changed.Clear();

    std::ranges::sort(next_);
    next_.erase(std::ranges::unique(next_).begin(), next_.end());
    std::ranges::set_difference(current_, next_, std::back_inserter(events.endedOverlaps));
    std::ranges::set_difference(next_, current_, std::back_inserter(events.begunOverlaps));
    current_.swap(next_);
}

void OverlapTracker::Query(const BodyTable& bodies, const JPH::Body& body)
{
    NeighbourCollector collector(bodies, body, next_);
    bodies.system.GetBroadPhaseQuery().CollideAABox(body.GetWorldSpaceBounds(), collector,
                                                    TreeFilter(body.IsSensor(), true));
}
}
