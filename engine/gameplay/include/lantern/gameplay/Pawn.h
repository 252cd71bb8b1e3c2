#pragma once

#include <lantern/gameplay/Controller.h>

namespace lantern
{
/// An actor that a controller can possess.
LN_CLASS()
class GAMEPLAY_API Pawn : public Actor
{
    LN_BODY(Pawn)
public:
    [[nodiscard]] Controller* GetController() const { return controller_.Get(); }
    /// Its controller's, if it has one.
    [[nodiscard]] PlayerState* GetPlayerState() const;

    virtual void PossessedBy(Controller& /*controller*/) {}
    virtual void UnPossessed() {}

    LN_TICK(Hook, After = Controller)
    void Tick(float /*dt*/) override {}
    LN_TICK(Hook, After = Controller)
    void FixedTick(float /*dt*/) override {}

private:
    friend class Controller;
    void OnFrameworkTearDown() final;

    Handle<Controller> controller_;
};

/// Flies through everything, with WASD, Q and E, and the mouse. A GameMode's pawn until it names another.
LN_CLASS()
class GAMEPLAY_API DefaultPawn : public Pawn
{
    LN_BODY(DefaultPawn)
public:
    DefaultPawn() { AddComponent<SceneComponent>("Root"); }

    /// In metres per second; Shift triples it.
    LN_PROPERTY(Edit, Min = 0)
    float speed = 6;

private:
    LN_TICK(After = Controller)
    void Fly(float dt);
};

/// The pawn of a player who only watches.
LN_CLASS()
class GAMEPLAY_API SpectatorPawn : public DefaultPawn
{
    LN_BODY(SpectatorPawn)
};
}
