#include <lantern/gameplay/GameModeBase.h>
#include <lantern/world/World.h>

namespace lantern
{
const InputState& PlayerController::GetInput() const
{
    static const InputState Idle;
    const auto* local = Cast<LocalPlayer>(player_.Read());
    return local ? local->GetInput() : Idle;
}

void PlayerController::TurnWithMouse()
{
    const Vec2 degrees = GetInput().GetMouseDelta() * -mouseSensitivity;
    Turn(degrees.x, degrees.y);
}

CameraView PlayerController::GetView() const
{
    const Actor* target = viewTarget_ ? viewTarget_.Get() : GetPawn();
    if (!target)
        target = GetStartSpot();
    CameraView view{.rotation = GetControlRotation()};
    if (!target || !target->GetRoot())
        return view;
    view.location = target->GetRoot()->GetDrawnTransform().location;
    bool hasCamera = false;
    target->ForEachComponent([&](const ActorComponent& component) {
        const auto* camera = Cast<CameraComponent>(&component);
        if (camera && camera->IsActive() && !std::exchange(hasCamera, true))
            view = camera->GetView();
    });
    return view;
}

void PlayerController::OnFrameworkTearDown()
{
    if (GameModeBase* mode = GetGameMode(*this); mode && player_ && !GetWorld().IsEnding())
        mode->Logout(*this);
    Controller::OnFrameworkTearDown();
}
}
