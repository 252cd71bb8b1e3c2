#include "src/Mover.h"

#include <lantern/core/Log.h>

namespace lantern
{
CharacterMovementComponent::CharacterMovementComponent() = default;
CharacterMovementComponent::~CharacterMovementComponent() = default;

void CharacterMovementComponent::OnFrameworkRegister()
{
    auto* character = Cast<Character>(&GetOwner());
    if (character && Mover::IsMovementOf(*character, *this))
        mover_ = std::make_unique<Mover>(*character);
    else
        LogError("{}.{} moves nothing: a Character has its own movement, and no other actor takes one",
                 GetOwner().GetName(), GetName());
}

void CharacterMovementComponent::OnFrameworkUnregister()
{
    // A hook that destroys the Character returns into the Mover, which therefore lasts as long as this object's memory.
    if (mover_)
        mover_->End();
}

Vec3 CharacterMovementComponent::GetVelocity() const
{
    return mover_ ? mover_->GetLook().velocity : Vec3(0);
}

MovementMode CharacterMovementComponent::GetMode() const
{
    return mover_ ? mover_->GetLook().mode : startMode;
}

bool CharacterMovementComponent::IsCrouching() const
{
    return mover_ && mover_->GetLook().isCrouching;
}

Vec3 CharacterMovementComponent::GetFeet() const
{
    const Transform place = GetOwner().GetTransform();
    return place.location - Up * (std::max(halfHeight.Get(), radius.Get()) * std::abs(place.scale.y));
}

BodyComponent* CharacterMovementComponent::GetBase() const
{
    return mover_ ? mover_->GetBase() : nullptr;
}

float CharacterMovementComponent::GetMaxSpeed() const
{
    return GetSpeedLimit(*this, GetMode(), IsCrouching());
}

int CharacterMovementComponent::CountCorrections() const
{
    return mover_ ? mover_->CountCorrections() : 0;
}

void CharacterMovementComponent::SetMode(MovementMode mode)
{
    if (mover_)
        mover_->Overrule([&](MoveStep& step) { step.state.mode = mode; });
    else
        startMode = mode;
}

void CharacterMovementComponent::Launch(const Vec3& velocity)
{
    if (mover_)
        mover_->Overrule([&](MoveStep& step) { step.Launch(velocity); });
}

bool CharacterMovementComponent::PlayRootMotion(Name clip)
{
    bool hasStarted = false;
    if (mover_)
        mover_->Overrule([&](MoveStep& step) { hasStarted = step.PlayRootMotion(clip); });
    return hasStarted;
}

void CharacterMovementComponent::Step(float /*dt*/)
{
    if (mover_)
        mover_->Step();
}

void CharacterMovementComponent::PlaceForFrame()
{
    if (mover_ && HasBegunPlay())
        mover_->FinishFrame();
}

void CharacterMovementComponent::OnSendInputs(std::uint32_t firstSequence, const std::string& inputs)
{
    if (mover_)
        mover_->ReceiveInputs(firstSequence, inputs);
}

void CharacterMovementComponent::OnShareEvent(Name event, float value)
{
    if (mover_)
        mover_->ReceiveEvent({event, value});
}

void CharacterMovementComponent::TakeReport()
{
    if (mover_)
        mover_->ReceiveReport();
}

void CharacterMovementComponent::TakeLook()
{
    if (mover_)
        mover_->ReceiveLook();
}
}
