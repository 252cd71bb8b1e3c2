#pragma once

#include "TestRules.h"

#include <lantern/world/WorldSubsystem.h>

namespace lantern::test
{
LN_CLASS()
class Souvenir : public Object
{
    LN_BODY(Souvenir)
};

LN_CLASS()
class Luggage : public Actor
{
    LN_BODY(Luggage)
public:
    Luggage() { AddComponent<BodyComponent>("Body").SetMotion(BodyMotion::Kinematic); }
    void BeginPlay() override
    {
        souvenir = NewObject<Souvenir>(*this);
        Witness::Note(*this, "Luggage.BeginPlay");
    }
    void Tick(float /*dt*/) override { ++ticks; }
    void EndPlay(EndPlayReason reason) override
    {
        Witness::Note(*this, reason == EndPlayReason::LevelTransition ? "Luggage.Left" : "Luggage.Ended");
    }

    LN_PROPERTY()
    Handle<Souvenir> souvenir;
    int ticks = 0;
};

LN_CLASS()
class RichState : public PlayerState
{
    LN_BODY(RichState)
};

LN_CLASS()
class RichController : public PlayerController
{
    LN_BODY(RichController)
};

/// Takes along whatever has the tag Keep.
LN_CLASS()
class TouringMode : public MatchMode
{
    LN_BODY(TouringMode)
public:
    TouringMode()
    {
        useSeamlessTravel = true;
        transitionMap = "Tunnel";
    }
    void GetSeamlessTravelActors(std::vector<Handle<Actor>>& kept) override
    {
        kept.append_range(GetWorld().FindActorsWithTag("Keep"));
    }
    void PostLogin(PlayerController& /*player*/) override { Witness::Note(*this, "Mode.PostLogin"); }
    void Logout(PlayerController& /*player*/) override { Witness::Note(*this, "Mode.Logout"); }
    void HandleSeamlessTravelPlayer(Controller& /*controller*/) override { Witness::Note(*this, "Mode.Arrived"); }
    void PostSeamlessTravel() override { Witness::Note(*this, "Mode.AllArrived"); }
};
}
