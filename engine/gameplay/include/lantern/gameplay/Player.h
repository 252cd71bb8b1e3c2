#pragma once

#include <lantern/gameplay/InputState.h>
#include <lantern/object/Handle.h>

namespace lantern
{
class PlayerController;

/// Someone who plays. A player outlasts maps, and gets a new controller in each.
LN_CLASS(Abstract)
class GAMEPLAY_API Player : public Object
{
    LN_BODY(Player)
public:
    /// Null between maps.
    [[nodiscard]] PlayerController* GetController() const;

private:
    friend class GameModeBase;
    Handle<PlayerController> controller_;
};

/// A player at this machine.
LN_CLASS()
class GAMEPLAY_API LocalPlayer : public Player
{
    LN_BODY(LocalPlayer)
public:
    [[nodiscard]] InputState& GetInput() { return input_; }
    [[nodiscard]] const InputState& GetInput() const { return input_; }

private:
    InputState input_;
};
}
