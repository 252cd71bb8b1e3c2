#pragma once

#include <lantern/world/Actor.h>
#include <lantern/world/Timers.h>

namespace lantern
{
/// What few actors have, and so none carries. It lies beside the actor's pool, where a constructor can reach it too.
struct Actor::Extras
{
    std::vector<Name> tags;
    Handle<Actor> owner;
    TimerHandle lifeTimer;
    float lifeSpan = 0;
    NetSettings net;
};
}
