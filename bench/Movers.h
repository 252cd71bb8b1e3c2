#pragma once

#include <lantern/world/Actor.h>

namespace lantern::bench
{
LN_CLASS(Abstract)
class Mover : public Actor
{
    LN_BODY(Mover)
public:
    Vec3 position{0};
    Vec3 velocity{1, 2, 3};
};

/// Has a place in the world, and does nothing.
LN_CLASS()
class Marker : public Actor
{
    LN_BODY(Marker)
public:
    Marker();

    Vec3 velocity{1, 2, 3};
};

LN_CLASS()
class Cube : public Actor
{
    LN_BODY(Cube)
public:
    Cube();
};

LN_CLASS()
class BobbingCube : public Cube
{
    LN_BODY(BobbingCube)
public:
    void Tick(float dt) override;

    float speed = 1;
};

// Eight classes of each kind, every one with a Tick of its own, as eight unrelated actors in a game would have.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define BENCH_TICKING_CLASS(Self, Base)                                                                                \
    LN_CLASS()                                                                                                         \
    class Self : public Base                                                                                           \
    {                                                                                                                  \
        LN_BODY(Self)                                                                                                  \
    public:                                                                                                            \
        void Tick(float dt) override;                                                                                  \
    };
// NOLINTEND(bugprone-macro-parentheses)
#define BENCH_EIGHT_TIMES(Do) Do(0) Do(1) Do(2) Do(3) Do(4) Do(5) Do(6) Do(7)
#define BENCH_DECLARE(Number)                                                                                          \
    BENCH_TICKING_CLASS(MemberMover##Number, Mover) BENCH_TICKING_CLASS(TransformMover##Number, Marker)
BENCH_EIGHT_TIMES(BENCH_DECLARE)

/// Its tick takes about a microsecond.
LN_CLASS()
class Thinker : public Actor
{
    LN_BODY(Thinker)
public:
    void Tick(float dt) override;

    float thought = 0.5F;
};

LN_CLASS()
class ParallelThinker : public Thinker
{
    LN_BODY(ParallelThinker)
public:
    LN_TICK(Parallel)
    void Tick(float dt) override;
};
}
