#pragma once

#include <lantern/world/Actor.h>

/// A solid metre cube, which a map scales into floors, walls and ramps.
LN_CLASS()
class ARENA_API Block : public lantern::Actor
{
    LN_BODY(Block)
public:
    Block();
};

/// A box to knock over.
LN_CLASS()
class ARENA_API Crate : public lantern::Actor
{
    LN_BODY(Crate)
public:
    static constexpr float Side = 0.9F;

    Crate();
};

/// Builds a pyramid of crates where it stands.
LN_CLASS()
class ARENA_API CrateStack : public lantern::Actor
{
    LN_BODY(CrateStack)
public:
    CrateStack();
    void BeginPlay() override;

    LN_PROPERTY(Edit, Min = 1, Max = 20)
    int rows = 3;
};
