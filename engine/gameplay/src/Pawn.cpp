#include <lantern/gameplay/Pawn.h>
#include <lantern/gameplay/PlayerController.h>

namespace lantern
{
PlayerState* Pawn::GetPlayerState() const
{
    return controller_ ? controller_->GetPlayerState() : nullptr;
}

void Pawn::OnFrameworkTearDown()
{
    if (controller_)
        controller_->UnPossess();
}

void DefaultPawn::Fly(float dt)
{
    auto* player = Cast<PlayerController>(GetController());
    if (!player)
        return;
    player->TurnWithMouse();
    const InputState& input = player->GetInput();
    const Quat aim = player->GetControlRotation();
    const Vec3 direction = aim * (Right * input.GetAxis(Key::A, Key::D) + Forward * input.GetAxis(Key::S, Key::W)) +
                           Up * input.GetAxis(Key::Q, Key::E);
    SetLocation(GetLocation() +
                NormalizeOrZero(direction) * (speed * (input.IsDown(Key::LeftShift) ? 3.0F : 1.0F) * dt));
    SetRotation(aim);
}
}
