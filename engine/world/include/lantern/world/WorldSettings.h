#pragma once

#include <lantern/object/SubclassOf.h>
#include <lantern/world/Actor.h>

namespace lantern
{
/// An actor that holds rules or state. When a world ends, these outlast the other actors.
LN_CLASS(Abstract)
class WORLD_API Info : public Actor
{
    LN_BODY(Info)
};

/// All that a world knows of its GameMode. Derive from GameModeBase, not from this.
LN_CLASS(Abstract)
class WORLD_API GameRules : public Info
{
    LN_BODY(GameRules)
private:
    friend class World;
    virtual void DriveStartPlay() = 0;
};

/// A map's own settings. Every world has one.
LN_CLASS()
class WORLD_API WorldSettings : public Info
{
    LN_BODY(WorldSettings)
public:
    /// Takes the place of the project's GameMode.
    LN_PROPERTY(Edit)
    SubclassOf<GameRules> gameMode;
    /// In metres per second squared. Read when the world is initialised.
    LN_PROPERTY(Edit)
    Vec3 gravity{0, -9.8F, 0};
    /// Starts the world's random numbers.
    LN_PROPERTY(Edit)
    std::uint32_t seed = 1;

    // For the engine only.

    /// Gives every actor BeginPlay. The GameState calls it.
    void NotifyBeginPlay();
};
}
