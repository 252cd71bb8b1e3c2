#include <lantern/gameplay/Pawn.h>
#include <lantern/gameplay/PlayerController.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
namespace
{
float ApplyCurve(BlendCurve curve, float fraction)
{
    switch (curve)
    {
    case BlendCurve::Linear: break;
    case BlendCurve::EaseIn: return fraction * fraction;
    case BlendCurve::EaseOut: return fraction * (2 - fraction);
    case BlendCurve::EaseInOut: return fraction * fraction * (3 - 2 * fraction);
    }
    return fraction;
}

CameraView MixViews(const CameraView& from, const CameraView& to, float fraction)
{
    return {glm::mix(from.location, to.location, fraction),
            glm::normalize(glm::slerp(from.rotation, to.rotation, fraction)),
            std::lerp(from.fieldOfView, to.fieldOfView, fraction),
            std::lerp(from.nearDistance, to.nearDistance, fraction),
            std::lerp(from.farDistance, to.farDistance, fraction),
            std::lerp(from.exposure, to.exposure, fraction)};
}
}

PlayerController* PlayerCameraManager::GetController() const
{
    return controller_.Get();
}

Actor* PlayerCameraManager::GetViewTarget() const
{
    if (chosen_)
        return chosen_.Get();
    Pawn* pawn = controller_ ? controller_->GetPawn() : nullptr;
    return pawn ? pawn : lastPawn_.Get();
}

void PlayerCameraManager::SetViewTarget(Actor* target, const ViewBlend& blend)
{
    const Actor* before = GetViewTarget();
    const CameraView view = ComputeTargetView();
    chosen_ = target;
    if (controller_ && controller_->HasAuthority())
        controller_->forcedView_ =
            detail::ForcedView{target, blend.seconds, blend.curve, controller_->forcedView_->count + 1};
    if (blend.seconds <= 0)
        fading_.clear();
    else if (GetViewTarget() != before)
        fading_.push_back({before, view, blend});
}

CameraView PlayerCameraManager::GetView() const
{
    return view_ ? *view_ : ComputeTargetView();
}

CameraView PlayerCameraManager::ComputeView(const Actor& target) const
{
    const CameraComponent* camera = nullptr;
    target.ForEachComponent([&](const ActorComponent& component) {
        if (!camera && component.IsActive())
            camera = Cast<CameraComponent>(&component);
    });
    if (camera)
        return camera->GetView();
    const Transform place = target.GetRoot() ? target.GetRoot()->GetDrawnTransform() : Transform();
    const auto* pawn = Cast<Pawn>(&target);
    return {place.location,
            pawn && pawn->GetController() ? pawn->GetController()->GetControlRotation() : place.rotation};
}

CameraView PlayerCameraManager::ComputeTargetView() const
{
    if (const Actor* target = GetViewTarget())
        return ComputeView(*target);
    if (lastTargetView_ || !controller_)
        return lastTargetView_.value_or(CameraView());
    const Actor* spot = controller_->GetStartSpot();
    return {spot ? spot->GetLocation() : Vec3(0), controller_->GetControlRotation()};
}

void PlayerCameraManager::Update(float dt)
{
    CameraView view = ComputeTargetView();
    if (GetViewTarget())
        lastTargetView_ = view;

    // A blend that is over hides all that came before it.
    std::ptrdiff_t hidden = 0;
    for (std::size_t index = 0; index < fading_.size(); ++index)
    {
        Fading& each = fading_[index];
        each.seconds += dt;
        if (each.seconds >= each.blend.seconds)
            hidden = static_cast<std::ptrdiff_t>(index) + 1;
        if (each.target)
            each.view = ComputeView(*each.target);
    }
    fading_.erase(fading_.begin(), fading_.begin() + hidden);

    if (!fading_.empty())
    {
        CameraView mix = fading_.front().view;
        for (std::size_t index = 0; index < fading_.size(); ++index)
        {
            const Fading& each = fading_[index];
            mix = MixViews(mix, index + 1 < fading_.size() ? fading_[index + 1].view : view,
                           ApplyCurve(each.blend.curve, each.seconds / each.blend.seconds));
        }
        view = mix;
    }
    ModifyView(view, dt);
    view_ = view;
}
}
