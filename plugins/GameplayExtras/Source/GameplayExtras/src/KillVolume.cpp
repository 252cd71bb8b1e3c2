#include <lantern/extras/HealthComponent.h>
#include <lantern/extras/KillVolume.h>
#include <lantern/gameplay/Pawn.h>

#include <algorithm>

namespace lantern
{
KillVolume::KillVolume() : trigger_(AddComponent<BodyComponent>("Trigger"))
{
    trigger_->SetTrigger(true);
}

void KillVolume::Harm(float dt)
{
    if (!trigger_)
        return;
    // An actor with several bodies is hurt once.
    std::vector<const Actor*> harmed;
    for (const BodyComponent* body : trigger_->GetOverlaps())
    {
        Actor& victim = body->GetOwner();
        if (body->IsTrigger() || victim.IsDestroyed() || std::ranges::contains(harmed, &victim))
            continue;
        harmed.push_back(&victim);
        auto* health = victim.FindComponent<HealthComponent>();
        if (damagePerSecond > 0)
            ApplyDamage(victim, damagePerSecond * dt, this);
        else if (health)
            health->Kill(this);
        else if (body->GetMotion() == BodyMotion::Dynamic || victim.IsA<Pawn>())
            victim.Destroy();
    }
}
}
