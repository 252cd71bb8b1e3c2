#pragma once

#include <lantern/world/WorldSettings.h>

#include <string>

namespace lantern
{
class Controller;

/// What everyone may know about one player or bot. It comes and goes with its controller.
LN_CLASS()
class GAMEPLAY_API PlayerState : public Info
{
    LN_BODY(PlayerState)
public:
    [[nodiscard]] Controller* GetController() const;

    LN_PROPERTY()
    std::string playerName;
    /// From 1, in the order of joining. A seamless travel keeps it.
    LN_PROPERTY(Transient)
    int playerId = 0;
    LN_PROPERTY()
    int score = 0;
    LN_PROPERTY(Transient)
    bool isBot = false;
    /// Set before the player starts, it gives a SpectatorPawn. Later, use the GameMode's StartSpectating.
    LN_PROPERTY()
    bool isSpectator = false;

private:
    friend class Controller;
    friend class Travellers;
    void OnFrameworkTearDown() final;

    Handle<Controller> controller_;
};
}
