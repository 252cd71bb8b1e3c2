#include "src/input/ActionMapper.h"
#include "src/input/SavedBindings.h"

#include <lantern/gameplay/Pawn.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/gameplay/detail/InputStage.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
namespace
{
bool IsMotion(Key key)
{
    return key >= Key::MouseWheelDown && key <= Key::MouseMoveUp;
}

float GetMotion(const InputState& input, Key key)
{
    switch (key)
    {
    case Key::MouseWheelDown: return std::max(-input.GetWheelDelta(), 0.0F);
    case Key::MouseWheelUp: return std::max(input.GetWheelDelta(), 0.0F);
    case Key::MouseMoveLeft: return std::max(-input.GetMouseDelta().x, 0.0F);
    case Key::MouseMoveRight: return std::max(input.GetMouseDelta().x, 0.0F);
    case Key::MouseMoveDown: return std::max(input.GetMouseDelta().y, 0.0F);
    case Key::MouseMoveUp: return std::max(-input.GetMouseDelta().y, 0.0F);
    default: return 0;
    }
}

template <class Measure>
Vec2 SumDirections(const AxisBinding& binding, Measure measure)
{
    return {measure(binding.right) - measure(binding.left), measure(binding.up) - measure(binding.down)};
}

// The dead zone is round, so that a stick does not snap to its axes, and the rest is stretched to start from 0.
Vec2 GetPush(const InputState& input, const AxisBinding& binding)
{
    const Vec2 push = SumDirections(binding, [&](Key key) { return IsMotion(key) ? 0 : input.GetValue(key); });
    const float length = glm::length(push);
    if (length <= binding.deadZone)
        return Vec2(0);
    return push / length * ((std::min(length, 1.0F) - binding.deadZone) / (1 - binding.deadZone));
}

Pawn* FindPawn(const Handle<LocalPlayer>& player)
{
    return player && player->GetController() ? player->GetController()->GetPawn() : nullptr;
}
}

PlayerInput::PlayerInput() : mapper_(std::make_unique<detail::ActionMapper>()) {}

PlayerInput::~PlayerInput() = default;

void PlayerInput::TakeSeat(const Object& context, int seat)
{
    seat_ = seat;
    devices_ = {.hasKeyboardAndMouse = seat == 0, .gamepad = seat};
    const auto& definitions = context.GetServices().Get<detail::InputDefinitions>();
    saved_ = std::make_unique<detail::SavedBindings>(definitions.contexts,
                                                     Format("{}/Player{}.lkeys", definitions.savedFolder, seat + 1));
    mapper_->SetContexts(saved_->Apply());
}

void PlayerInput::SetDevices(const InputDevices& devices)
{
    devices_ = devices;
    ReleaseFrom(Key::Unknown);
}

void PlayerInput::OnKeyChanged(Key key, bool isDown)
{
    unmappedKeys_.emplace_back(key, isDown);
}

// Keys are mapped one at a time, so that an action which changes the contexts does so for the very next key, however
// many of them one frame holds.
void PlayerInput::BeginFrame(const LocalPlayer& player, const World& world)
{
    const Handle<LocalPlayer> owner = player;
    const bool isPaused = world.IsPaused();
    frameSeconds_ = world.GetRealDeltaTime();
    if (world_.Read() != &world)
        step_.Clear();

    std::vector<detail::ActionMapper::Change> changes;
    const auto announce = [&] {
        for (const auto& [action, isPress] : std::exchange(changes, {}))
        {
            frame_.Count(KeyCount + action->index, isPress);
            Announce(owner, {action->name, isPress});
        }
    };
    const auto settle = [&] {
        const Pawn* pawn = FindPawn(owner);
        mapper_->SetPawnContext(pawn ? pawn->inputContext : Name());
        mapper_->Settle(changes);
        announce();
    };
    settle();
    for (const auto& [key, isDown] : std::exchange(unmappedKeys_, {}))
    {
        mapper_->MapKey(key, isDown, changes);
        announce();
        settle();
    }
    CarryToNextStep(world, isPaused);
}

void PlayerInput::Announce(const Handle<LocalPlayer>& player, const ActionEvent& event)
{
    // The pawn is the one that the player had, so that the key which leaves a vehicle does not enter it again.
    const Handle<Pawn> pawn = FindPawn(player);
    const bool reachesPawn = pawn && (!event.isPress || !pawn->GetWorld().IsPaused());
    onAction.Broadcast(event);
    if (PlayerController* controller = player ? player->GetController() : nullptr)
        controller->OnAction(event);
    if (reachesPawn && pawn && pawn.Get() == FindPawn(player))
        pawn->OnAction(event);
}

bool PlayerInput::IsDown(Name action) const
{
    const auto* found = mapper_->FindAction(action);
    return found && (!found->heldBy.empty() || WasPressed(action));
}

bool PlayerInput::WasReleased(Name action) const
{
    const auto* found = mapper_->FindAction(action);
    return found && GetEdges(KeyCount + found->index).releases > 0;
}

int PlayerInput::CountPresses(Name action) const
{
    const auto* found = mapper_->FindAction(action);
    return found ? GetEdges(KeyCount + found->index).presses : 0;
}

Vec2 PlayerInput::GetAxis2D(Name axis) const
{
    const auto* found = mapper_->FindAxis(axis);
    if (!found)
        return Vec2(0);
    Vec2 sum(0);
    float most = 0;
    for (const AxisBinding& binding : found->bindings)
    {
        const Vec2 push = GetPush(*this, binding);
        if (push == Vec2(0))
            continue;
        sum += push * binding.scale;
        most = std::max(most, glm::length(glm::normalize(push) * binding.scale));
    }
    const float length = glm::length(sum);
    return length > most ? sum * (most / length) : sum;
}

Vec2 PlayerInput::GetAxisDelta(Name axis) const
{
    Vec2 delta = GetAxis2D(axis) * (IsInFixedStep() ? World::FixedStepSeconds : frameSeconds_);
    if (const auto* found = mapper_->FindAxis(axis))
        for (const AxisBinding& binding : found->bindings)
            delta += SumDirections(binding, [this](Key key) { return GetMotion(*this, key); }) * binding.scale;
    return delta;
}

Result<> PlayerInput::SetContextActive(Name context, bool isActive)
{
    detail::CheckNotInParallelTick("change input contexts");
    return mapper_->SetActive(context, isActive);
}

bool PlayerInput::IsContextActive(Name context) const
{
    return mapper_->IsActive(context);
}

std::span<const InputContext> PlayerInput::GetContexts() const
{
    return mapper_->GetContexts();
}

Result<> PlayerInput::RebindAction(Name context, Name action, std::vector<Key> keys)
{
    LN_TRY(saved_->Rebind(context, InputContext::Action{action, std::move(keys)}));
    return CommitBindings();
}

Result<> PlayerInput::RebindAxis(Name context, Name axis, std::vector<AxisBinding> bindings)
{
    LN_TRY(saved_->Rebind(context, InputContext::Axis{axis, std::move(bindings)}));
    return CommitBindings();
}

Result<> PlayerInput::ResetBindings()
{
    saved_->Reset();
    return CommitBindings();
}

Result<> PlayerInput::CommitBindings()
{
    detail::CheckNotInParallelTick("rebind input");
    mapper_->SetContexts(saved_->Apply());
    return saved_->Save();
}
}
