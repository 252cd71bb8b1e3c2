#include "MenuCamera.h"

#include <lantern/scene/CameraComponent.h>

#include <cmath>

using namespace lantern;

MenuCamera::MenuCamera()
{
    AddComponent<CameraComponent>("Camera");
}

void MenuCamera::Tick(float dt)
{
    constexpr float Radius = 14;
    constexpr float Height = 3;
    constexpr float SecondsASwing = 80;
    phase_ = std::fmod(phase_ + 2 * Pi * dt / SecondsASwing, 2 * Pi);
    // A whole circle would pass through the braziers and the maples.
    const float angle = -0.25F + 0.4F * std::cos(phase_);
    const Vec3 place(Radius * std::sin(angle), Height, Radius * std::cos(angle));
    SetLocation(place);
    SetRotation(LookRotation(glm::normalize(Up * 3.0F - place)));
}
