#pragma once

#include <lantern/core/Delegate.h>

namespace lantern
{
class Object;

/// Events of every actor, and of whatever NewObject makes, in all of an engine's worlds. The Engine has them.
struct ObjectEvents
{
    /// For an actor, just after its OnConstruction.
    Delegate<Object&> onObjectCreated;
    /// For an actor, before its EndPlay. An object that ends with its world or engine, and is no actor, has none.
    /// Handles to one that was collected already read null.
    Delegate<Object&> onObjectDestroyed;
};
}
