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
    if (ownBot_ && !ownBot_->GetPawn() && !ownBot_->GetPlayerState() && !ownBot_->IsEndingWithWorld())
        ownBot_->Destroy();
}

DefaultPawn::DefaultPawn()
{
    inputContext = "Flying";
    AddComponent<SceneComponent>("Root");
}

void DefaultPawn::Fly(float dt)
{
    if (!GetController() || !GetRoot())
        return;
    Vec3 velocity = GetMoveInput() * speed;
    if (auto* player = Cast<PlayerController>(GetController()))
    {
        const PlayerInput& input = player->GetInput();
        const Vec2 look = input.GetAxisDelta("FlyLook") * player->mouseSensitivity;
        player->Turn(-look.x, look.y);
        const Vec2 level = input.GetAxis2D("Fly");
        const Vec3 way =
            player->GetControlRotation() * (Right * level.x + Forward * level.y) + Up * input.GetAxis("FlyUp");
        velocity += way / std::max(glm::length(way), 1.0F) * (speed * (input.IsDown("FlyFast") ? 3.0F : 1.0F));
    }
    SetLocation(GetLocation() + velocity * dt);
    SetRotation(GetController()->GetControlRotation());
}
}
