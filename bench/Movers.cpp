#include "Movers.h"

#include <lantern/assets/Primitives.h>
#include <lantern/scene/MeshComponent.h>

namespace lantern::bench
{
Marker::Marker()
{
    AddComponent<SceneComponent>("Root");
}

Cube::Cube()
{
    AddComponent<MeshComponent>("Mesh").SetModel(shapes::Cube);
}

void BobbingCube::Tick(float dt)
{
    speed -= GetLocation().y * dt;
    SetLocation(GetLocation() + Up * speed * dt);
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
