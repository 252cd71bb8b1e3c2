#include <lantern/gameplay/GameModeBase.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
PlayerState* Pawn::GetPlayerState() const
{
    return controller_ ? controller_->GetPlayerState() : nullptr;
}

void Pawn::Die(Controller* killer)
{
    detail::CheckNotInParallelTick("kill a pawn");
    if (IsDestroyed() || std::exchange(isDead_, true))
        return;
    const Handle<Controller> victim = controller_;
    const Handle<Controller> blamed = killer;
    if (GameModeBase* mode = GetGameMode(*this); mode && victim)
        mode->ScheduleRespawn(*victim);
    if (victim)
        victim->UnPossess();
    if (!IsDestroyed())
        OnDied(blamed.Get());
    if (GameModeBase* mode = GetGameMode(*this))
        mode->OnPawnDied(*this, victim.Get(), blamed.Get());
}

void Pawn::SetMoveInput(const Vec3& direction)
{
    moveInput_ = direction / std::max(glm::length(direction), 1.0F);
}

void Pawn::OnFrameworkPostInitialize()
{
    if (!aiControllerClass || controller_ || isSpokenFor_)
        return;
    ownBot_ = GetWorld().SpawnActor<AIController>(*aiControllerClass);
    if (ownBot_ && !controller_)
        ownBot_->Possess(*this);
    // Its teardown has been and gone if the new controller destroyed it.
    if (ownBot_ && IsDestroyed() && !ownBot_->GetPawn())
        ownBot_->Destroy();
}

void Pawn::OnFrameworkTearDown()
{
    if (GameModeBase* mode = GetGameMode(*this); mode && controller_)
        mode->ScheduleRespawn(*controller_);
    if (controller_)
        controller_->UnPossess();
    if (ownBot_ && !ownBot_->GetPawn() && !ownBot_->GetPlayerState() && !GetWorld().IsEnding())
        ownBot_->Destroy();
}

void DefaultPawn::Fly(float dt)
{
    if (!GetController())
        return;
    Vec3 velocity = GetMoveInput() * speed;
    if (auto* player = Cast<PlayerController>(GetController()))
    {
        player->TurnWithMouse();
        const InputState& input = player->GetInput();
        const Vec3 level = Right * input.GetAxis(Key::A, Key::D) + Forward * input.GetAxis(Key::S, Key::W);
        const Vec3 direction = player->GetControlRotation() * level + Up * input.GetAxis(Key::Q, Key::E);
        velocity += NormalizeOrZero(direction) * (speed * (input.IsDown(Key::LeftShift) ? 3.0F : 1.0F));
    }
    SetLocation(GetLocation() + velocity * dt);
    SetRotation(GetController()->GetControlRotation());
}
}
