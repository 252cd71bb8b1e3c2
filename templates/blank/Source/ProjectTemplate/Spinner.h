#pragma once

#include <lantern/world/Actor.h>

/// A cube that turns. LN_CLASS lets a map place it by name.
LN_CLASS()
class PROJECTTEMPLATE_API Spinner : public lantern::Actor
{
    LN_BODY(Spinner)
public:
    /// A constructor only sets defaults and adds components.
    Spinner();
    /// Overriding Tick is what makes a class tick. Parallel promises that it writes only to this actor.
    LN_TICK(Parallel)
    void Tick(float dt) override;

    /// LN_FUNCTION lets it be called by name.
    LN_FUNCTION()
    void Reverse();

    /// LN_PROPERTY lets a map set it, as "DegreesPerSecond".
    LN_PROPERTY(Edit, Min = -720, Max = 720)
    float degreesPerSecond = 90;
};
