#pragma once

#include <lantern/character/Character.h>
#include <lantern/extras/HealthComponent.h>

/// The pawn of players and bots alike: a figure that runs, jumps, swims and dashes, with a camera behind it.
LN_CLASS()
class ARENA_API Runner : public lantern::Character
{
    LN_BODY(Runner)
public:
    Runner();
    void BeginPlay() override;
    void OnAction(const lantern::ActionEvent& event) override;
    void PreMove(lantern::MoveStep& step) override;
    void OnJumped() override { onMove.Broadcast("Jump", 0); }
    void OnLanded(float speed) override { onMove.Broadcast("Land", speed); }
    void OnMovementModeChanged(lantern::MovementMode previous) override;
    void OnMoveEvent(lantern::Name event, float value) override;
    /// It topples, and lies there for a while.
    void OnDied(lantern::Controller* killer) override;

    /// In the next step, if it has got its breath back.
    void Dash() { wantsDash_ = true; }
    /// From 0 just after a dash, to 1 when it may dash again.
    [[nodiscard]] float GetBreath() const { return dashClock_ > 0 ? 1 - dashClock_ / (dashSeconds + restSeconds) : 1; }
    [[nodiscard]] const lantern::HealthComponent& GetHealth() const { return *health_; }
    /// Its colour at full health. It chars as it is hurt.
    void SetColor(lantern::Color color) { color_ = color; }

    /// On every machine, for sounds and effects: Jump, Land with its speed, Dash, Dive and Die.
    lantern::Delegate<lantern::Name, float> onMove;

    /// In metres per second.
    LN_PROPERTY(Edit, Min = 0)
    float dashSpeed = 18;
    LN_PROPERTY(Edit, Min = 0)
    float dashSeconds = 0.2F;
    /// From the end of one dash to the start of the next.
    LN_PROPERTY(Edit, Min = 0)
    float restSeconds = 1.5F;

private:
    LN_TICK(FrameEnd)
    void Tint(float dt);

    lantern::Handle<lantern::HealthComponent> health_;
    LN_PROPERTY(Transient)
    lantern::Replicated<lantern::Color> color_;
    LN_PROPERTY(MoveInput)
    bool wantsDash_ = false;
    /// Until it may dash again.
    LN_PROPERTY(Predicted)
    float dashClock_ = 0;
};
