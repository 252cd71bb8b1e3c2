#pragma once

#include <lantern/gameplay/PlayerController.h>

namespace lantern::test
{
/// A class that only the test program has.
LN_CLASS()
class Stopwatch : public Actor
{
    LN_BODY(Stopwatch)
public:
    void Tick(float dt) override
    {
        seconds += dt;
        ++frames;
    }

    double seconds = 0;
    int frames = 0;
};
}
