#pragma once

#include "Teams.h"

#include <lantern/gameplay/GameState.h>

/// What every player may know of the match.
LN_CLASS()
class FLAGS_API FlagsGameState : public lantern::GameState
{
    LN_BODY(FlagsGameState)
public:
    LN_PROPERTY()
    lantern::Replicated<int> redScore;
    LN_PROPERTY()
    lantern::Replicated<int> blueScore;
};

/// The rules of the game. The project file names this class.
LN_CLASS()
class FLAGS_API FlagsGameMode : public TeamGameMode
{
    LN_BODY(FlagsGameMode)
public:
    FlagsGameMode();
    void Score(Team team);

    LN_PROPERTY(Edit, Min = 1)
    int scoreToWin = 3;
};
