#include "src/character/CapsuleCollision.h"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <algorithm>
#include <cmath>

namespace lantern::physics
{
namespace
{
constexpr float Padding = 0.02F;
constexpr float SweepSkin = 0.004F;
/// A sweep stops this far short, so that the next slide has no overlap to undo.
constexpr float Hover = 0.0005F;

JPH::Ref<JPH::CharacterVirtualSettings> MakeSharedSettings()
{
    JPH::Ref settings(new JPH::CharacterVirtualSettings());
    settings->mID = JPH::CharacterID(0);
    settings->mShape = new JPH::CapsuleShape(1, 1);
    settings->mCharacterPadding = Padding;
    return settings;
}

/// The first surface that the sweep moves into. Of two as near, the one that faces it more.
class FacingCollector final : public JPH::CastShapeCollector
{
public:
    explicit FacingCollector(float direction) : direction_(direction) {}

    void AddHit(const JPH::ShapeCastResult& hit) override
    {
        const float facing = hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sZero()).GetY() * direction_;
        const std::pair rank(hit.mFraction, -facing);
        if (facing < 0.01F || (nearest && rank >= rank_))
            return;
        nearest = hit;
        rank_ = rank;
        UpdateEarlyOutFraction(std::min(hit.mFraction + 1e-5F, GetEarlyOutFraction()));
    }

    std::optional<JPH::ShapeCastResult> nearest;

private:
    float direction_;
    std::pair<float, float> rank_;
};
}

CapsuleCollision::CapsuleCollision(BodyTable& bodies, JPH::TempAllocator& scratch)
    : bodies_(bodies),
      scratch_(scratch),
      character_(MakeSharedSettings(), JPH::RVec3::sZero(), JPH::Quat::sIdentity(), &bodies.system)
{
    character_.SetListener(this);
}

void CapsuleCollision::Begin(const JPH::Body& body, const CharacterMove& move)
{
    body_ = &body;
    hasMetDynamic_ = false;
    if (move.maxSlope != move_.maxSlope || leastGroundY_ == 0)
    {
        // Jolt takes a limit of about 0 to mean none.
        character_.SetMaxSlopeAngle(std::clamp(move.maxSlope, glm::radians(1.0F), glm::radians(89.0F)));
        leastGroundY_ = character_.GetCosMaxSlopeAngle();
    }
    move_ = move;
    character_.SetMaxStrength(move.pushForce);
    character_.SetMass(move.weight);
    if (size_ != std::pair(move.radius, move.height) || !shapes_.slid)
        ChooseShapes();
}

void CapsuleCollision::ChooseShapes()
{
    constexpr std::size_t MaxSizes = 256;
    if (shapesBySize_.size() == MaxSizes)
        shapesBySize_.clear();
    size_ = {move_.radius, move_.height};
    Shapes& shapes = shapesBySize_[size_];
    if (!shapes.slid)
    {
        const float radius = std::max(move_.radius, 2 * Padding);
        const float halfStem = std::max(move_.height / 2 - radius, 1e-4F);
        shapes = {new JPH::CapsuleShape(halfStem, radius - Padding),
                  new JPH::CapsuleShape(halfStem, radius - SweepSkin)};
    }
    shapes_ = shapes;
    character_.SetShape(shapes_.slid, FLT_MAX, {}, {}, {}, {}, scratch_);
}

Vec3 CapsuleCollision::Slide(const Vec3& feet, const Vec3& velocity, Gait gait)
{
    gait_ = gait;
    const JPH::Vec3 start = GetCentre(feet - Up * Padding);
    character_.SetPosition(start);
    character_.SetLinearVelocity(ToJolt(velocity));
    // With a gravity of 1, the mass is the weight.
    character_.Update(move_.seconds, -JPH::Vec3::sAxisY(), TreeFilter(true, false),
                      bodies_.system.GetDefaultLayerFilter(body_->GetObjectLayer()), *this, {}, scratch_);
    const Vec3 end = feet + FromJolt(character_.GetPosition() - start);
    ReadContacts(end);
    return end;
}

void CapsuleCollision::Push(const Vec3& feet)
{
    if (move_.pushForce <= 0 || !std::exchange(hasMetDynamic_, false))
        return;
    isPushing_ = true;
    character_.SetMass(0);
    std::ignore = Slide(feet, move_.pushVelocity, move_.gait);
    isPushing_ = false;
}

void CapsuleCollision::ReadContacts(const Vec3& feet)
{
    contacts_.clear();
    for (const JPH::CharacterVirtual::Contact& contact : character_.GetActiveContacts())
    {
        if (contact.mWasDiscarded)
            continue;
        JPH::Body& other = *bodies_.At(contact.mBodyB.GetIndex());
        const Vec3 normal = FromJolt(contact.mContactNormal);
        const Vec3 point = FromJolt(contact.mPosition);
        const Vec3 nearestOnAxis = feet + Up * (normal.y >= 0 ? move_.radius : move_.height - move_.radius);
        const float gap = glm::dot(nearestOnAxis - point, normal) - move_.radius;
        contacts_.push_back({{bodies_.GetRef(other), point, normal, gap},
                             contact.mHadCollision && gap < Padding,
                             contact.mContactNormal.Dot(contact.mSurfaceNormal) > 0.9999F});
        hasMetDynamic_ |= other.IsDynamic() && contact.mHadCollision && !IsWalkable(normal);
        // One that sleeps on or against the capsule would otherwise hang in the air when it walks away.
        if (other.IsDynamic() && !other.IsActive() && move_.pushForce > 0 && feet != move_.feet)
            bodies_.Wake(other);
    }
}

