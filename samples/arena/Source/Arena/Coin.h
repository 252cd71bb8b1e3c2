#pragma once

#include <lantern/extras/Pickup.h>

/// Gives points to the runner who touches it during the match, and comes back after a while.
LN_CLASS()
class ARENA_API Coin : public lantern::Pickup
{
    LN_BODY(Coin)
public:
    Coin();
    void BeginPlay() override;
    /// Spinning touches nothing but the coin itself, so all coins can do it at once.
    LN_TICK(Parallel)
    void Tick(float dt) override;
    [[nodiscard]] bool CanBeTakenBy(const lantern::Pawn& pawn) const override;
    void OnTaken(lantern::Pawn& pawn) override;

    /// One that is near a runner, and not the one that it went for last. Null if there is none.
    [[nodiscard]] static const Coin* Choose(const lantern::Pawn& runner, const Coin* last);

    /// Points for the runner who takes it.
    LN_PROPERTY(Edit, Min = 1)
    int value = 1;

private:
    float age_ = 0;
};
