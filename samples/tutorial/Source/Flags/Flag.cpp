#include "Flag.h"

#include "FlagsGameMode.h"

#include <lantern/scene/BodyComponent.h>
#include <lantern/world/World.h>

using namespace lantern;

Flag::Flag()
{
    auto& trigger = AddComponent<BodyComponent>("Trigger");
    trigger.SetMotion(BodyMotion::Kinematic);
    trigger.SetSphere(1);
    trigger.SetTrigger(true);
    trigger.OnBeginOverlap().Add(*this, [this](BodyComponent& other) {
        if (auto* pawn = Cast<Pawn>(&other.GetOwner()); pawn && HasAuthority())
            Touch(*pawn);
    });
}

void Flag::Touch(Pawn& pawn)
{
    auto* mode = GetGameMode<FlagsGameMode>(*this);
    const std::optional<Team> side = GetTeam(pawn);
    if (!side || !mode || mode->GetMatchState() != MatchState::InProgress)
        return;
    if (carrier)
    {
        if (side == team)
            carrier = nullptr;
    }
    else if (side != team)
        carrier = pawn;
    else
        for (Flag* other : GetWorld().FindActors<Flag>())
            if (other->carrier == pawn)
            {
                other->carrier = nullptr;
                mode->Score(team);
            }
}

// Also runs when the carrier is destroyed, as when its player leaves.
void Flag::FollowCarrier()
{
    if (!HasAuthority())
        return;
    Detach();
    SetTransform(carrier ? Transform{.location = {0, 0.4F, 0.25F}} : home_);
    if (carrier)
        AttachTo(*carrier.Get()).value();
}