std::optional<QueryHit> CapsuleCollision::Sweep(const Vec3& feet, float rise) const
{
    const float reach = rise + std::copysign(2 * SweepSkin, rise);
    const JPH::Vec3 centre = GetCentre(feet);
    const JPH::RShapeCast cast(shapes_.swept, JPH::Vec3::sOne(), JPH::Mat44::sTranslation(centre), {0, reach, 0});
    JPH::ShapeCastSettings settings;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    FacingCollector collector(std::copysign(1.0F, rise));
    bodies_.system.GetNarrowPhaseQueryNoLock().CastShape(cast, settings, centre, collector, TreeFilter(true, false),
                                                         bodies_.system.GetDefaultLayerFilter(body_->GetObjectLayer()),
                                                         *this);
    if (!collector.nearest)
        return std::nullopt;
    const JPH::ShapeCastResult& hit = *collector.nearest;
    const Vec3 normal = FromJolt(-hit.mPenetrationAxis.Normalized());
    const float free = hit.mFraction * std::abs(reach) - (SweepSkin + Hover) / std::max(std::abs(normal.y), 0.1F);
    return QueryHit{bodies_.GetRef(*bodies_.At(hit.mBodyID2.GetIndex())), FromJolt(centre + hit.mContactPointOn2),
                    normal, std::max(free, 0.0F)};
}

std::optional<QueryHit> CapsuleCollision::CastDown(const Vec3& from, float depth) const
{
    const JPH::RRayCast ray(ToJolt(from), {0, -depth, 0});
    JPH::RayCastResult hit;
    if (!bodies_.system.GetNarrowPhaseQueryNoLock().CastRay(
            ray, hit, TreeFilter(true, false), bodies_.system.GetDefaultLayerFilter(body_->GetObjectLayer()), *this))
        return std::nullopt;
    const JPH::Body& other = *bodies_.At(hit.mBodyID.GetIndex());
    const JPH::Vec3 point = ray.GetPointOnRay(hit.mFraction);
    const Vec3 normal =
        hit.mFraction > 0 ? FromJolt(other.GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, point)) : Vec3(0);
    return QueryHit{bodies_.GetRef(other), FromJolt(point), normal.y < 0 ? -normal : normal, hit.mFraction * depth};
}

bool CapsuleCollision::HasRoom(const Vec3& feet) const
{
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> collector;
    const JPH::Vec3 centre = GetCentre(feet);
    bodies_.system.GetNarrowPhaseQueryNoLock().CollideShape(
        shapes_.slid, JPH::Vec3::sOne(), JPH::Mat44::sTranslation(centre), settings, centre, collector,
        TreeFilter(true, false), bodies_.system.GetDefaultLayerFilter(body_->GetObjectLayer()), *this);
    return !collector.HadHit();
}

bool CapsuleCollision::ShouldCollideLocked(const JPH::Body& other) const
{
    return &other != body_ && body_->GetCollisionGroup().CanCollide(other.GetCollisionGroup());
}

// A client does not know a kinematic body's velocity exactly. Such a body pushes by its overlap alone.
void CapsuleCollision::OnAdjustBodyVelocity(const JPH::CharacterVirtual* /*character*/, const JPH::Body& other,
                                            JPH::Vec3& linear, JPH::Vec3& angular)
{
    if (!other.IsDynamic())
        linear = angular = JPH::Vec3::sZero();
}

void CapsuleCollision::OnContactAdded(const JPH::CharacterVirtual* /*character*/, const JPH::BodyID& other,
                                      const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/, JPH::Vec3Arg /*normal*/,
                                      JPH::CharacterContactSettings& settings)
{
    settings.mCanPushCharacter = !bodies_.At(other.GetIndex())->IsDynamic();
    settings.mCanReceiveImpulses = isPushing_;
}

void CapsuleCollision::OnContactPersisted(const JPH::CharacterVirtual* character, const JPH::BodyID& other,
                                          const JPH::SubShapeID& part, JPH::RVec3Arg point, JPH::Vec3Arg normal,
                                          JPH::CharacterContactSettings& settings)
{
    OnContactAdded(character, other, part, point, normal, settings);
}

// Jolt takes out the part along the normal. This takes out as much, but straight up on ground, so that a slope neither
// slows nor turns a walker, and straight back on what is too steep, so that nothing rides up an edge.
void CapsuleCollision::OnContactSolve(const JPH::CharacterVirtual* /*character*/, const JPH::BodyID& /*other*/,
                                      const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/, JPH::Vec3Arg normal,
                                      JPH::Vec3Arg /*otherVelocity*/, const JPH::PhysicsMaterial* /*material*/,
                                      JPH::Vec3Arg before, JPH::Vec3& after)
{
    const float lacking = (after - before).Dot(normal);
    if (gait_ == Gait::Free || lacking <= 0)
        return;
    const JPH::Vec3 level(normal.GetX(), 0, normal.GetZ());
    if (IsWalkable(FromJolt(normal)))
        after = before + JPH::Vec3(0, lacking / normal.GetY(), 0);
    else if (normal.GetY() > 0 && after.GetY() > std::max(before.GetY(), 0.0F) + 1e-4F)
        after = before + level * (lacking / level.LengthSq());
}
}
