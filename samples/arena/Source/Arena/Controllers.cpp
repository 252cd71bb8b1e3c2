#include "Controllers.h"

#include "Runner.h"

#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameModeBase.h>

using namespace lantern;

void ArenaPlayerController::OnAction(const ActionEvent& event)
{
    if (!HasAuthority())
        return;
    if (event.IsPressOf("Pause"))
        GetWorld().SetPaused(!GetWorld().IsPaused());
    else if (event.IsPressOf("Restart"))
        GetGameInstance(*this)->OpenLevel(GetGameMode(*this)->GetUrl().ToText());
}

void ArenaPlayerController::Tick(float dt)
{
    auto* runner = Cast<Runner>(GetPawn());
    if (!runner || !GetLocalPlayer())
        return;
    if (isOnAutoplay)
    {
        seeker_.Steer(*runner, dt);
        SetControlRotation(LookRotation(NormalizeOrZero(runner->GetLocation() * Vec3(-1, 0, -1)) - Up * 0.4F));
        return;
    }

    const Vec2 look = GetInput().GetAxisDelta("Look");
    Turn(-look.x, look.y);
    const Vec3 ahead = NormalizeOrZero(GetControlRotation() * Forward * Vec3(1, 0, 1));
    const Vec2 run = GetInput().GetAxis2D("Run");
    runner->SetMoveInput(ahead * run.y + glm::cross(ahead, Up) * run.x);
}

void BotController::Tick(float dt)
{
    if (auto* runner = Cast<Runner>(GetPawn()))
        seeker_.Steer(*runner, dt);
}
