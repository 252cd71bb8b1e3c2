#include "src/ClassChoice.h"

#include <lantern/gameplay/GameModeBase.h>
#include <lantern/world/World.h>

namespace lantern
{
const PlayerInput& PlayerController::GetInput() const
{
    static const PlayerInput Idle;
    const auto* local = Cast<LocalPlayer>(player_.Read());
    return local ? local->GetInput() : Idle;
}

void PlayerController::TurnWithMouse()
{
    const Vec2 degrees = GetInput().GetMouseDelta() * -mouseSensitivity;
    Turn(degrees.x, degrees.y);
}

void PlayerController::SetViewTarget(Actor* target, const ViewBlend& blend)
{
    if (cameraManager_)
        cameraManager_->SetViewTarget(target, blend);
}

CameraView PlayerController::GetView() const
{
    return cameraManager_ ? cameraManager_->GetView() : CameraView{.rotation = GetControlRotation()};
}

void PlayerController::OnFrameworkPostInitialize()
{
    Controller::OnFrameworkPostInitialize();
    const Class& type = OrFrameworkClass(cameraManagerClass);
    auto* camera = IsDestroyed() ? nullptr : GetWorld().SpawnActorDeferred<PlayerCameraManager>(type);
    if (!camera)
        return;
    cameraManager_ = camera;
    camera->controller_ = this;
    camera->FinishSpawning();
}

void PlayerController::OnFrameworkTearDown()
{
    const bool isLeaving = !IsEndingWithWorld();
    if (GameModeBase* mode = GetGameMode(*this); mode && player_ && isLeaving)
        mode->Logout(*this);
    const Handle<Pawn> pawn = GetPawn();
    Controller::OnFrameworkTearDown();
    if (isLeaving && pawn && !pawn->GetController())
        pawn->Destroy();
    if (isLeaving && cameraManager_)
        cameraManager_->Destroy();
}
}
