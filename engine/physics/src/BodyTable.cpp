#include "src/BodyTable.h"

#include <Jolt/Physics/Body/BodyCreationSettings.h>

namespace lantern::physics
{
namespace
{
Result<> CheckRange(std::string_view name, float value, float min, float max)
{
    if (value >= min && value <= max)
        return {};
    return BadInput("its {} is {}, and must be from {} to {}", name, value, min, max);
}

Result<> CheckSettings(const BodySettings& settings)
{
    if (settings.shape.IsEmpty())
        return BadInput("it has no shape");
    if (settings.shape.IsTriangleMesh() && (settings.motion == Motion::Dynamic || settings.isTrigger))
        return BadInput("a triangle mesh has no inside, so it cannot be dynamic or a trigger; use a convex shape");
    LN_TRY(CheckRange("layer", static_cast<float>(settings.layer), 0, LayerCount - 1));
    LN_TRY(CheckRange("mass", settings.mass, 1e-3F, 1e9F));
    LN_TRY(CheckRange("friction", settings.friction, 0, 1000));
    LN_TRY(CheckRange("restitution", settings.restitution, 0, 1));
    LN_TRY(CheckRange("linear damping", settings.linearDamping, 0, 1000));
    LN_TRY(CheckRange("angular damping", settings.angularDamping, 0, 1000));
    return CheckRange("gravity factor", settings.gravityFactor, -1000, 1000);
}
}

BodyTable::BodyTable(const SimulationSettings& settings) : maxBodies_(settings.maxBodies)
{
    // Jolt sizes its trees by this count and aborts if they fill, so a small limit gets room for insertions too.
    constexpr std::uint32_t SpareBodies = 2048;
    constexpr std::uint32_t MinCacheSize = 4;
    system.Init(maxBodies_ + SpareBodies, 0, std::max(settings.maxBodyPairs, MinCacheSize),
                std::max(settings.maxContacts, MinCacheSize), layers, layers, layers);
    system.SetGravity(ToJolt(settings.gravity));
}

Result<JPH::BodyCreationSettings> BodyTable::Translate(const BodySettings& settings, const Pose& pose)
{
    LN_TRY(CheckSettings(settings));
    if (!IsUsable(pose))
        return BadInput("its location or rotation is not finite");
    static_assert(std::to_underlying(Motion::Kinematic) == std::to_underlying(JPH::EMotionType::Kinematic) &&
                  std::to_underlying(Motion::Dynamic) == std::to_underlying(JPH::EMotionType::Dynamic));
    JPH::BodyCreationSettings result(ShapeAccess::Get(settings.shape), ToJolt(pose.location), ToJolt(pose.rotation),
                                     static_cast<JPH::EMotionType>(settings.motion),
                                     LN_TRY(layers.FindOrAdd(settings)));
    result.mUserData = settings.userData;
    result.mCollisionGroup = groups.MakeGroup(settings.group);
    result.mIsSensor = settings.isTrigger;
    result.mFriction = settings.friction;
    result.mRestitution = settings.restitution;
    result.mLinearDamping = settings.linearDamping;
    result.mAngularDamping = settings.angularDamping;
    result.mGravityFactor = settings.gravityFactor;
    if (settings.motion != Motion::Dynamic)
    {
        result.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
        result.mMassPropertiesOverride.SetMassAndInertiaOfSolidBox(JPH::Vec3::sOne(), 1);
        return result;
    }

    result.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    result.mMassPropertiesOverride.mMass = settings.mass;
    if (settings.isContinuous && !settings.isTrigger && result.GetShape()->GetInnerRadius() > 0)
        result.mMotionQuality = JPH::EMotionQuality::LinearCast;
    constexpr JPH::EAllowedDOFs Rotations[] = {JPH::EAllowedDOFs::RotationX, JPH::EAllowedDOFs::RotationY,
                                               JPH::EAllowedDOFs::RotationZ};
    for (int axis = 0; axis < 3; ++axis)
        if (settings.lockedRotation[axis])
            result.mAllowedDOFs &= ~Rotations[axis];
    return result;
}

Result<BodyId> BodyTable::Add(const BodySettings& settings, const Pose& pose)
{
    const JPH::BodyCreationSettings translated = LN_TRY(Translate(settings, pose));
    if (system.GetNumBodies() >= maxBodies_)
        return Failure("the world already has {} bodies; raise Physics.MaxBodies", maxBodies_);
    JPH::Body& body = *GetInterface().CreateBody(translated);
    const std::uint32_t index = body.GetID().GetIndex();
    if (index >= slots_.size())
        slots_.resize(index + 1);
    slots_[index].generation = std::max(slots_[index].generation + 1, 1U);
    Enter(body, settings);
    return GetRef(body).id;
}

Result<> BodyTable::Change(JPH::Body& body, const BodySettings& settings)
{
    JPH::BodyCreationSettings translated = LN_TRY(Translate(settings, GetPose(body)));
    const bool keepsOwnVelocity = settings.motion == Motion::Kinematic && body.IsKinematic() && HasOwnVelocity(body);
    translated.mAllowSleeping = !keepsOwnVelocity;
    if (settings.motion == Motion::Dynamic || keepsOwnVelocity)
    {
        translated.mLinearVelocity = body.GetLinearVelocity();
        translated.mAngularVelocity = body.GetAngularVelocity();
    }
    // A new sequence number keeps Jolt from reusing the old body's contacts.
    const JPH::BodyID id(body.GetID().GetIndex(), static_cast<JPH::uint8>(body.GetID().GetSequenceNumber() + 1));
    Remove(body);
    Enter(*GetInterface().CreateBodyWithID(id, translated), settings);
    return {};
}

void BodyTable::Enter(JPH::Body& body, const BodySettings& settings)
{
    const std::uint32_t index = body.GetID().GetIndex();
    slots_[index].body = &body;
    waiting_.Add(index);
    changed.Add(index);
    if (settings.isTrigger)
        triggers.Add(index);
    if (settings.reportsHits)
        hitReporters.Add(index);
}

void BodyTable::Remove(JPH::Body& body)
{
    const JPH::BodyID id = body.GetID();
    if (body.IsInBroadPhase())
    {
        WakeAround(body, body.GetWorldSpaceBounds());
        GetInterface().RemoveBody(id);
    }
    GetInterface().DestroyBody(id);
    slots_[id.GetIndex()].body = nullptr;
    for (IndexSet* set : {&waiting_, &triggers, &hitReporters})
        set->Remove(id.GetIndex());
    changed.Add(id.GetIndex());
}

void BodyTable::SetPose(JPH::Body& body, const Pose& pose)
{
    GetInterface().SetPositionAndRotation(body.GetID(), ToJolt(pose.location), ToJolt(pose.rotation),
                                          JPH::EActivation::DontActivate);
    changed.Add(body.GetID().GetIndex());
}

void BodyTable::Jump(JPH::Body& body, const Pose& pose)
{
    const Pose before = GetPose(body);
    const JPH::AABox boundsBefore = body.GetWorldSpaceBounds();
    SetPose(body, pose);
    // One that follows a settling body moves by a hair each step, and must let it fall asleep.
    constexpr float Hair = 1e-3F;
    const Pose after = GetPose(body);
    if (glm::distance(before.location, after.location) < Hair && glm::length(before.rotation - after.rotation) < Hair)
        return;
    WakeAround(body, boundsBefore);
    WakeAround(body, body.GetWorldSpaceBounds());
}

void BodyTable::Wake(JPH::Body& body)
{
    if (body.IsInBroadPhase() && !body.IsStatic())
        GetInterface().ActivateBody(body.GetID());
}

void BodyTable::WakeAround(const JPH::Body& body, JPH::AABox bounds)
{
    if (body.IsSensor() || !body.IsInBroadPhase())
        return;
    bounds.ExpandBy(JPH::Vec3::sReplicate(2 * system.GetPhysicsSettings().mSpeculativeContactDistance));
    GetInterface().ActivateBodiesInAABox(
        bounds, JPH::SpecifiedBroadPhaseLayerFilter(JPH::BroadPhaseLayer(std::to_underlying(Tree::Moving))), {});
}

void BodyTable::InsertWaitingBodies()
{
    batch_.clear();
    waiting_.ForEach([&](std::uint32_t index) { batch_.push_back(At(index)->GetID()); });
    waiting_.Clear();
    if (batch_.empty())
        return;
    const int count = static_cast<int>(batch_.size());
    GetInterface().AddBodiesFinalize(batch_.data(), count, GetInterface().AddBodiesPrepare(batch_.data(), count),
                                     JPH::EActivation::Activate);

    // Each insertion deepens the trees until a step rebuilds them, and a query between spawns forces one.
    if (++insertionsSinceRebuild_ > 64 + system.GetNumBodies() / 16)
    {
        system.OptimizeBroadPhase();
        insertionsSinceRebuild_ = 0;
    }
}
}
