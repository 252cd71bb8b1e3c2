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
    constexpr float Height = 5;
    constexpr float RadiansASecond = 0.03F;
    angle_ = std::fmod(angle_ + RadiansASecond * dt, 2 * Pi);
    const Vec3 place(Radius * std::sin(angle_), Height, Radius * std::cos(angle_));
    SetLocation(place);
    SetRotation(LookRotation(glm::normalize(Up * 2.0F - place)));
}
