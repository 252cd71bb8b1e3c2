#pragma once

#include <lantern/object/Reflection.h>

#include <cstdint>

namespace lantern
{
enum class NetRole : std::uint8_t
{
    Authority,       ///< The real one: on a server, in a game for one machine, or made by a client for itself.
    AutonomousProxy, ///< A client's copy of what it owns.
    SimulatedProxy,  ///< A client's copy of anything else that replicates.
    MapCopy, ///< A client's copy of a placed actor that does not replicate. It only goes when the server's does.
};

/// Which clients have an actor. Its owner's always does, unless it is Never.
LN_ENUM()
enum class Relevancy : std::uint8_t
{
    Automatic, ///< Nearby if it or a component has a replicated property or a remote function, and otherwise Never.
    Never,
    Nearby, ///< For an actor that has no place, everyone.
    Everyone,
    OwnerOnly,
};

/// How an actor replicates.
LN_STRUCT()
struct NetSettings
{
    LN_PROPERTY(Edit)
    Relevancy relevancy = Relevancy::Automatic;
    /// In metres over the ground. A player within it has the actor, and one half as far again does not.
    LN_PROPERTY(Edit, Min = 1, Max = 1000000)
    float distance = 150;
    /// Its share when there is more to send than a client's budget allows.
    LN_PROPERTY(Edit, Min = 0.001, Max = 1000)
    float priority = 1;
    /// Off, clients get only its first place, and then move it themselves.
    LN_PROPERTY(Edit)
    bool replicatesMovement = true;
};
}
