#pragma once

#include <lantern/world/WorldSettings.h>

namespace lantern
{
class PlayerController;

/// How a client predicts its Character. The server sends these with the pawn.
LN_STRUCT()
struct PredictionSettings
{
    /// The metres by which a client may differ from the server without being corrected.
    LN_PROPERTY(Edit, Min = 0, Max = 1)
    float tolerance = 0.005F;
    /// The time in which a corrected player is drawn half of the way to the right place.
    LN_PROPERTY(Edit, Min = 0, Max = 10)
    float fadeSeconds = 0.06F;
    /// A correction of more metres than this is drawn as a jump.
    LN_PROPERTY(Edit, Min = 0)
    float snapDistance = 2.5F;
    /// How much unconfirmed input each packet repeats, which is the longest loss that goes unnoticed.
    LN_PROPERTY(Edit, Min = 0.05, Max = 2)
    float resendSeconds = 0.5F;

    bool operator==(const PredictionSettings&) const = default;
};

/// The server's settings for the movement of remote players. The GameMode spawns it.
LN_CLASS()
class GAMEPLAY_API GameNetworkManager : public Info
{
    LN_BODY(GameNetworkManager)
public:
    GameNetworkManager() { SetNet({.relevancy = Relevancy::Never}); }

    /// A player has sent `cheatSeconds` more of movement than the server's clock allows. They gained nothing by it,
    /// and by default it is only logged.
    virtual void OnFastClock(PlayerController& player);

    LN_PROPERTY(Edit)
    PredictionSettings prediction;
    /// How often a player is told where the server has their Character.
    LN_PROPERTY(Edit, Min = 1, Max = 60)
    float reportsPerSecond = 20;
    /// The input that may wait before the server runs extra steps to catch up. More hides more jitter from others.
    LN_PROPERTY(Edit, Min = 0, Max = 0.5)
    float inputBufferSeconds = 0.05F;
    /// How long the server waits for input, before it moves the Character on without any.
    LN_PROPERTY(Edit, Min = 0.1, Max = 2)
    float patienceSeconds = 0.5F;

    /// Gives each player only as many steps as the server's own clock has had.
    LN_PROPERTY(Edit)
    bool limitsMovementTime = true;
    /// The refused time at which OnFastClock is called. It is forgiven at a fiftieth of the server's clock.
    LN_PROPERTY(Edit, Min = 0.1)
    float cheatSeconds = 3;
};
}
