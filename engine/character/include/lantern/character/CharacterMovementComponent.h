#pragma once

#include <lantern/character/detail/MoveRecord.h>
#include <lantern/gameplay/GameNetworkManager.h>
#include <lantern/gameplay/detail/LateMover.h>

namespace lantern
{
class Character;

/// Which way a Character turns.
LN_ENUM()
enum class Facing : std::uint8_t
{
    Movement,
    Aim,
    Fixed, ///< Only the game turns it.
};

/// Moves a Character, once for each fixed step. It rests while it is inactive, the Character is attached to something,
/// or the capsule is not kinematic. Change its properties on the server; they reach the client that needs them.
LN_CLASS()
class CHARACTER_API CharacterMovementComponent : public detail::LateMover
{
    LN_BODY(CharacterMovementComponent)
public:
    CharacterMovementComponent();
    ~CharacterMovementComponent() override;

    /// On every machine. The velocity is apart from that of a platform that carries it.
    [[nodiscard]] Vec3 GetVelocity() const;
    [[nodiscard]] MovementMode GetMode() const;
    [[nodiscard]] bool IsCrouching() const;
    [[nodiscard]] Vec3 GetFeet() const;
    /// The moving body that it rides, if any. A client knows it only for its own Character.
    [[nodiscard]] BodyComponent* GetBase() const;
    /// What a full input asks for in its present mode.
    [[nodiscard]] float GetMaxSpeed() const;
    /// How often this client's prediction has been wrong.
    [[nodiscard]] int CountCorrections() const;

    /// These act only where the Character has authority, and its client is then corrected. MoveStep has the same, to
    /// be predicted.
    void SetMode(MovementMode mode);
    void Launch(const Vec3& velocity);
    bool PlayRootMotion(Name clip);

    /// In metres, before the actor's scale. The actor's location is the middle of the standing capsule.
    LN_PROPERTY(Edit, Min = 0.05, Max = 50)
    Replicated<float> radius = 0.34F;
    LN_PROPERTY(Edit, Min = 0.05, Max = 100)
    Replicated<float> halfHeight = 0.88F;
    LN_PROPERTY(Edit, Min = 0.05, Max = 100)
    Replicated<float> crouchedHalfHeight = 0.6F;

    /// In metres per second.
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> walkSpeed = 6;
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> crouchSpeed = 3;
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> swimSpeed = 3;
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> flySpeed = 6;
    /// In metres per second squared, with input and without.
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> acceleration = 20.48F;
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> braking = 20.48F;
    /// How quickly, each second, it loses speed that its input does not ask for. Ice has nearly none.
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> friction = 8;
    /// In metres.
    LN_PROPERTY(Edit, OwnerOnly, Min = 0, Max = 100)
    Replicated<float> maxStepHeight = 0.45F;
    LN_PROPERTY(Edit, OwnerOnly, Min = 1, Max = 89)
    Replicated<float> maxSlopeDegrees = 44.8F;

    /// In metres per second, from the ground and out of water.
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> jumpSpeed = 4.2F;
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> waterJumpSpeed = 6;
    /// Between two landings; 2 is a double jump.
    LN_PROPERTY(Edit, OwnerOnly, Min = 0, Max = 255)
    Replicated<int> maxJumps = 1;
    /// A jump still counts this long after leaving a ledge, or before landing.
    LN_PROPERTY(Edit, OwnerOnly, Min = 0, Max = 4)
    Replicated<float> jumpGraceSeconds = 0.1F;
    /// The share of its acceleration that it has in the air.
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> airControl = 0.05F;
    /// Multiplies the downward part of the world's gravity.
    LN_PROPERTY(Edit, OwnerOnly)
    Replicated<float> gravityScale = 1;
    /// In metres per second.
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> maxFallSpeed = 55;
    /// In metres per second, at which it rises in water. Below 0 it sinks.
    LN_PROPERTY(Edit, OwnerOnly)
    Replicated<float> floatSpeed = 0.8F;

    LN_PROPERTY(Edit, OwnerOnly)
    Replicated<Facing> facing = Facing::Movement;
    /// In degrees per second, towards its movement.
    LN_PROPERTY(Edit, OwnerOnly, Min = 0)
    Replicated<float> turnSpeed = 720;
    /// Whether it and its player's aim turn with the platform that it rides.
    LN_PROPERTY(Edit, OwnerOnly)
    Replicated<bool> turnsWithBase = true;

    LN_PROPERTY(Edit)
    MovementMode startMode = MovementMode::Walking;
    /// In newtons, on the dynamic bodies that it walks into.
    LN_PROPERTY(Edit, Min = 0)
    float pushForce = 500;
    /// In kilograms, on those that it stands on.
    LN_PROPERTY(Edit, Min = 0)
    float mass = 70;

private:
    friend class Character;
    friend class Mover;
    friend class Stepper;

    /// After the FixedTick of its Character, and of what it stands on.
    LN_TICK(Fixed = Low)
    void Step(float dt);
    void PlaceForFrame() final;
    void OnFrameworkRegister() final;
    void OnFrameworkUnregister() final;

    LN_FUNCTION(Server, Unreliable)
    void SendInputs(std::uint32_t firstSequence, const std::string& inputs);
    void OnSendInputs(std::uint32_t firstSequence, const std::string& inputs);
    LN_FUNCTION(Multicast, Unreliable)
    void ShareEvent(Name event, float value);
    void OnShareEvent(Name event, float value);
    void TakeReport();
    void TakeLook();

    LN_PROPERTY(Transient, OwnerOnly, OnChange = TakeReport)
    Replicated<detail::MoveReport> report_;
    LN_PROPERTY(Transient, OwnerOnly)
    Replicated<PredictionSettings> prediction_;
    /// The server's, which the game may have changed since the map was loaded.
    LN_PROPERTY(Transient, OwnerOnly)
    Replicated<float> worldGravity_;
    LN_PROPERTY(Transient, Step = 0.25, OnChange = TakeLook)
    Replicated<detail::MoveLook> look_;
    std::unique_ptr<class Mover> mover_;
};
}
