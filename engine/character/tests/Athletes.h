#pragma once

#include <lantern/character/Character.h>
#include <lantern/gameplay/AIController.h>
#include <lantern/gameplay/GameModeBase.h>

#include <cmath>
#include <map>

namespace lantern::test
{
/// Sprints on stamina, dashes, hangs in a mode of its own, and counts its events.
LN_CLASS()
class Athlete : public Character
{
    LN_BODY(Athlete)
public:
    void PreMove(MoveStep& step) override
    {
        const bool sprints = wantsSprint && stamina > 0;
        step.speedScale = (sprints ? 1.5F : 1) * throttle;
        stamina = std::clamp(stamina + (sprints ? -step.dt : step.dt / 2), -0.5F, 3.0F);
        if (std::exchange(wantsDash, false))
        {
            step.Launch(step.input * 12.0F + Up * 2.0F);
            step.Emit("Dash", 7);
        }
        if (std::exchange(wantsRoll, false) && !step.IsPlayingRootMotion())
            step.PlayRootMotion(rollClip);
        if (wantsClimb)
            step.state = {step.state.feet, Up, step.state.yaw, MovementMode::Custom};
        else if (step.state.mode == MovementMode::Custom)
            step.state.mode = MovementMode::Falling;
    }
    void PostMove(MoveStep& step) override
    {
        ++steps;
        peak = std::max(peak, step.state.feet.y);
        fallingSteps += step.state.mode == MovementMode::Falling ? 1 : 0;
        if (step.obstacle)
            bumped = step.obstacle->actor->GetName();
    }
    void OnJumped() override { ++events["Jumped"]; }
    void OnLanded(float speed) override
    {
        ++events["Landed"];
        landingSpeed = speed;
        if (diesOnLanding)
            Destroy();
    }
    void OnMoveEvent(Name event, float value) override { ++events[Format("{} {}", event, value)]; }
    void OnMovementModeChanged(MovementMode /*previous*/) override { modes.push_back(GetMovement().GetMode()); }

    [[nodiscard]] Vec3 GetFeet() const { return GetMovement().GetFeet(); }

    LN_PROPERTY(MoveInput)
    bool wantsSprint = false;
    LN_PROPERTY(MoveInput)
    bool wantsDash = false;
    LN_PROPERTY(MoveInput)
    bool wantsRoll = false;
    LN_PROPERTY(MoveInput)
    bool wantsClimb = false;
    LN_PROPERTY(MoveInput, Min = 0, Max = 1)
    float throttle = 1;
    LN_PROPERTY(Predicted)
    float stamina = 3;

    Name rollClip;
    int steps = 0;
    int fallingSteps = 0;
    float peak = -1000;
    float landingSpeed = 0;
    bool diesOnLanding = false;
    Name bumped;
    std::map<std::string, int> events;
    std::vector<MovementMode> modes;
};

LN_CLASS()
class Mannequin : public Athlete
{
    LN_BODY(Mannequin)
public:
    Mannequin()
    {
        rollClip = "Roll_RM";
        GetMesh().SetModel("/Game/Mannequin.gltf");
        GetMesh().SetRelativeRotation(RotationFromDegrees({0, 180, 0}));
    }
};

LN_CLASS()
class Pathfinder : public AIController
{
    LN_BODY(Pathfinder)
public:
    void OnMoveCompleted(MoveResult result) override { lastResult = result; }

    std::optional<MoveResult> lastResult;
};

/// A metre cube.
LN_CLASS()
class Slab : public Actor
{
    LN_BODY(Slab)
public:
    Slab() : body(AddComponent<BodyComponent>("Body")) {}

    Handle<BodyComponent> body;
};

/// Goes round and along, and the server tells its clients where.
LN_CLASS()
class Carousel : public Slab
{
    LN_BODY(Carousel)
public:
    Carousel()
    {
        body->SetMotion(BodyMotion::Kinematic);
        SetNet({.relevancy = Relevancy::Everyone});
    }
    void FixedTick(float /*dt*/) override
    {
        if (!HasAuthority())
            return;
        body->SetVelocity(velocity);
        body->SetAngularVelocity(Up * spin);
    }

    Vec3 velocity{0};
    float spin = 0;
};

LN_CLASS()
class GymMode : public GameModeBase
{
    LN_BODY(GymMode)
public:
    GymMode() { pawnClass = ClassOf<Athlete>(); }
};

LN_CLASS()
class MannequinMode : public GameModeBase
{
    LN_BODY(MannequinMode)
public:
    MannequinMode() { pawnClass = ClassOf<Mannequin>(); }
};

LN_CLASS()
class Umpire : public GameNetworkManager
{
    LN_BODY(Umpire)
public:
    void OnFastClock(PlayerController& /*player*/) override { ++calls; }

    int calls = 0;
};

LN_CLASS()
class UmpiredMode : public GymMode
{
    LN_BODY(UmpiredMode)
public:
    UmpiredMode() { networkManagerClass = ClassOf<Umpire>(); }
};
}
