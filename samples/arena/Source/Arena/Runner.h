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
    void Jump() { wantsJump_ = true; }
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
    LN_TICK(FrameEnd)
    void Pose(float dt);
    /// Null in the air.
    [[nodiscard]] const lantern::BodyComponent* FindGround() const;

    lantern::Handle<lantern::BodyComponent> body_;
    lantern::Handle<lantern::MeshComponent> figure_;
    lantern::Handle<lantern::HealthComponent> health_;
    lantern::Color color_;
    bool wantsJump_ = false;
};
