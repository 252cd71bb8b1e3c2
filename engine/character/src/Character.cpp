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
    return Walker{movement_->GetFeet(), movement_->GetVelocity(), size.x / 2, size.y, movement_->GetMaxSpeed()};
}

bool Character::IsPredicted() const
{
    return movement_ && movement_->mover_ && movement_->mover_->IsPredicting();
}
}
