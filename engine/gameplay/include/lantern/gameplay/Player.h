#pragma once

#include <lantern/gameplay/PlayerInput.h>
#include <lantern/gameplay/Url.h>
#include <lantern/object/Subsystem.h>

namespace lantern
{
class LocalPlayerSubsystem;
class PlayerController;

/// Someone who plays. A player outlasts maps, and gets a new controller in each unless the travel is seamless.
LN_CLASS(Abstract)
class GAMEPLAY_API Player : public Object
{
    LN_BODY(Player)
public:
    /// Null between maps.
    [[nodiscard]] PlayerController* GetController() const;

private:
    friend class GameModeBase;
    friend class Travellers;
    Handle<PlayerController> controller_;
};

/// A player at this machine.
LN_CLASS()
class GAMEPLAY_API LocalPlayer : public Player
{
    LN_BODY(LocalPlayer)
public:
    /// Its place in GameInstance::GetLocalPlayers, which drops when an earlier player leaves; -1 once removed.
    [[nodiscard]] int GetIndex() const;

    [[nodiscard]] PlayerInput& GetInput() { return input_; }
    [[nodiscard]] const PlayerInput& GetInput() const { return input_; }

    /// Null if it declined.
    template <std::derived_from<LocalPlayerSubsystem> T>
    [[nodiscard]] T* GetSubsystem() const
    {
        return subsystems_.Find<T>();
    }

private:
    friend class GameInstance;
    friend class WorldContext;

    Url login_;
    PlayerInput input_;
    SubsystemSet subsystems_;
};
}
