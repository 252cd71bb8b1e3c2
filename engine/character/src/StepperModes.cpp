#include "src/Stepper.h"

#include <lantern/character/WaterVolume.h>
#include <lantern/core/detail/Flatten.h>

#include <algorithm>

namespace lantern
{
namespace
{
/// The shares of its standing height that are under water.
constexpr float DepthToWade = 0.6F;
constexpr float DepthToSwim = 0.65F;
constexpr float DepthAfloat = 0.7F;

Vec3 MoveTowards(const Vec3& from, const Vec3& to, float most)
{
    const float distance = glm::distance(from, to);
    return distance <= most ? to : from + (to - from) * (most / distance);
}
}

float Stepper::GetGravity() const
{
    const float world =
        character_.HasAuthority() ? PhysicsScene::Of(character_).GetGravity().y : settings_.worldGravity_.Get();
    return -world * settings_.gravityScale * step_.gravityScale;
}

detail::CharacterBody::Moved Stepper::Move(physics::Gait gait, const Vec3& velocity) const
{
    physics::CharacterMove move = MeasureCapsule(character_, state_.isCrouching);
    move.gait = gait;
    move.feet = state_.feet;
    move.velocity = velocity;
    move.seconds = step_.dt;
    move.maxSlope = glm::radians(settings_.maxSlopeDegrees.Get());
    move.maxStepHeight = settings_.maxStepHeight;
    move.pushForce = pushes_ ? settings_.pushForce : 0;
    const Vec3 asked =
        Flatten(step_.input) * (GetSpeedLimit(settings_, state_.mode, state_.isCrouching) * step_.speedScale);
    move.pushVelocity = record_.clip < 0 && glm::length(asked) > glm::length(velocity) ? asked : velocity;
    move.weight = pushes_ && record_.base ? settings_.mass * std::max(GetGravity(), 0.0F) : 0;
    return detail::CharacterBody::Move(character_.GetCapsule(), move);
}

void Stepper::Take(const detail::CharacterBody::Moved& moved)
{
    state_.feet = moved.feet;
    state_.velocity = moved.velocity;
    step_.ground = moved.ground;
    step_.obstacle = moved.obstacle;
}

void Stepper::Accelerate(const Vec3& input)
{
    const float dt = step_.dt * std::max(step_.accelerationScale, 0.0F);
    const Vec3 wanted = input * (GetSpeedLimit(settings_, state_.mode, state_.isCrouching) * step_.speedScale);
    const Vec3 direction = NormalizeOrZero(wanted);
    const Vec3 useful = direction * std::clamp(glm::dot(state_.velocity, direction), 0.0F, glm::length(wanted));
    state_.velocity = glm::mix(state_.velocity, useful, std::min(settings_.friction * dt, 1.0F));
    const float rate = direction == Vec3(0) ? settings_.braking : settings_.acceleration;
    state_.velocity = MoveTowards(state_.velocity, wanted, rate * dt);
}

void Stepper::Walk(bool steers)
{
    state_.velocity.y = 0;
    const Vec3 before = state_.velocity;
    if (steers)
        Accelerate(Flatten(step_.input));
    const Vec3 tried = state_.velocity;
    Take(Move(physics::Gait::Walk, tried));
    if (!step_.ground)
        state_.mode = MovementMode::Falling;
    if (!steers || !step_.obstacle)
        return;

    // Friction would go on turning it into a wall, and so halve its pace along that wall.
    const Vec3 normal = NormalizeOrZero(Flatten(step_.obstacle->normal));
    const auto alongWall = [&](const Vec3& way) { return way - normal * std::min(glm::dot(way, normal), 0.0F); };
    if (glm::distance(state_.velocity, alongWall(tried)) < 0.05F)
    {
        state_.velocity = alongWall(before);
        Accelerate(alongWall(Flatten(step_.input)));
    }
}

void Stepper::Fall(bool steers)
{
    Vec3 level = Flatten(state_.velocity);
    if (steers)
    {
        const float limit = GetSpeedLimit(settings_, state_.mode, state_.isCrouching) * step_.speedScale;
        const float most = std::max(glm::length(level), limit);
        level +=
            Flatten(step_.input) * (settings_.acceleration * settings_.airControl * step_.accelerationScale * step_.dt);
        level = MoveTowards(Vec3(0), level, most);
    }
    // Half of the step's gravity before the move and half after it make the arc exact.
    const float half = GetGravity() * step_.dt / 2;
    const auto pull = [&](float rise) { return std::max(rise - half, -settings_.maxFallSpeed); };
    const float rise = pull(state_.velocity.y);
    Take(Move(physics::Gait::Fall, level + Up * rise));
    if (!step_.ground || rise > 0)
    {
        step_.ground.reset();
        state_.velocity.y = pull(state_.velocity.y);
        return;
    }
    state_.mode = MovementMode::Walking;
    state_.velocity.y = 0;
    step_.Emit(MoveEvent::Landed, -rise);
}

void Stepper::MeetWater()
{
    if (state_.mode == MovementMode::Flying || state_.mode == MovementMode::Custom)
        return;
    const float height = MeasureCapsule(character_, false).height;
    const std::optional<float> surface =
        WaterVolume::FindSurface(character_.GetWorld(), state_.feet + Up * (height / 2));
    const float depth = surface ? (*surface - state_.feet.y) / height : 0;
    if (surface)
        floatingHeight_ = *surface - DepthAfloat * height;
    const bool isLeaping = state_.mode == MovementMode::Falling && state_.velocity.y > 0;
    if (depth > DepthToSwim && !isLeaping)
        state_.mode = MovementMode::Swimming;
    else if (depth < DepthToWade && state_.mode == MovementMode::Swimming)
        state_.mode = MovementMode::Walking;
}

void Stepper::Swim(bool steers)
{
    constexpr float SettleRate = 4;
    const float speed = std::max(settings_.swimSpeed * step_.speedScale, 1e-3F);
    const float toSurface = floatingHeight_.value_or(state_.feet.y) - state_.feet.y;
    const float wantedRise = step_.input.y != 0 ? step_.input.y * speed : settings_.floatSpeed.Get();
    if (steers)
        Accelerate(Flatten(step_.input) + Up * (std::min(wantedRise, toSurface * SettleRate) / speed));

    const detail::CharacterBody::Moved swum = Move(physics::Gait::Free, state_.velocity);
    // Where it touches the bottom at the surface it wades, which takes it up ramps and stairs.
    constexpr float NearSurface = 0.15F;
    if ((swum.ground || swum.obstacle) && toSurface < NearSurface && step_.input.y >= 0)
        if (const detail::CharacterBody::Moved waded = Move(physics::Gait::Walk, state_.velocity);
            waded.ground && waded.feet.y >= swum.feet.y - 1e-3F)
            return Take(waded);
    Take(swum);
}
}
