#pragma once

#include <lantern/core/Delegate.h>
#include <lantern/gameplay/InputContext.h>
#include <lantern/gameplay/InputState.h>

#include <memory>
#include <optional>
#include <span>

namespace lantern
{
class LocalPlayer;

namespace detail
{
class ActionMapper;
class SavedBindings;
struct InputStage;
}

/// Which events GameInstance::RouteInput gives a player. Several may share a device.
struct InputDevices
{
    bool hasKeyboardAndMouse = false;
    std::optional<int> gamepad;
};

/// One local player's actions and axes, on top of their keys. It outlasts maps. Parallel ticks may read it.
/// A name that no context has reads as idle, and is logged once as an error.
class GAMEPLAY_API PlayerInput final : public InputState
{
public:
    PlayerInput();
    ~PlayerInput() override;

    using InputState::CountPresses;
    using InputState::GetAxis;
    using InputState::IsDown;
    using InputState::WasPressed;
    using InputState::WasReleased;

    /// As for a key. An action is down while any of its keys is.
    [[nodiscard]] bool IsDown(Name action) const;
    [[nodiscard]] bool WasPressed(Name action) const { return CountPresses(action) > 0; }
    [[nodiscard]] bool WasReleased(Name action) const;
    [[nodiscard]] int CountPresses(Name action) const;

    /// Where keys and sticks hold an axis. Neither a diagonal nor two bindings together go beyond one's scale.
    [[nodiscard]] Vec2 GetAxis2D(Name axis) const;
    [[nodiscard]] float GetAxis(Name axis) const { return GetAxis2D(axis).x; }
    /// How far it moved, for looking and zooming: the mouse and wheel, and that position times the frame's real time.
    [[nodiscard]] Vec2 GetAxisDelta(Name axis) const;

    /// From the next key or frame on. A held action that loses its key is released, and a key that is already held
    /// presses nothing in its new context. Fails if there is no such context.
    Result<> SetContextActive(Name context, bool isActive);
    /// Also while it is the possessed pawn's inputContext.
    [[nodiscard]] bool IsContextActive(Name context) const;
    /// Every context, with this player's own bindings. A rebinding changes what is in it.
    [[nodiscard]] std::span<const InputContext> GetContexts() const;

    /// These also save the player's bindings. Bad input changes nothing; if only saving fails, the change holds for
    /// this run.
    [[nodiscard]] Result<> RebindAction(Name context, Name action, std::vector<Key> keys);
    [[nodiscard]] Result<> RebindAxis(Name context, Name axis, std::vector<AxisBinding> bindings);
    [[nodiscard]] Result<> ResetBindings();

    /// The first player has the keyboard, the mouse and gamepad 0, the second gamepad 1, and so on.
    [[nodiscard]] const InputDevices& GetDevices() const { return devices_; }
    /// Releases all of the player's keys.
    void SetDevices(const InputDevices& devices);

    /// Every press and release in order, in FrameStart; before the controller's OnAction, and then the pawn's.
    Delegate<const ActionEvent&> onAction;

private:
    friend class GameInstance;
    friend struct detail::InputStage;

    /// Takes the engine's contexts, and the devices and saved bindings of a seat.
    void TakeSeat(const Object& context, int seat);
    void BeginFrame(const LocalPlayer& player, const World& world);
    void Announce(const Handle<LocalPlayer>& player, const ActionEvent& event);
    void OnKeyChanged(Key key, bool isDown) override;
    [[nodiscard]] Result<> CommitBindings();

    std::unique_ptr<detail::ActionMapper> mapper_;
    std::unique_ptr<detail::SavedBindings> saved_;
    std::vector<std::pair<Key, bool>> unmappedKeys_;
    InputDevices devices_;
    float frameSeconds_ = 0;
    int seat_ = 0;
};
}
