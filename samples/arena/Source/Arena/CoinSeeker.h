#pragma once

#include "Coin.h"

class Runner;

/// A bot's whole mind: runs to a near coin, steers round what is in the way, and gives up on one it cannot reach.
class ARENA_API CoinSeeker
{
public:
    void Steer(Runner& runner, float dt);

private:
    void ChooseTarget(const Runner& runner);

    lantern::Handle<Coin> target_;
    float patience_ = 0;
};
