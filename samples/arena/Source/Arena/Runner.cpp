#include "Runner.h"

#include "Layers.h"

#include <lantern/assets/Primitives.h>
#include <lantern/gameplay/SpringArmComponent.h>
#include <lantern/scene/CameraComponent.h>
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
    inputContext = "Running";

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

    auto& arm = AddComponent<SpringArmComponent>("Arm");
    arm.armLength = 7;
    arm.pivotOffset = Up;
    arm.probeRadius = 0.25F;
    arm.probeLayers = layer::Bit(layer::Scenery);
    AddComponent<CameraComponent>("Camera").AttachTo(arm).value();
    health_ = AddComponent<HealthComponent>("Health");
}

void Runner::BeginPlay()
{
    health_->onDied.Add(*this, [this](const Damage&) { Die(); });
}

void Runner::OnAction(const ActionEvent& event)
{
    if (event.IsPressOf("Jump"))
        Jump();
}

void Runner::OnDied(Controller* /*killer*/)
{
    body_->SetTiltLocked(false);
    body_->SetYawLocked(false);
    body_->SetFriction(0.8F);
    body_->SetAngularVelocity(figure_->GetWorldRotation() * Right * 4.0F);
    SetLifeSpan(4);
}

const BodyComponent* Runner::FindGround() const
{
    const Vec3 centre = GetLocation();
    const Vec3 below = centre - Up * (Height / 2 - Radius * 0.5F);
    return PhysicsScene::Of(*this).SweepSphere(Radius * 0.8F, centre, below, {.ignoredActor = this}).value_or({}).body;
}

void Runner::FixedTick(float dt)
{
    if (IsDead() || !HasAuthority())
        return;
    if (GetMoveInput() != Vec3(0))
        heading_ = NormalizeOrZero(GetMoveInput());
    const BodyComponent* ground = FindGround();
    const bool isOnGround = ground != nullptr;
    const Vec3 carried = isOnGround && ground->GetMotion() == BodyMotion::Kinematic ? ground->GetVelocity() : Vec3(0);
    Vec3 velocity = body_->GetVelocity();
    const Vec3 change = (GetMoveInput() * speed + carried - velocity) * Vec3(1, 0, 1);
    const float most = acceleration * (isOnGround ? 1 : 0.4F) * dt;
    velocity += NormalizeOrZero(change) * std::min(glm::length(change), most);
    if (std::exchange(wantsJump_, false) && isOnGround)
        velocity.y = jumpSpeed;
    body_->SetVelocity(velocity);
}

void Runner::Pose(float dt)
{
    const float shade = std::pow(health_->GetHealth() / health_->maxHealth, 2.0F);
    if (const Color color{color_->r * shade, color_->g * shade, color_->b * shade}; color != figure_->GetColor())
        figure_->SetColor(color);
    if (heading_ != Vec3(0) && !IsDead())
        figure_->SetWorldRotation(glm::slerp(figure_->GetWorldRotation(), LookRotation(NormalizeOrZero(heading_.Get())),
                                             1 - std::exp(-14 * dt)));
}
