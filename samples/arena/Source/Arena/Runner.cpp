#include "Runner.h"

#include "Layers.h"

#include <lantern/assets/Primitives.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/scene/PhysicsScene.h>

#include <algorithm>
#include <cmath>

using namespace lantern;

namespace
{
constexpr float Radius = 0.4F;
constexpr float Height = 1.6F;
}

Runner::Runner()
{
    body_ = AddComponent<BodyComponent>("Body");
    body_->SetCapsule(Radius, Height);
    body_->SetMotion(BodyMotion::Dynamic);
    body_->SetLayer(layer::Runners);
    body_->SetMass(70);
    body_->SetFriction(0);
    body_->SetGravityFactor(2);
    body_->SetTiltLocked(true);
    body_->SetYawLocked(true);

    figure_ = AddComponent<MeshComponent>("Figure");
    figure_->SetModel(shapes::Capsule);
    figure_->SetRelativeScale(Vec3(2 * Radius));
    figure_->SetRoughness(0.45F);

    const auto addPart = [&](Name name, std::string_view shape, const Transform& place, Color color) {
        auto& part = AddComponent<MeshComponent>(name);
        part.AttachTo(*figure_).value();
        part.SetModel(shape);
        part.SetRelativeTransform(place);
        part.SetColor(color);
        part.SetRoughness(0.2F);
        return &part;
    };
    addPart("Visor", shapes::Sphere, {.location{0, 0.5F, -0.27F}, .scale{0.75F, 0.38F, 0.6F}}, {0.01F, 0.015F, 0.03F});
    addPart("Pack", shapes::Cube, {.location{0, 0.1F, 0.5F}, .scale{0.55F, 0.65F, 0.3F}}, {0.08F, 0.08F, 0.1F});
    addPart("Lamp", shapes::Sphere, {.location{0, 0.2F, 0.65F}, .scale = Vec3(0.25F)}, {1, 0.7F, 0.3F})->SetGlow(3);

    camera_ = AddComponent<CameraComponent>("Camera");
}

void Runner::SetColor(Color color)
{
    figure_->SetColor(color);
}

bool Runner::IsOnGround() const
{
    const Vec3 centre = GetLocation();
    return PhysicsScene::Of(*this)
        .SweepSphere(Radius * 0.8F, centre, centre - Up * (Height / 2 - Radius * 0.5F), {.ignoredActor = this})
        .has_value();
}

void Runner::FixedTick(float dt)
{
    const bool isOnGround = IsOnGround();
    Vec3 velocity = body_->GetVelocity();
    const Vec3 change = runDirection_ * speed - Vec3(velocity.x, 0, velocity.z);
    const float most = acceleration * (isOnGround ? 1 : 0.4F) * dt;
    velocity += NormalizeOrZero(change) * std::min(glm::length(change), most);
    if (std::exchange(wantsJump_, false) && isOnGround)
        velocity.y = jumpSpeed;
    body_->SetVelocity(velocity);
}

void Runner::Pose(float dt)
{
    if (runDirection_ != Vec3(0))
        figure_->SetWorldRotation(
            glm::slerp(figure_->GetWorldRotation(), LookRotation(runDirection_), 1 - std::exp(-14 * dt)));
    PlaceCamera();
}

void Runner::PlaceCamera()
{
    if (!Cast<PlayerController>(GetController()))
        return;
    // It comes closer rather than look through a wall.
    const Quat aim = GetController()->GetControlRotation();
    const Vec3 pivot = body_->GetDrawnTransform().location + Up;
    const Vec3 back = aim * -Forward;
    const std::optional<SceneHit> wall = PhysicsScene::Of(*this).SweepSphere(
        0.25F, pivot, pivot + back * cameraDistance, {.layers = layer::Bit(layer::Scenery)});
    camera_->SetWorldLocation(GetLocation() + Up + back * (wall ? wall->distance : cameraDistance));
    camera_->SetWorldRotation(aim);
}
