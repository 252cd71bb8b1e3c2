#pragma once

#include <lantern/character/CharacterMovementComponent.h>
#include <lantern/gameplay/Pawn.h>
#include <lantern/scene/SkeletalMeshComponent.h>

namespace lantern
{
/// A pawn that walks, jumps, crouches, swims and flies by its move input, and that its player's client predicts.
/// A subclass may mark properties MoveInput or Predicted, and use them in PreMove and PostMove.
LN_CLASS()
class CHARACTER_API Character : public Pawn
{
    LN_BODY(Character)
public:
    Character();

    /// The root. Its size follows the movement's properties.
    [[nodiscard]] BodyComponent& GetCapsule() const { return *capsule_; }
    /// At its feet, with no model at first. It is given the parameters Speed, VerticalSpeed, IsFalling, IsCrouching,
    /// IsSwimming and IsFlying.
    [[nodiscard]] SkeletalMeshComponent& GetMesh() const { return *mesh_; }
    [[nodiscard]] CharacterMovementComponent& GetMovement() const { return *movement_; }

    /// Input, like SetMoveInput: call these where its controller is.
    LN_FUNCTION()
    void Jump() { wantsJump_ = true; }
    /// It stands up again once there is room.
    LN_FUNCTION()
    void SetCrouching(bool wantsCrouch) { wantsCrouch_ = wantsCrouch; }

    [[nodiscard]] bool CanFly() const override;
    [[nodiscard]] std::optional<Walker> GetWalker() const override;

    /// Before and after the engine's part of each step, on the server and on the client that predicts.
    virtual void PreMove(MoveStep& /*step*/) {}
    virtual void PostMove(MoveStep& /*step*/) {}

    /// Each runs at most once on every machine, outside the step: the place for sounds and effects.
    virtual void OnJumped() {}
    virtual void OnLanded(float /*speed*/) {}
    virtual void OnMoveEvent(Name /*event*/, float /*value*/) {}
    virtual void OnMovementModeChanged(MovementMode /*previous*/) {}

private:
    friend class Mover;
    [[nodiscard]] bool IsPredicted() const final;

    Handle<BodyComponent> capsule_;
    Handle<SkeletalMeshComponent> mesh_;
    Handle<CharacterMovementComponent> movement_;
    bool wantsJump_ = false;
    bool wantsCrouch_ = false;
};
}
