#pragma once

#include <lantern/scene/BodyComponent.h>
#include <lantern/world/Actor.h>

namespace lantern
{
/// An unseen metre cube, to be scaled, that is deadly to what moves into it. Its component is Trigger.
LN_CLASS()
class GAMEPLAYEXTRAS_API KillVolume : public Actor
{
    LN_BODY(KillVolume)
public:
    KillVolume();

    /// With 0 it kills at once, and destroys a pawn or dynamic actor that has no HealthComponent. Otherwise it only
    /// hurts.
    LN_PROPERTY(Edit, Min = 0)
    float damagePerSecond = 0;

private:
    LN_TICK(Fixed)
    void Harm(float dt);

    Handle<BodyComponent> trigger_;
};
}
