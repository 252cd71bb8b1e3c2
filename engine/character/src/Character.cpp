#include "src/Mover.h"

namespace lantern
{
Character::Character()
    : capsule_(AddComponent<BodyComponent>("Capsule")),
      mesh_(AddComponent<SkeletalMeshComponent>("Mesh")),
      movement_(AddComponent<CharacterMovementComponent>("Movement"))
{
    capsule_->SetMotion(BodyMotion::Kinematic);
    capsule_->SetCapsule(movement_->radius, 2 * movement_->halfHeight);
    mesh_->SetRelativeLocation(-Up * movement_->halfHeight.Get());
}

bool Character::CanFly() const
{
    return movement_ && movement_->GetMode() == MovementMode::Flying;
}

std::optional<Walker> Character::GetWalker() const
{
    if (!movement_ || !capsule_ || CanFly())
        return std::nullopt;
    const Vec3 size = capsule_->GetSize() * glm::abs(capsule_->GetRelativeScale());
    Vec3 feet = movement_->GetFeet();
    // In the air or afloat, its place on the navmesh is the floor below it.
    constexpr float Reach = 100;
    if (movement_->GetMode() != MovementMode::Walking)
        if (const std::optional<SceneHit> floor = PhysicsScene::Of(*this).Raycast(
                feet + Up * 0.05F, feet - Up * Reach, {.layers = capsule_->GetMask(), .ignoredActor = this}))
            feet = floor->point;
    return Walker{feet, movement_->GetVelocity(), size.x / 2, size.y, movement_->GetMaxSpeed()};
}

bool Character::IsPredicted() const
{
    return movement_ && movement_->mover_ && movement_->mover_->IsPredicting();
}
}
