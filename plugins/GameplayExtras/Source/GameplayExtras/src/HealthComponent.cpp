#include <lantern/extras/HealthComponent.h>

#include <algorithm>

namespace lantern
{
float HealthComponent::ApplyDamage(float amount, Actor* causer)
{
    return amount > 0 && !isInvulnerable ? Lose(amount, causer) : 0;
}

void HealthComponent::Kill(Actor* causer)
{
    Lose(maxHealth, causer);
}

float HealthComponent::Lose(float amount, Actor* causer)
{
    if (isDead_ || !GetOwner().HasAuthority())
        return 0;
    // Settled before anyone is told, so that a callback which deals more damage cannot kill twice.
    const Damage damage{std::min(amount, GetHealth()), causer};
    const bool isFatal = amount >= GetHealth();
    lost_ += damage.amount;
    isDead_ = isFatal;
    onDamaged.Broadcast(damage);
    if (isFatal && isDead_)
        onDied.Broadcast(damage);
    return damage.amount;
}

float HealthComponent::Heal(float amount)
{
    const float gained = amount > 0 && !isDead_ && GetOwner().HasAuthority() ? std::min(amount, lost_.Get()) : 0;
    lost_ -= gained;
    if (gained > 0)
        onHealed.Broadcast(gained);
    return gained;
}

void HealthComponent::Revive()
{
    if (GetOwner().HasAuthority())
        isDead_ = false;
    Heal(lost_);
}

void HealthComponent::FollowServer()
{
    if (GetOwner().HasAuthority())
        return;
    const float change = lost_ - std::exchange(announcedLoss_, lost_.Get()).value_or(lost_);
    const bool hasJustDied = !std::exchange(hasAnnouncedDeath_, isDead_) && isDead_;
    if (change > 0)
        onDamaged.Broadcast({change});
    else if (change < 0)
        onHealed.Broadcast(-change);
    if (hasJustDied)
        onDied.Broadcast({std::max(change, 0.0F)});
}

float ApplyDamage(Actor& victim, float amount, Actor* causer)
{
    auto* health = victim.FindComponent<HealthComponent>();
    return health ? health->ApplyDamage(amount, causer) : 0;
}
}
