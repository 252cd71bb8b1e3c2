#pragma once

#include <lantern/scene/PhysicsScene.h>

namespace lantern
{
LN_ENUM()
enum class MovementMode : std::uint8_t
{
    Walking,
    Falling,
    Swimming,
    Flying,
    Custom, ///< It slides along at the velocity that PreMove leaves, and only the game ends this mode.
};

/// All of a Character's movement that a game may read and change. It is in the world's space.
LN_STRUCT()
struct MoveState
{
    LN_PROPERTY()
    Vec3 feet{0};
    /// Apart from that of the platform that carries it.
    LN_PROPERTY()
    Vec3 velocity{0};
    /// Radians to the left of Forward.
    LN_PROPERTY()
    float yaw = 0;
    LN_PROPERTY()
    MovementMode mode = MovementMode::Walking;
    LN_PROPERTY()
    bool isCrouching = false;
};

/// One fixed step of a Character, as PreMove and PostMove see it. A client may run a step again after a correction, so
/// change only this and the Predicted properties, and do all else through Emit.
class CHARACTER_API MoveStep
{
public:
    MoveStep(const MoveStep&) = delete;
    MoveStep& operator=(const MoveStep&) = delete;

    /// Takes it off the ground, at this velocity.
    void Launch(const Vec3& velocity);
    /// Calls Character::OnMoveEvent once on each machine, after the step.
    void Emit(Name event, float value = 0);
    /// Plays a clip of the mesh, which moves and turns the capsule in place of the input. False if there is none.
    bool PlayRootMotion(Name clip);
    void StopRootMotion();
    [[nodiscard]] bool IsPlayingRootMotion() const;

    const float dt;
    MoveState& state;

    /// PreMove may change these, for this step.
    Vec3 input{0};
    Quat aim{1, 0, 0, 0};
    bool wantsJump = false;
    bool wantsCrouch = false;
    float speedScale = 1;
    float accelerationScale = 1; ///< Of braking and friction too, so 0 keeps the velocity.
    float gravityScale = 1;

    /// For PostMove: what it stands on, and what else it ran into.
    std::optional<SceneHit> ground;
    std::optional<SceneHit> obstacle;

private:
    friend class Stepper;
    MoveStep(class Stepper& stepper, MoveState& moved, float seconds) : dt(seconds), state(moved), stepper_(stepper) {}

    Stepper& stepper_;
};
}
