#include <lantern/assets/Primitives.h>
#include <lantern/extras/MovingPlatform.h>
#include <lantern/scene/MeshComponent.h>

#include <cmath>

namespace lantern
{
MovingPlatform::MovingPlatform() : body_(AddComponent<BodyComponent>("Body"))
{
    body_->SetMotion(BodyMotion::Kinematic);
    body_->SetFriction(1);
    SetNet({.relevancy = Relevancy::Nearby});
    AddComponent<MeshComponent>("Mesh").SetModel(shapes::Cube);
}

// It aims at where it should be after the step, so no error builds up, and a velocity is drawn interpolated.
void MovingPlatform::Drive(float dt)
{
    if (!body_ || !HasAuthority())
        return;
    if (!start_)
        start_ = GetLocation();
    const double leg = travelSeconds + waitSeconds;
    clock_ = std::fmod(clock_ + (isRunning ? dt : 0), 2 * leg);
    const double progress = glm::smoothstep<double>(waitSeconds, leg, std::fmod(clock_, leg));
    const Vec3 target = *start_ + travel * static_cast<float>(clock_ < leg ? progress : 1 - progress);
    body_->SetVelocity((target - GetLocation()) / dt);
}
}
