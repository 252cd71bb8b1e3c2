#include "src/Presenter.h"

#include "src/Base.h"

#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
Presenter::Presenter(Character& character)
    : character_(character),
      placed_{Vec3(NAN), Quat(NAN, 0, 0, 0)},
      meshDrop_(GetDefaults<CharacterMovementComponent>().halfHeight)
{
}

physics::Pose Presenter::GetPose(const Vec3& feet, float yaw) const
{
    return {feet + Up * (MeasureCapsule(character_, false).height / 2), RotationFromYaw(yaw)};
}

void Presenter::Place(const MoveState& state)
{
    BodyComponent& capsule = character_.GetCapsule();
    placed_ = GetPose(state.feet, state.yaw);
    if (placed_ != physics::Pose{capsule.GetRelativeLocation(), capsule.GetRelativeRotation()})
    {
        detail::CharacterBody::Place(capsule, placed_);
        isDrawnAtRest_ = false;
    }
}

bool Presenter::AdoptMove(detail::MoveRecord& record)
{
    const BodyComponent& capsule = character_.GetCapsule();
    const physics::Pose pose{capsule.GetRelativeLocation(), capsule.GetRelativeRotation()};
    if (pose == placed_)
        return false;
    if (pose.rotation != placed_.rotation)
        previous_.state.yaw = record.state.yaw = GetYaw(pose.rotation);
    if (pose.location != placed_.location)
    {
        record.state.feet = character_.GetMovement().GetFeet();
        record.base = nullptr;
        previous_ = record;
        error_ = Vec3(0);
    }
    placed_ = pose;
    return true;
}

// Crouching shortens the capsule from the top, so the actor's location and whatever hangs from it stay put.
void Presenter::FitCapsule(bool isCrouching)
{
    const CharacterMovementComponent& movement = character_.GetMovement();
    const float standing = std::max<float>(movement.halfHeight, movement.radius);
    const float half =
        isCrouching ? std::clamp<float>(movement.crouchedHalfHeight, movement.radius, standing) : standing;
    character_.GetCapsule().SetCapsule(movement.radius, 2 * half);
    character_.GetCapsule().SetOffset(Up * (half - standing));
    if (SkeletalMeshComponent& mesh = character_.GetMesh(); standing != meshDrop_)
        mesh.SetRelativeLocation(mesh.GetRelativeLocation() + Up * (std::exchange(meshDrop_, standing) - standing));
}

void Presenter::EndStep(const detail::MoveRecord& record)
{
    if (record.state.mode != MovementMode::Walking || previous_.state.mode != MovementMode::Walking || record.base ||
        previous_.base)
        return;
    const Vec3 way = record.state.feet - previous_.state.feet;
    const float gentle = glm::length(Vec2(way.x, way.z));
    const float sudden = way.y - std::clamp(way.y, -gentle, gentle);
    previous_.state.feet.y += sudden;
    error_.y -= sudden;
}

void Presenter::Correct(detail::MoveRecord wrong, detail::MoveRecord right, const PredictionSettings& settings)
{
    const bool turns = character_.GetMovement().turnsWithBase;
    for (detail::MoveRecord* each : {&wrong, &right, &previous_})
        FollowBase(*each, turns);
    const Vec3 jump = right.state.feet - wrong.state.feet;
    const float turn = WrapAngle(right.state.yaw - wrong.state.yaw);
    const bool snaps = glm::length(error_ - jump) > settings.snapDistance;
    error_ = snaps ? Vec3(0) : error_ - jump;
    yawError_ = snaps ? 0 : WrapAngle(yawError_ - turn);
    fadeSeconds_ = settings.fadeSeconds;

    const MoveState shifted{previous_.state.feet + jump, Vec3(0), previous_.state.yaw + turn, previous_.state.mode};
    previous_ = right;
    previous_.state = shifted;
    ChooseBase(previous_, right.state.feet, right.base.Get());
}

float Presenter::Draw(detail::MoveRecord record)
{
    const World& world = character_.GetWorld();
    const bool turns = character_.GetMovement().turnsWithBase;
    detail::MoveRecord from = previous_;
    FollowBase(from, turns, true);
    FollowBase(record, turns, true);
    const bool isSameBase = std::exchange(drawnBase_, record.base) == record.base && record.base;
    const float baseTurn = WrapAngle(record.baseYaw - std::exchange(drawnBaseYaw_, record.baseYaw));

    const bool isAtRest = !record.base && from.state.feet == record.state.feet && from.state.yaw == record.state.yaw &&
                          error_ == Vec3(0) && yawError_ == 0;
    if (std::exchange(isDrawnAtRest_, isAtRest) && isAtRest)
        return 0;
    constexpr float Unseen = 1e-4F;
    const float kept = fadeSeconds_ > 0 ? std::exp2(-world.GetDeltaTime() / fadeSeconds_) : 0;
    error_ = glm::length(error_) > Unseen ? error_ * kept : Vec3(0);
    yawError_ = std::abs(yawError_) > Unseen ? yawError_ * kept : 0;
    const float fraction = world.GetStepFraction();
    const Vec3 feet = glm::mix(from.state.feet, record.state.feet, fraction) + error_;
    const float yaw = from.state.yaw + WrapAngle(record.state.yaw - from.state.yaw) * fraction + yawError_;
    detail::CharacterBody::Draw(character_.GetCapsule(), GetPose(feet, yaw));
    return isSameBase && turns ? baseTurn : 0;
}

void Presenter::Animate(const detail::MoveLook& look, float clipSeconds)
{
    static const Name Speed("Speed");
    static const Name VerticalSpeed("VerticalSpeed");
    static const Name IsFalling("IsFalling");
    static const Name IsCrouching("IsCrouching");
    static const Name IsSwimming("IsSwimming");
    static const Name IsFlying("IsFlying");
    SkeletalMeshComponent& mesh = character_.GetMesh();
    if (animated_ == look || mesh.GetModel().IsEmpty())
        return;
    const std::optional<detail::MoveLook> last = std::exchange(animated_, look);
    mesh.SetParameter(Speed, glm::length(Vec2(look.velocity.x, look.velocity.z)));
    mesh.SetParameter(VerticalSpeed, look.velocity.y);
    if (!last || last->mode != look.mode || last->isCrouching != look.isCrouching)
    {
        mesh.SetParameter(IsFalling, look.mode == MovementMode::Falling ? 1 : 0);
        mesh.SetParameter(IsCrouching, look.isCrouching ? 1 : 0);
        mesh.SetParameter(IsSwimming, look.mode == MovementMode::Swimming ? 1 : 0);
        mesh.SetParameter(IsFlying, look.mode == MovementMode::Flying ? 1 : 0);
    }

    if (look.clip >= 0 && (!last || last->clipCount != look.clipCount))
        mesh.PlayOneShot(mesh.GetClipName(look.clip), {.startSeconds = clipSeconds, .removesRootMotion = true});
    else if (look.clip < 0 && last && last->clip >= 0 && mesh.GetOneShot() == mesh.GetClipName(last->clip))
        mesh.StopOneShot();
}
}
