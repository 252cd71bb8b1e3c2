#pragma once

#include "Coin.h"

#include <lantern/gameplay/AIController.h>
#include <lantern/gameplay/PlayerController.h>

/// Looks, runs, pauses and starts again, with the keys in Content/Input.
LN_CLASS()
class ARENA_API ArenaPlayerController : public lantern::PlayerController
{
    LN_BODY(ArenaPlayerController)
public:
    void OnAction(const lantern::ActionEvent& event) override;
    void Tick(float dt) override;

    /// Plays by itself, as a bot does. Autoplay in the player's URL sets it.
    LN_PROPERTY(Transient)
    lantern::Replicated<bool> isOnAutoplay;
    /// The player's own taste, across and up.
    lantern::Vec2 lookScale{1};

private:
    void PlayAlone(lantern::Pawn& runner, float dt);

    lantern::Handle<const Coin> target_;
    float patience_ = 0;
};

/// Finds its way from coin to coin, and dashes where that way is long.
LN_CLASS()
class ARENA_API BotController : public lantern::AIController
{
    LN_BODY(BotController)
public:
    BotController() { wantsPlayerState = true; }
    void Tick(float dt) override;

private:
    lantern::Handle<const Coin> target_;
};
