#include "Hero.h"

#include "Teams.h"

#include <lantern/assets/Figure.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/gameplay/SpringArmComponent.h>
#include <lantern/scene/CameraComponent.h>

#include <utility>

using namespace lantern;

Hero::Hero()
{
    inputContext = "Hero";
    GetMovement().jumpSpeed = 5;
    GetMovement().airControl = 0.35F;

    // For a model of your own, name its glTF file and a .lanim file that picks its clips.
    GetMesh().SetModel(figure::ModelPath);
    GetMesh().SetStateMachine(figure::StateMachinePath);

    auto& arm = AddComponent<SpringArmComponent>("Arm");
    arm.pivotOffset = Up * 0.6F;
    arm.armRotation = RotationFromDegrees({-10, 0, 0});
    AddComponent<CameraComponent>("Camera").AttachTo(arm).value();
}

void Hero::Tick(float /*dt*/)
{
    FollowInput();
    WearPlayersColor();
    // It has jumped over the wall, and the GameMode will give its player another.
    if (HasAuthority() && GetLocation().y < -20)
        Destroy();
}

void Hero::FollowInput()
{
    auto* player = Cast<PlayerController>(GetController());
    if (!player || !player->GetLocalPlayer())
        return;
    const PlayerInput& input = player->GetInput();
    const Vec2 look = input.GetAxisDelta("Look");
    player->Turn(-look.x, look.y);

    const Vec3 right = player->GetControlRotation() * Right;
    const Vec2 move = input.GetAxis2D("Move");
    SetMoveInput(right * move.x + glm::cross(Up, right) * move.y);
    SetCrouching(input.IsDown("Crouch"));
    wantsSprint_ = input.IsDown("Sprint");
}

void Hero::OnAction(const ActionEvent& event)
{
    if (event.IsPressOf("Jump"))
        Jump();
    else if (event.IsPressOf("Roll"))
        wantsRoll_ = true;
}

void Hero::PreMove(MoveStep& step)
{
    if (wantsSprint_ && !step.state.isCrouching)
        step.speedScale = sprintScale;
    if (std::exchange(wantsRoll_, false) && step.state.mode == MovementMode::Walking && !step.IsPlayingRootMotion())
        step.PlayRootMotion("Roll");
}

void Hero::WearPlayersColor()
{
    const Color color = GetTeam(*this) == Team::Blue ? Color{0.15F, 0.5F, 1} : Color{1, 0.2F, 0.12F};
    if (color != GetMesh().GetColor())
        GetMesh().SetColor(color);
}
