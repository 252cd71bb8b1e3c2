#include "Runner.h"

#include "Layers.h"

#include <lantern/assets/Figure.h>
#include <lantern/gameplay/SpringArmComponent.h>
#include <lantern/scene/CameraComponent.h>

#include <algorithm>
#include <cmath>

using namespace lantern;

Runner::Runner()
{
    inputContext = "Running";
    GetCapsule().SetLayer(layer::Runners);
    GetMesh().SetModel(figure::ModelPath);
    GetMesh().SetStateMachine(figure::StateMachinePath);
    // So that its colour can be told at night.
    GetMesh().SetGlow(0.025F);

    CharacterMovementComponent& movement = GetMovement();
    movement.walkSpeed = 7;
    movement.acceleration = 40;
    movement.airControl = 0.4F;
    movement.gravityScale = 2;
    movement.jumpSpeed = 7.5F;
    movement.waterJumpSpeed = 8.5F;
    movement.pushForce = 1500;

    auto& arm = AddComponent<SpringArmComponent>("Arm");
    arm.armLength = 5.5F;
    arm.pivotOffset = Up;
    arm.probeRadius = 0.25F;
    arm.probeLayers = layer::Bit(layer::Scenery);
    AddComponent<CameraComponent>("Camera").AttachTo(arm).value();
    health_ = AddComponent<HealthComponent>("Health");
}

void Runner::BeginPlay()
{
    health_->onDied.Add(*this, [this](const Damage&) { Die(); });
}

void Runner::OnAction(const ActionEvent& event)
{
    if (event.IsPressOf("Jump"))
        Jump();
    else if (event.IsPressOf("Dash"))
        Dash();
}

void Runner::PreMove(MoveStep& step)
{
    const bool wasDashing = dashClock_ > restSeconds;
    dashClock_ = std::max(dashClock_ - step.dt, 0.0F);
    if (std::exchange(wantsDash_, false) && dashClock_ == 0 && step.state.mode != MovementMode::Swimming)
    {
        if (step.input.x != 0 || step.input.z != 0)
            step.state.yaw = std::atan2(-step.input.x, -step.input.z);
        dashClock_ = dashSeconds + restSeconds;
        step.Emit("Dash");
    }

    const bool isDashing = dashClock_ > restSeconds;
    if (!isDashing && !wasDashing)
        return;
    step.input = glm::angleAxis(step.state.yaw, Up) * Forward;
    step.state.velocity = step.input * (isDashing ? dashSpeed : GetMovement().walkSpeed.Get());
    step.accelerationScale = step.gravityScale = 0;
}

void Runner::OnMovementModeChanged(MovementMode /*previous*/)
{
    if (GetMovement().GetMode() == MovementMode::Swimming)
        onMove.Broadcast("Dive", 0);
}

void Runner::OnMoveEvent(Name event, float value)
{
    onMove.Broadcast(event, value);
    if (event == "Dash")
        GetMesh().PlayOneShot("Dash");
}

void Runner::OnDied(Controller* /*killer*/)
{
    onMove.Broadcast("Die", 0);
    GetMesh().PlayClip("Idle", {.speed = 0});
    if (!HasAuthority())
        return;
    // The movement leaves a dynamic capsule to physics.
    BodyComponent& capsule = GetCapsule();
    capsule.SetMotion(BodyMotion::Dynamic);
    capsule.SetMass(70);
    capsule.SetFriction(0.8F);
    capsule.SetVelocity(GetMovement().GetVelocity());
    capsule.SetAngularVelocity(GetRotation() * Right * 4.0F);
    SetLifeSpan(4);
}

void Runner::Tint(float /*dt*/)
{
    const float shade = std::pow(health_->GetHealth() / health_->maxHealth, 2.0F);
    if (const Color color{color_->r * shade, color_->g * shade, color_->b * shade}; color != GetMesh().GetColor())
        GetMesh().SetColor(color);
}
