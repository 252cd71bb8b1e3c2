#pragma once

#include <lantern/core/Delegate.h>
#include <lantern/world/Actor.h>

#include <optional>

namespace lantern
{
struct Damage
{
    float amount = 0;        ///< What was really taken.
    Actor* causer = nullptr; ///< Null for none.
};

/// Lets its actor be hurt, healed and killed. Death only fires onDied: the actor stays until the game destroys it.
/// Only the server's changes. A client's fires the same events, with no causer.
LN_CLASS()
class GAMEPLAYEXTRAS_API HealthComponent : public ActorComponent
{
    LN_BODY(HealthComponent)
public:
    LN_FUNCTION()
    [[nodiscard]] float GetHealth() const { return isDead_ ? 0 : glm::max(maxHealth - lost_, 0.0F); }
    [[nodiscard]] bool IsDead() const { return isDead_; }

    /// Both return how much health changed: none for the dead, or for an amount that is not above zero.
    float ApplyDamage(float amount, Actor* causer = nullptr);
    LN_FUNCTION()
    float Heal(float amount);
    /// Even if it is invulnerable.
    void Kill(Actor* causer = nullptr);
    /// Back to life, and to full health.
    LN_FUNCTION()
    void Revive();

    Delegate<const Damage&> onDamaged;
    Delegate<float> onHealed;
    /// Once for each life, after the last onDamaged.
    Delegate<const Damage&> onDied;

    LN_PROPERTY(Edit, Min = 0.001)
    float maxHealth = 100;
    LN_PROPERTY(Edit)
    bool isInvulnerable = false;

private:
    float Lose(float amount, Actor* causer);

    void FollowServer();

    LN_PROPERTY(Transient, OnChange = FollowServer)
    Replicated<float> lost_;
    LN_PROPERTY(Transient, OnChange = FollowServer)
    Replicated<bool> isDead_;
    std::optional<float> announcedLoss_; ///< These two are a client's.
    bool hasAnnouncedDeath_ = false;
};

/// Hurts an actor if it has a HealthComponent, and returns how much.
GAMEPLAYEXTRAS_API float ApplyDamage(Actor& victim, float amount, Actor* causer = nullptr);
}
