#pragma once

#include <lantern/extras/HealthComponent.h>
#include <lantern/gameplay/Pawn.h>
#include <lantern/scene/BodyComponent.h>
#include <lantern/scene/MeshComponent.h>

/// The pawn of players and bots alike: a capsule that runs, jumps and shoves, with a camera behind it.
LN_CLASS()
class ARENA_API Runner : public lantern::Pawn
{
    LN_BODY(Runner)
public:
    Runner();
    void BeginPlay() override;
    void OnAction(const lantern::ActionEvent& event) override;
    void FixedTick(float dt) override;
    /// It topples, and lies there for a while.
    void OnDied(lantern::Controller* killer) override;

    /// In the next physics step, if it stands on something.
    LN_FUNCTION(Server)
    void Jump();
    /// Its colour at full health. It chars as it is hurt.
    void SetColor(lantern::Color color) { color_ = color; }

    /// In metres per second.
    LN_PROPERTY(Edit, Min = 0)
    float speed = 7;
    LN_PROPERTY(Edit, Min = 0)
    float jumpSpeed = 7.5F;
    LN_PROPERTY(Edit, Min = 0)
    float acceleration = 40;

private:
    void OnJump() { wantsJump_ = true; }
    LN_TICK(FrameEnd)
    void Pose(float dt);
    /// Null in the air.
    [[nodiscard]] const lantern::BodyComponent* FindGround() const;

    lantern::Handle<lantern::BodyComponent> body_;
    lantern::Handle<lantern::MeshComponent> figure_;
    lantern::Handle<lantern::HealthComponent> health_;
    LN_PROPERTY(Transient)
    lantern::Replicated<lantern::Color> color_;
    /// Where it last ran to, for the figure to face.
    LN_PROPERTY(Transient, Step = 0.05)
    lantern::Replicated<lantern::Vec3> heading_ = lantern::Vec3(0);
    bool wantsJump_ = false;
};
