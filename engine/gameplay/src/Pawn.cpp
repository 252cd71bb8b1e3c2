#include <lantern/gameplay/GameModeBase.h>
#include <lantern/world/World.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
PlayerState* Pawn::GetPlayerState() const
{
    return playerState_.Get().Get();
}

void Pawn::FollowServer()
{
    if (isDead_ && !HasAuthority())
        OnDied(nullptr);
}

void Pawn::Die(Controller* killer)
{
    detail::CheckNotInParallelTick("kill a pawn");
    if (IsDestroyed() || isDead_ || !HasAuthority())
        return;
    isDead_ = true;
    const Handle<Controller> victim = GetController();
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
    const float length = glm::length(direction);
    moveInput_ = std::isfinite(length) ? direction / std::max(length, 1.0F) : Vec3(0);
}

void Pawn::OnFrameworkPostInitialize()
{
    if (!aiControllerClass || controller_ || isSpokenFor_ || !HasAuthority())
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
        mode->ScheduleRespawn(*GetController());
    if (!HasAuthority())
        GetWorld().ForEach<PlayerController>([this](PlayerController& player) {
            if (player.shownPawn_.Get() == this)
                player.ShowPawn(nullptr);
        });
    else if (controller_)
        controller_->UnPossess();
    if (ownBot_ && !ownBot_->GetPawn() && !ownBot_->GetPlayerState() && !ownBot_->IsEndingWithWorld())
        ownBot_->Destroy();
}

DefaultPawn::DefaultPawn()
{
    inputContext = "Flying";
    AddComponent<SceneComponent>("Root");
}

void DefaultPawn::OnSendFlight(Vec3 way)
{
    constexpr float Boost = 3;
    flight_ = way / std::max(glm::length(way) / Boost, 1.0F);
    flightTime_ = GetWorld().GetRealTime();
}

void DefaultPawn::Fly(float dt)
{
    if (!GetController() || !GetRoot())
        return;
    if (auto* player = Cast<PlayerController>(GetController()); player && player->GetLocalPlayer())
    {
        const PlayerInput& input = player->GetInput();
        const Vec2 look = input.GetAxisDelta("FlyLook") * player->mouseSensitivity;
        player->Turn(-look.x, look.y);
        const Vec2 level = input.GetAxis2D("Fly");
        const Vec3 way =
            player->GetControlRotation() * (Right * level.x + Forward * level.y) + Up * input.GetAxis("FlyUp");
        SendFlight(way / std::max(glm::length(way), 1.0F) * (input.IsDown("FlyFast") ? 3.0F : 1.0F));
    }
    const bool isFresh = Cast<PlayerController>(GetController()) && GetWorld().GetRealTime() - flightTime_ < 0.5;
    SetLocation(GetLocation() + (GetMoveInput() + (isFresh ? flight_ : Vec3(0))) * (speed * dt));
    SetRotation(GetController()->GetControlRotation());
}
}
