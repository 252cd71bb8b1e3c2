#pragma once

#include "CoinSeeker.h"

#include <lantern/gameplay/PlayerController.h>

/// WASD or the arrows run, Space jumps, the mouse looks, and R starts the map again.
LN_CLASS()
class ARENA_API ArenaPlayerController : public lantern::PlayerController
{
    LN_BODY(ArenaPlayerController)
public:
    void Tick(float dt) override;

    /// Plays by itself, as a bot does. The URL's Autoplay sets it.
    LN_PROPERTY(Transient)
    bool isOnAutoplay = false;

private:
    CoinSeeker seeker_;
};

LN_CLASS()
class ARENA_API BotController : public lantern::Controller
{
    LN_BODY(BotController)
public:
    BotController() { wantsPlayerState = true; }
    void Tick(float dt) override;

private:
    CoinSeeker seeker_;
};
