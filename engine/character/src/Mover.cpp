#include "src/Mover.h"

#include "src/Base.h"

#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/PlayerController.h>

// What every role shares. The folder net has the server's and the client's parts.
namespace lantern
{
Mover::Mover(Character& character) : character_(character), movement_(character.GetMovement()), presenter_(character)
{
    look_.mode = record_.state.mode = movement_.startMode;
    if (HasParts())
        presenter_.FitCapsule(false);
}

bool Mover::HasParts() const
{
    return !hasEnded_ && !character_.IsDestroyed() && character_.capsule_ && character_.mesh_;
}

bool Mover::CanMove() const
{
    if (!HasParts() || !movement_.IsActive())
        return false;
    const BodyComponent& capsule = character_.GetCapsule();
    return capsule.IsActive() && !capsule.GetParent() && capsule.GetMotion() == BodyMotion::Kinematic;
}

StepInput Mover::TakeLocalInput()
{
    const Controller* controller = character_.GetController();
    return {character_.GetMoveInput(),
            controller ? controller->GetControlRotation() : RotationFromYaw(record_.state.yaw),
            std::exchange(character_.wantsJump_, false), character_.wantsCrouch_,
            predictor_ && record_.base ? std::optional(record_.baseYaw) : std::nullopt};
}

void Mover::FollowGame()
{
    if (presenter_.AdoptMove(record_) && remote_)
    {
        remote_->steppedFeet = record_.state.feet;
        remote_->reportsDue = 1;
    }
}

// Or it would run on the spot, and afterwards jump to wherever its base had gone.
void Mover::Rest()
{
    if (record_.state.velocity == Vec3(0) && !record_.base)
        return;
    ChooseBase(record_, record_.state.feet, nullptr);
    record_.state.velocity = Vec3(0);
    Publish();
}

void Mover::Step()
{
    character_.HasAuthority() ? FollowController() : FollowReport();
    if (!CanMove() || !(character_.HasAuthority() || predictor_))
        return;
    if (!predictor_)
        FollowGame();
    FollowBase(record_, movement_.turnsWithBase);
    presenter_.BeginStep(record_);
    isStepping_ = true;
    if (remote_)
        StepRemote();
    else if (predictor_)
        predictor_->Step(TakeLocalInput());
    else
        Stepper(character_, record_, events_).Run(TakeLocalInput(), true);
    isStepping_ = false;
    if (!CanMove())
        return;
    if (!predictor_)
        FollowGame();
    presenter_.EndStep(record_);
    Publish();
}

void Mover::Overrule(FunctionRef<void(MoveStep&)> change)
{
    detail::CheckNotInParallelTick("change a Character's movement");
    if (!character_.HasAuthority() || !HasParts())
        return;
    LN_VERIFY(!isStepping_, "In PreMove and PostMove, change the movement of {} through the MoveStep",
              character_.GetName());
    if (CanMove())
        FollowGame();
    Stepper(character_, record_, events_).Change(change);
    if (remote_)
        remote_->reportsDue = 1;
    Publish();
}

void Mover::Publish()
{
    if (CanMove())
        presenter_.Place(record_.state);
    const MoveState& state = record_.state;
    const detail::MoveLook look{state.velocity, state.mode, state.isCrouching, record_.clip, record_.clipCount};
    if (character_.HasAuthority())
    {
        detail::MoveLook rounded = look;
        rounded.velocity = glm::round(look.velocity * 4.0F) / 4.0F;
        if (movement_.look_.Get() != rounded)
            movement_.look_ = rounded;
    }
    Show(look);
    // A hook may launch it, which comes back here.
    while (!events_.empty() && HasParts())
    {
        const MoveEvent event = events_.front();
        events_.erase(events_.begin());
        if (character_.HasAuthority())
            movement_.ShareEvent(event.name, event.value);
        Announce(event);
    }
}

void Mover::Show(const detail::MoveLook& look)
{
    const MovementMode previous = std::exchange(look_, look).mode;
    presenter_.FitCapsule(look.isCrouching);
    presenter_.Animate(look, static_cast<float>(record_.clipSteps) * World::FixedStepSeconds);
    if (previous != look.mode && character_.HasBegunPlay())
        character_.OnMovementModeChanged(previous);
}

void Mover::Announce(const MoveEvent& event)
{
    if (event.name == MoveEvent::Jumped)
        character_.OnJumped();
    else if (event.name == MoveEvent::Landed)
        character_.OnLanded(event.value);
    else
        character_.OnMoveEvent(event.name, event.value);
}

void Mover::FinishFrame()
{
    // An inactive component has no steps in which to tell its client so.
    if (remote_)
        FollowController();
    else if (predictor_ && !CanMove())
        FollowReport();
    ShowDelayed();
    if (character_.HasAuthority() && HasParts() && !CanMove())
        Rest();
    if (!CanMove() || !(character_.HasAuthority() || predictor_))
        return;
    if (!predictor_)
        FollowGame();
    else if (const std::optional<Predictor::Packet> packet = predictor_->TakePacket(movement_.prediction_))
        movement_.SendInputs(packet->firstSequence, packet->inputs);
    if (record_.base || predictor_)
    {
        FollowBase(record_, movement_.turnsWithBase);
        presenter_.Place(record_.state);
    }

    const GameInstance* game = GetGameInstance(character_);
    if (game && game->GetLocalPlayers().empty())
        return;
    const float turn = presenter_.Draw(record_);
    if (auto* player = turn != 0 ? Cast<PlayerController>(character_.GetController()) : nullptr;
        player && player->GetLocalPlayer())
        player->Turn(glm::degrees(turn), 0);
}
}
