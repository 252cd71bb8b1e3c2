#include "Controllers.h"

#include "Runner.h"

#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameModeBase.h>

using namespace lantern;

void ArenaPlayerController::Tick(float dt)
{
    const InputState& input = GetInput();
    if (input.WasPressed(Key::R))
        GetGameInstance(*this)->OpenLevel(GetGameMode(*this)->GetUrl().ToText());

    auto* runner = Cast<Runner>(GetPawn());
    if (!runner)
        return;
    if (isOnAutoplay)
    {
        seeker_.Steer(*runner, dt);
        SetControlRotation(LookRotation(NormalizeOrZero(runner->GetLocation() * Vec3(-1, 0, -1)) - Up * 0.4F));
        return;
    }

    TurnWithMouse();
    const Vec3 ahead = NormalizeOrZero(GetControlRotation() * Forward * Vec3(1, 0, 1));
    const float forwards = input.GetAxis(Key::S, Key::W) + input.GetAxis(Key::DownArrow, Key::UpArrow);
    const float sideways = input.GetAxis(Key::A, Key::D) + input.GetAxis(Key::LeftArrow, Key::RightArrow);
    runner->SetRunDirection(NormalizeOrZero(ahead * forwards + glm::cross(ahead, Up) * sideways));
    if (input.WasPressed(Key::Space))
        runner->Jump();
}

void BotController::Tick(float dt)
{
    if (auto* runner = Cast<Runner>(GetPawn()))
        seeker_.Steer(*runner, dt);
}
