#include <lantern/assets/Primitives.h>
#include <lantern/extras/HealthComponent.h>
#include <lantern/extras/Pickup.h>

namespace lantern
{
Pickup::Pickup() : trigger_(AddComponent<BodyComponent>("Trigger")), mesh_(AddComponent<MeshComponent>("Mesh"))
{
    trigger_->SetSphere(0.55F);
    trigger_->SetTrigger(true);
    mesh_->SetModel(shapes::Sphere);
    mesh_->SetRelativeScale(Vec3(0.6F));
}

void Pickup::Offer(float dt)
{
    if (!trigger_ || !HasAuthority())
        return;
    if (!isAvailable_)
    {
        secondsAway_ += dt;
        if (secondsAway_ < respawnSeconds)
            return;
        isAvailable_ = true;
    }
    for (const BodyComponent* toucher : trigger_->GetOverlaps())
    {
        auto* pawn = Cast<Pawn>(&toucher->GetOwner());
        if (isAvailable_ && pawn && CanBeTakenBy(*pawn))
            GiveTo(*pawn);
    }
}

void Pickup::ShowAvailability()
{
    if (mesh_)
        mesh_->SetVisible(isAvailable_);
}

void Pickup::GiveTo(Pawn& pawn)
{
    isAvailable_ = false;
    secondsAway_ = 0;
    OnTaken(pawn);
    onTaken.Broadcast(pawn);
    if (respawnSeconds <= 0)
        Destroy();
}

HealthPickup::HealthPickup()
{
    GetMesh().SetColor({0.1F, 0.9F, 0.25F});
    GetMesh().SetGlow(0.8F);
}

bool HealthPickup::CanBeTakenBy(const Pawn& pawn) const
{
    const auto* health = pawn.FindComponent<HealthComponent>();
    return health && !health->IsDead() && health->GetHealth() < health->maxHealth;
}

void HealthPickup::OnTaken(Pawn& pawn)
{
    if (auto* health = pawn.FindComponent<HealthComponent>())
        health->Heal(amount);
}
}
