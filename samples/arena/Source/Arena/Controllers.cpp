#include "Controllers.h"

#include "Runner.h"

#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/scene/NavigationScene.h>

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
        return PlayAlone(*runner, dt);

    const Vec2 look = GetInput().GetAxisDelta("Look") * lookScale;
    Turn(-look.x, look.y);
    const Vec3 ahead = NormalizeOrZero(GetControlRotation() * Forward * Vec3(1, 0, 1));
    const Vec2 run = GetInput().GetAxis2D("Run");
    runner->SetMoveInput(ahead * run.y + glm::cross(ahead, Up) * run.x);
}

// A player's machine has no AIController to do this, so it asks the navmesh itself.
void ArenaPlayerController::PlayAlone(Pawn& runner, float dt)
{
    patience_ -= dt;
    if (!target_ || !target_->IsAvailable() || patience_ <= 0)
    {
        target_ = Coin::Choose(runner, target_.Get());
        patience_ = 4;
    }
    const Vec3 place = runner.GetLocation();
    const std::vector<Vec3> corners =
        NavigationScene::Of(*this).FindPath(place, target_ ? target_->GetLocation() : place).value_or({});
    if (corners.size() < 2)
        patience_ = 0;
    runner.SetMoveInput(corners.size() < 2 ? Vec3(0) : NormalizeOrZero((corners[1] - place) * Vec3(1, 0, 1)) * 0.75F);
    SetControlRotation(LookRotation(NormalizeOrZero(place * Vec3(-1, 0, -1)) - Up * 0.4F));
}

void BotController::Tick(float /*dt*/)
{
    auto* runner = Cast<Runner>(GetPawn());
    if (!runner)
        return;
    if (!IsMoving() || !target_ || !target_->IsAvailable())
    {
        target_ = Coin::Choose(*runner, target_.Get());
        target_ ? MoveToActor(*target_, 0.3F) : StopMovement();
        return;
    }
    constexpr float WorthADash = 7;
    const Vec3 way = target_->GetLocation() - runner->GetLocation();
    if (glm::length(way) > WorthADash && glm::dot(glm::normalize(way), runner->GetMoveInput()) > 0.99F)
        runner->Dash();
}
