#pragma once

#include <lantern/gameplay/Pawn.h>

namespace lantern::test
{
/// Counts its ticks, and decides late in the frame.
LN_CLASS()
class LateController : public Controller
{
    LN_BODY(LateController)
public:
    LN_TICK(FrameEnd)
    void Tick(float /*dt*/) override { ++ticks; }

    int ticks = 0;
};

LN_CLASS()
class CountingPawn : public Pawn
{
    LN_BODY(CountingPawn)
public:
    void Tick(float /*dt*/) override { ticksSeen.push_back(watched->ticks); }

    Handle<LateController> watched;
    std::vector<int> ticksSeen;
};
}
