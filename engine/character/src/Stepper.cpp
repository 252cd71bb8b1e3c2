#include "src/Stepper.h"

#include "src/Base.h"

#include <lantern/core/Log.h>
#include <lantern/world/World.h>

#include <algorithm>

// What is the same in every mode. StepperModes.cpp has the rest.
namespace lantern
{
namespace
{
// By its size, since a client cannot tell what is dynamic.
bool IsDebris(const BodyComponent& body, float radius)
{
    return body.GetShape() != BodyShape::Convex && body.GetShape() != BodyShape::TriangleMesh &&
           glm::all(glm::lessThan(glm::abs(body.GetSize() * body.GetWorldTransform().scale), Vec3(radius)));
}
}

float GetSpeedLimit(const CharacterMovementComponent& settings, MovementMode mode, bool isCrouching)
{
    if (mode == MovementMode::Swimming)
        return settings.swimSpeed;
    if (mode == MovementMode::Flying)
        return settings.flySpeed;
    return isCrouching ? settings.crouchSpeed : settings.walkSpeed;
}

physics::CharacterMove MeasureCapsule(const Character& character, bool isCrouching)
{
    const CharacterMovementComponent& settings = character.GetMovement();
    const Vec3 scale = glm::abs(character.GetCapsule().GetRelativeScale());
    const float half =
        isCrouching ? std::min<float>(settings.crouchedHalfHeight, settings.halfHeight) : settings.halfHeight.Get();
    return {.radius = settings.radius * std::max(scale.x, scale.z),
            .height = 2 * std::max<float>(half, settings.radius) * scale.y};
}

void MoveStep::Launch(const Vec3& velocity)
{
    StopRootMotion();
    state.velocity = velocity;
    if (state.mode == MovementMode::Walking)
        state.mode = MovementMode::Falling;
    stepper_.record_.jumps = std::max<std::uint8_t>(stepper_.record_.jumps, 1);
}

void MoveStep::Emit(Name event, float value)
{
    stepper_.events_.push_back({event, value});
}

bool MoveStep::PlayRootMotion(Name clip)
{
    const std::optional<int> found = stepper_.character_.GetMesh().FindClip(clip);
    if (!found)
        return false;
    detail::MoveRecord& record = stepper_.record_;
    record.clip = *found;
    record.clipSteps = 0;
    ++record.clipCount;
    return true;
}

void MoveStep::StopRootMotion()
{
    stepper_.record_.clip = -1;
    stepper_.record_.clipSteps = 0;
}

bool MoveStep::IsPlayingRootMotion() const
{
    return stepper_.record_.clip >= 0;
}

Stepper::Stepper(Character& character, detail::MoveRecord& record, std::vector<MoveEvent>& events)
    : character_(character),
      settings_(character.GetMovement()),
      record_(record),
      state_(record.state),
      events_(events),
      step_(*this, record.state, World::FixedStepSeconds)
{
    FollowBase(record_, settings_.turnsWithBase);
}

void Stepper::Run(const StepInput& input, bool pushes)
{
    pushes_ = pushes;
    const MoveState start = state_;
    TakeInput(input);
    character_.PreMove(step_);
    if (character_.IsDestroyed())
        return;
    Check(start);

    MeetWater();
    Crouch();
    const bool hasClip = FollowClip();
    if (!hasClip)
    {
        Jump();
        Turn();
    }
    switch (state_.mode)
    {
    case MovementMode::Walking: Walk(!hasClip); break;
    case MovementMode::Falling: Fall(!hasClip); break;
    case MovementMode::Swimming: Swim(!hasClip); break;
    case MovementMode::Flying:
        if (!hasClip)
            Accelerate(step_.input);
        [[fallthrough]];
    case MovementMode::Custom: Take(Move(physics::Gait::Free, state_.velocity)); break;
    }
    // The clip's last speed would carry it past the clip's end.
    if (hasClip && record_.clip < 0 && state_.mode != MovementMode::Falling)
        state_.velocity = Vec3(0);
    if (state_.mode != MovementMode::Falling)
        record_.jumps = record_.airSteps = 0;
    else if (record_.airSteps < UINT8_MAX)
        ++record_.airSteps;

    const MoveState moved = state_;
    character_.PostMove(step_);
    if (character_.IsDestroyed())
        return;
    Check(moved);
    ChooseBase(record_, start.feet, FindBase());
}

void Stepper::Change(FunctionRef<void(MoveStep&)> change)
{
    const MoveState start = state_;
    change(step_);
    Check(start);
    ChooseBase(record_, start.feet, record_.base.Get());
}

void Stepper::TakeInput(const StepInput& input)
{
    step_.input = input.move;
    step_.aim = input.aim;
    step_.wantsJump = input.wantsJump;
    step_.wantsCrouch = input.wantsCrouch;
    if (!input.baseYaw || !record_.base)
        return;
    const Quat turn = RotationFromYaw(record_.baseYaw - *input.baseYaw);
    step_.input = turn * step_.input;
    step_.aim = turn * step_.aim;
}

// A game's hook may work from what a client sent, so no result of it is trusted to be a number.
void Stepper::Check(const MoveState& before)
{
    constexpr float MaxSpeed = 1000;
    const auto isUsable = [](const Vec3& vector) { return glm::all(glm::lessThan(glm::abs(vector), Vec3(1e9F))); };
    if (!isUsable(state_.feet) || !isUsable(state_.velocity) || !std::isfinite(state_.yaw))
        state_ = before;
    if (!isUsable(step_.input) || !isUsable({step_.speedScale, step_.accelerationScale, step_.gravityScale}))
    {
        step_.input = Vec3(0);
        step_.speedScale = step_.accelerationScale = step_.gravityScale = 1;
    }
    step_.input /= std::max(glm::length(step_.input), 1.0F);
    state_.velocity /= std::max(glm::length(state_.velocity) / MaxSpeed, 1.0F);
}

void Stepper::Crouch()
{
    const bool isOnFoot = state_.mode == MovementMode::Walking || state_.mode == MovementMode::Falling;
    const bool wanted = step_.wantsCrouch && (isOnFoot || state_.mode == MovementMode::Custom);
    if (wanted || !state_.isCrouching)
    {
        state_.isCrouching = wanted;
        return;
    }
    physics::CharacterMove standing = MeasureCapsule(character_, false);
    standing.feet = state_.feet;
    state_.isCrouching = !detail::CharacterBody::HasRoom(character_.GetCapsule(), standing);
}

void Stepper::Jump()
{
    const auto grace = static_cast<int>(std::clamp(settings_.jumpGraceSeconds / step_.dt + 0.5F, 0.0F, 254.0F));
    if (step_.wantsJump)
        record_.jumpWishSteps = static_cast<std::uint8_t>(grace + 1);
    if (record_.jumpWishSteps == 0)
        return;
    --record_.jumpWishSteps;

    constexpr float NearSurface = 0.15F;
    const bool isAfloat =
        state_.mode == MovementMode::Swimming && floatingHeight_ && state_.feet.y > *floatingHeight_ - NearSurface;
    const bool isFalling = state_.mode == MovementMode::Falling;
    const int spent = isFalling && record_.airSteps > grace ? std::max<int>(record_.jumps, 1) : record_.jumps;
    if (!(isAfloat || isFalling || state_.mode == MovementMode::Walking) || spent >= settings_.maxJumps)
        return;
    state_.velocity.y = isAfloat ? settings_.waterJumpSpeed : settings_.jumpSpeed;
    state_.mode = MovementMode::Falling;
    record_.jumps = static_cast<std::uint8_t>(spent + 1);
    record_.jumpWishSteps = 0;
    step_.Emit(MoveEvent::Jumped);
}

void Stepper::Turn()
{
    if (settings_.facing == Facing::Aim)
        state_.yaw = GetYaw(step_.aim);
    if (settings_.facing != Facing::Movement || (step_.input.x == 0 && step_.input.z == 0))
        return;
    const float most = glm::radians(settings_.turnSpeed.Get()) * step_.dt;
    const float wanted = std::atan2(-step_.input.x, -step_.input.z);
    state_.yaw = WrapAngle(state_.yaw + std::clamp(WrapAngle(wanted - state_.yaw), -most, most));
}

bool Stepper::FollowClip()
{
    if (record_.clip < 0)
        return false;
    const SkeletalMeshComponent& mesh = character_.GetMesh();
    const float from = static_cast<float>(record_.clipSteps) * step_.dt;
    const float to = static_cast<float>(++record_.clipSteps) * step_.dt;
    const RootMotion motion = mesh.GetRootMotion(record_.clip, from, to);
    if (to >= mesh.GetClipSeconds(record_.clip))
        step_.StopRootMotion();

    const Vec3 way = mesh.GetRelativeRotation() * (mesh.GetRelativeScale() * motion.translation);
    const Vec3 velocity = RotationFromYaw(state_.yaw) * (character_.GetCapsule().GetRelativeScale() * way) / step_.dt;
    // On foot, the ground and gravity decide its height.
    const bool isOnFoot = state_.mode == MovementMode::Walking || state_.mode == MovementMode::Falling;
    state_.velocity = {velocity.x, isOnFoot ? state_.velocity.y : velocity.y, velocity.z};
    state_.yaw = WrapAngle(state_.yaw + motion.yawRadians);
    return true;
}

const BodyComponent* Stepper::FindBase() const
{
    if (state_.mode == MovementMode::Walking)
    {
        const bool carries = step_.ground && step_.ground->body->GetMotion() != BodyMotion::Static &&
                             !step_.ground->actor->IsA<Character>() && !IsDebris(*step_.ground->body, settings_.radius);
        return carries ? step_.ground->body : nullptr;
    }
    // It keeps its base while it is in the air above it, so that a jump on a platform comes down where it began.
    constexpr float Reach = 4;
    if (state_.mode != MovementMode::Falling || !record_.base)
        return nullptr;
    const std::optional<SceneHit> below =
        PhysicsScene::Of(character_)
            .Raycast(state_.feet + Up * 0.05F, state_.feet - Up * Reach,
                     {.layers = character_.GetCapsule().GetMask(), .ignoredActor = &character_});
    return below && below->body == record_.base.Get() ? below->body : nullptr;
}
}
