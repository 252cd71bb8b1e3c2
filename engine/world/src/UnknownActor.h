#pragma once

#include <lantern/world/Actor.h>

namespace lantern
{
/// Holds the name and place of an actor whose class is missing.
LN_CLASS()
class UnknownActor final : public Actor
{
    LN_BODY(UnknownActor)
public:
    UnknownActor() { AddComponent<SceneComponent>("Root"); }
};
}
