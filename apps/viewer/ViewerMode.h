#pragma once

#include <lantern/gameplay/GameModeBase.h>

namespace lantern
{
class OrbitPawn;

/// Shows the model that `lantern view` has cooked into the folder named after "--". A clip and a time may follow.
LN_CLASS()
class ViewerMode : public GameModeBase
{
    LN_BODY(ViewerMode)
public:
    ViewerMode();
    void SetPlayerDefaults(Pawn& pawn) override;

private:
    /// Centres the model at the origin with a radius of 1, and turns the camera on it.
    Result<> ShowModel(OrbitPawn& camera);
};
}
