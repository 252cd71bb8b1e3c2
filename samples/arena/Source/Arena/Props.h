#pragma once

#include <lantern/character/WaterVolume.h>
#include <lantern/extras/KillVolume.h>

/// A solid metre cube, which a map scales into floors, walls and ramps.
LN_CLASS()
class ARENA_API Block : public lantern::Actor
{
    LN_BODY(Block)
public:
    Block();
};

/// A metre cube of steps that rise along X, which a map scales.
LN_CLASS()
class ARENA_API Stairs : public lantern::Actor
{
    LN_BODY(Stairs)
public:
    Stairs();
    void OnConstruction() override;

    LN_PROPERTY(Edit, Min = 1, Max = 64)
    int steps = 8;
    LN_PROPERTY(Edit, Min = 0)
    lantern::Color color;
};

LN_CLASS()
class ARENA_API Water : public lantern::WaterVolume
{
    LN_BODY(Water)
public:
    Water();
};

/// It burns, and bots go round it.
LN_CLASS()
class ARENA_API Lava : public lantern::KillVolume
{
    LN_BODY(Lava)
public:
    Lava();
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
