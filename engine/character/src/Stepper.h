#pragma once

#include <lantern/character/Character.h>
#include <lantern/scene/detail/CharacterBody.h>

namespace lantern
{
/// What a controller asks of one step.
struct StepInput
{
    Vec3 move{0};
    Quat aim{1, 0, 0, 0};
    bool wantsJump = false;
    bool wantsCrouch = false;
    /// How the base was turned where this was made, so that a direction on it means the same on each side.
    std::optional<float> baseYaw;
};

struct MoveEvent
{
    Name name;
    float value = 0;

    static inline const Name Jumped{"Character.Jumped"};
    static inline const Name Landed{"Character.Landed"};
};

[[nodiscard]] float GetSpeedLimit(const CharacterMovementComponent& settings, MovementMode mode, bool isCrouching);
/// With the actor's scale, and only the sizes filled in.
[[nodiscard]] physics::CharacterMove MeasureCapsule(const Character& character, bool isCrouching);

/// The rules of movement: one step from a record, an input and the world's collision to the next record.
class Stepper
{
public:
    Stepper(Character& character, detail::MoveRecord& record, std::vector<MoveEvent>& events);

    /// Only a step's first run pushes other bodies.
    void Run(const StepInput& input, bool pushes);
    /// Lets the game change the record between two steps.
    void Change(FunctionRef<void(MoveStep&)> change);

private:
    friend class MoveStep;

    void TakeInput(const StepInput& input);
    void Check(const MoveState& before);
    void Crouch();
    void MeetWater();
    void Jump();
    void Turn();
    [[nodiscard]] bool FollowClip();
    void Accelerate(const Vec3& input);
    void Walk(bool steers);
    void Fall(bool steers);
    void Swim(bool steers);
    void Take(const detail::CharacterBody::Moved& moved);
    [[nodiscard]] detail::CharacterBody::Moved Move(physics::Gait gait, const Vec3& velocity) const;
    [[nodiscard]] const BodyComponent* FindBase() const;
    [[nodiscard]] float GetGravity() const;

    Character& character_;
    const CharacterMovementComponent& settings_;
    detail::MoveRecord& record_;
    MoveState& state_;
    std::vector<MoveEvent>& events_;
    MoveStep step_;
    bool pushes_ = false;
    std::optional<float> floatingHeight_; ///< Of its feet, in the water that it is in.
};
}
