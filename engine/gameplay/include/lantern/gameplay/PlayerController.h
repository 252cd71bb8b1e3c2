#pragma once

#include <lantern/gameplay/Controller.h>
#include <lantern/gameplay/Player.h>
#include <lantern/scene/CameraComponent.h>

namespace lantern
{
/// A player's controller. The GameMode spawns one at each login.
LN_CLASS()
class GAMEPLAY_API PlayerController : public Controller
{
    LN_BODY(PlayerController)
public:
    PlayerController() { wantsPlayerState = true; }

    /// Null until PostLogin.
    [[nodiscard]] Player* GetPlayer() const { return player_.Get(); }
    /// Nothing is ever down for a player who is not at this machine.
    [[nodiscard]] const InputState& GetInput() const;

    /// Whom the player sees through. Null, the default, is the pawn.
    void SetViewTarget(Actor* target) { viewTarget_ = target; }
    /// The view target's camera; else its place, or that of the start spot, with the control rotation.
    [[nodiscard]] virtual CameraView GetView() const;

    /// Turns by this frame's mouse movement. Call it in Tick.
    void TurnWithMouse();

    /// Degrees for each pixel.
    LN_PROPERTY(Edit, Min = 0)
    float mouseSensitivity = 0.15F;

private:
    friend class GameModeBase;
    void OnFrameworkTearDown() final;

    Handle<Player> player_;
    Handle<Actor> viewTarget_;
};
}
