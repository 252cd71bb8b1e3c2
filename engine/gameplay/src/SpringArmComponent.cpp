#include <lantern/gameplay/Pawn.h>
#include <lantern/gameplay/SpringArmComponent.h>
#include <lantern/scene/PhysicsScene.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
physics::Pose SpringArmComponent::FindPivot(const Transform& parent, float dt)
{
    if (const auto* pawn = Cast<Pawn>(&GetOwner()); pawn && pawn->GetController())
        controlRotation_ = pawn->GetController()->GetControlRotation();
    physics::Pose pivot{parent.location + pivotOffset,
                        (usesControlRotation && controlRotation_ ? *controlRotation_ : parent.rotation) * armRotation};
    if (smoothed_ && locationSmoothing > 0)
        pivot.location = glm::mix(pivot.location, smoothed_->location, std::exp2(-dt / locationSmoothing));
    if (smoothed_ && rotationSmoothing > 0)
        pivot.rotation =
            glm::normalize(glm::slerp(pivot.rotation, smoothed_->rotation, std::exp2(-dt / rotationSmoothing)));
    smoothed_ = pivot;
    return pivot;
}

void SpringArmComponent::Place(float dt)
{
    if (!std::exchange(isDue_, false) || !GetParent())
        return;
    for (SceneComponent* above = GetParent(); above; above = above->GetParent())
        if (auto* arm = Cast<SpringArmComponent>(above))
            arm->Place(dt);

    const Transform parent = GetParent()->GetDrawnTransform();
    const physics::Pose pivot = FindPivot(parent, dt);
    Vec3 reach = pivot.rotation * (endOffset - Forward * armLength);
    std::optional<SceneHit> wall;
    if (probeRadius > 0 && NormalizeOrZero(reach) != Vec3(0))
        wall = PhysicsScene::Of(*this).SweepSphere(std::max(probeRadius, physics::Shape::MinSize), pivot.location,
                                                   pivot.location + reach,
                                                   {.layers = probeLayers, .ignoredActor = &GetOwner()});
    isPulledIn_ = wall.has_value();
    if (wall)
        reach = glm::normalize(reach) * wall->distance;

    const Transform relative = Transform{pivot.location + reach, pivot.rotation}.RelativeTo(parent);
    SetRelativeLocation(relative.location);
    SetRelativeRotation(relative.rotation);
}
}
