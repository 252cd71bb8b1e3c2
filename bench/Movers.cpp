#include "Movers.h"

namespace lantern::bench
{
Marker::Marker()
{
    AddComponent<SceneComponent>("Root");
}

#define BENCH_DEFINE(Number)                                                                                           \
    void MemberMover##Number::Tick(float dt)                                                                           \
    {                                                                                                                  \
        position += velocity * dt;                                                                                     \
    }                                                                                                                  \
    void TransformMover##Number::Tick(float dt)                                                                        \
    {                                                                                                                  \
        SetLocation(GetLocation() + velocity * dt);                                                                    \
    }
BENCH_EIGHT_TIMES(BENCH_DEFINE)

void Thinker::Tick(float dt)
{
    float value = thought;
    for (int round = 0; round < 500; ++round)
        value = value * 0.99F + dt;
    thought = value;
}

void ParallelThinker::Tick(float dt)
{
    Thinker::Tick(dt);
}
}
