#pragma once

#include <lantern/scene/BodyComponent.h>
#include <lantern/scene/MeshComponent.h>
#include <lantern/world/Actor.h>

/// Gives points to the runner who touches it, and comes back after a while.
LN_CLASS()
class ARENA_API Coin : public lantern::Actor
{
    LN_BODY(Coin)
public:
    Coin();
    void BeginPlay() override;
    /// Spinning touches nothing but the coin itself, so all coins can do it at once.
    LN_TICK(Parallel)
    void Tick(float dt) override;

    [[nodiscard]] bool IsAvailable() const { return secondsAway_ <= 0; }

    /// Points for the runner who takes it.
    LN_PROPERTY(Edit, Min = 1)
    int value = 1;
    /// How long it stays away once taken.
    LN_PROPERTY(Edit, Min = 0.1)
    float respawnSeconds = 6;

private:
    void OfferTo(lantern::BodyComponent& toucher);
    void ComeBack();

    lantern::Handle<lantern::BodyComponent> trigger_;
    lantern::Handle<lantern::MeshComponent> mesh_;
    float age_ = 0;
    float secondsAway_ = 0;
};
