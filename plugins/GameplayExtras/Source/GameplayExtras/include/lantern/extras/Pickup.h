#pragma once

#include <lantern/gameplay/Pawn.h>
#include <lantern/scene/BodyComponent.h>
#include <lantern/scene/MeshComponent.h>

namespace lantern
{
/// Goes to a pawn that touches it, and comes back later or never. Its components are Trigger and Mesh.
LN_CLASS()
class GAMEPLAYEXTRAS_API Pickup : public Actor
{
    LN_BODY(Pickup)
public:
    Pickup();

    [[nodiscard]] bool IsAvailable() const { return isAvailable_; }
    [[nodiscard]] BodyComponent& GetTrigger() const { return *trigger_; }
    [[nodiscard]] MeshComponent& GetMesh() const { return *mesh_; }

    /// Asked in every physics step for as long as the pawn touches it.
    [[nodiscard]] virtual bool CanBeTakenBy(const Pawn& /*pawn*/) const { return true; }
    virtual void OnTaken(Pawn& /*pawn*/) {}

    /// After OnTaken. Both are only the server's.
    Delegate<Pawn&> onTaken;

    /// How long it stays away once taken. With 0 it is destroyed.
    LN_PROPERTY(Edit, Min = 0)
    float respawnSeconds = 10;

private:
    LN_TICK(Fixed)
    void Offer(float dt);
    void GiveTo(Pawn& pawn);
    void ShowAvailability();

    Handle<BodyComponent> trigger_;
    Handle<MeshComponent> mesh_;
    float secondsAway_ = 0;
    LN_PROPERTY(Transient, OnChange = ShowAvailability)
    Replicated<bool> isAvailable_ = true;
};

/// Waits for a pawn that is hurt.
LN_CLASS()
class GAMEPLAYEXTRAS_API HealthPickup : public Pickup
{
    LN_BODY(HealthPickup)
public:
    HealthPickup();
    [[nodiscard]] bool CanBeTakenBy(const Pawn& pawn) const override;
    void OnTaken(Pawn& pawn) override;

    LN_PROPERTY(Edit, Min = 0)
    float amount = 50;
};
}
