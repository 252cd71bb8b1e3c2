#include "src/ClassChoice.h"

#include <lantern/gameplay/GameModeBase.h>
#include <lantern/world/World.h>

namespace lantern
{
PlayerController::PlayerController() : cameraManagerClass(ClassOf<PlayerCameraManager>())
{
    wantsPlayerState = true;
    SetNet({.relevancy = Relevancy::OwnerOnly});
}

void PlayerController::OnFrameworkAimed()
{
    if (HasAuthority())
        forcedAim_ = Vec3(yawDegrees_, pitchDegrees_, std::fmod(forcedAim_->z + 1, 256.0F));
}

void PlayerController::TakeAim()
{
    if (HasAuthority())
        return;
    yawDegrees_ = pitchDegrees_ = 0;
    Turn(forcedAim_->x, forcedAim_->y);
}

// It runs again when the target arrives or goes.
void PlayerController::TakeViewTarget()
{
    const bool isNew = std::exchange(takenViewCount_, forcedView_->count) != forcedView_->count;
    if (!HasAuthority() && (isNew || forcedView_->target))
        SetViewTarget(forcedView_->target.Get(), {forcedView_->seconds, forcedView_->curve});
}

void PlayerController::OnSendControl(std::uint32_t sequence, Vec3 move, Vec2 aim, std::uint8_t aimCount)
{
    if (sequence <= controlSequence_)
        return;
    controlSequence_ = sequence;
    controlTime_ = GetWorld().GetRealTime();
    if (static_cast<float>(aimCount) == forcedAim_->z)
    {
        yawDegrees_ = pitchDegrees_ = 0;
        Turn(aim.x, aim.y);
    }
    if (Pawn* pawn = GetPawn())
        pawn->SetMoveInput(glm::clamp(move, -1.0F, 1.0F));
}

const PlayerInput& PlayerController::GetInput() const
{
    static const PlayerInput Idle;
    const auto* local = Cast<LocalPlayer>(player_.Read());
    return local ? local->GetInput() : Idle;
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
    if (isLeaving && pawn && !pawn->GetController() && HasAuthority())
        pawn->Destroy();
    if (isLeaving && cameraManager_)
        cameraManager_->Destroy();
}
}
