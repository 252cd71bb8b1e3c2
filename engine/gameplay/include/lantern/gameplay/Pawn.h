#pragma once

#include <lantern/gameplay/AIController.h>
#include <lantern/gameplay/InputContext.h>

namespace lantern
{
/// A pawn on foot, as navigation sees it.
struct Walker
{
    Vec3 feet;
    Vec3 velocity;
    float radius;
    float height;
    float maxSpeed; ///< What a move input of length 1 asks for.
};

/// An actor that a controller can possess.
LN_CLASS()
class GAMEPLAY_API Pawn : public Actor
{
    LN_BODY(Pawn)
public:
    [[nodiscard]] Controller* GetController() const { return controller_.Get().Get(); }
    /// Its controller's, if it has one. A client has this for every pawn, and the controller only for its own.
    [[nodiscard]] PlayerState* GetPlayerState() const;

    /// Its controller lets go and may respawn, while the pawn stays until it is destroyed. Does nothing a second time.
    void Die(Controller* killer = nullptr);
    [[nodiscard]] bool IsDead() const { return isDead_; }

    /// Where its controller wants it to go, in the world; the length is cut to 1, which is full speed. It holds until
    /// it is set again or the controller goes, so Tick and FixedTick may both read it. A client's reaches the server.
    void SetMoveInput(const Vec3& direction);
    [[nodiscard]] Vec3 GetMoveInput() const { return moveInput_; }
    /// Whether it follows the upward part of that.
    [[nodiscard]] virtual bool CanFly() const { return false; }
    /// A pawn that gives one is led along the navmesh by its AIController, and bots keep clear of it.
    [[nodiscard]] virtual std::optional<Walker> GetWalker() const { return std::nullopt; }

    virtual void PossessedBy(Controller& /*controller*/) {}
    virtual void UnPossessed() {}
    /// It has no controller any more. A client is not told of the killer.
    virtual void OnDied(Controller* /*killer*/) {}
    /// Its player's actions, after their controller has had them. In a pause, only releases.
    virtual void OnAction(const ActionEvent& /*event*/) {}

    /// Active for its player for as long as they possess it.
    LN_PROPERTY(Edit)
    Name inputContext;

    /// One is spawned for a pawn that is initialised with no controller, and is destroyed with that pawn unless it
    /// has taken another or has a PlayerState.
    LN_PROPERTY(Edit)
    SubclassOf<AIController> aiControllerClass;
    /// In a map: the local player of this index starts in it instead of in a new pawn. -1 is nobody.
    LN_PROPERTY(Edit, Min = -1)
    int autoPossessPlayer = -1;

    LN_TICK(Hook, AfterInStage = Controller)
    void Tick(float /*dt*/) override {}
    LN_TICK(Hook, AfterInStage = Controller)
    void FixedTick(float /*dt*/) override {}

private:
    friend class Controller;
    friend class GameModeBase;
    void OnFrameworkPostInitialize() final;
    void OnFrameworkTearDown() final;

    void FollowServer();

    LN_PROPERTY(Transient)
    Replicated<Handle<Controller>> controller_;
    LN_PROPERTY(Transient)
    Replicated<Handle<PlayerState>> playerState_;
    LN_PROPERTY(Transient, OnChange = FollowServer)
    Replicated<bool> isDead_;
    Handle<AIController> ownBot_;
    Vec3 moveInput_{0};
    bool isSpokenFor_ = false;
    bool goesWithController_ = false;
};

/// Flies through everything, by the input context Flying or as a bot steers it. A GameMode's pawn until it names
/// another.
LN_CLASS()
class GAMEPLAY_API DefaultPawn : public Pawn
{
    LN_BODY(DefaultPawn)
public:
    DefaultPawn();
    [[nodiscard]] bool CanFly() const override { return true; }

    /// In metres per second; the action FlyFast triples it.
    LN_PROPERTY(Edit, Min = 0)
    float speed = 6;

private:
    LN_TICK(AfterInStage = Controller)
    void Fly(float dt);
    LN_FUNCTION(Server, Unreliable)
    void SendFlight(Vec3 way);
    void OnSendFlight(Vec3 way);

    Vec3 flight_{0}; ///< In multiples of its speed.
    double flightTime_ = 0;
};

/// The pawn of a player who only watches.
LN_CLASS()
class GAMEPLAY_API SpectatorPawn : public DefaultPawn
{
    LN_BODY(SpectatorPawn)
};
}
