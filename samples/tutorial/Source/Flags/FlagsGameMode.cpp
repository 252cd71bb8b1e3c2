#include "FlagsGameMode.h"

#include "Hero.h"

using namespace lantern;

FlagsGameMode::FlagsGameMode()
{
    pawnClass = ClassOf<Hero>();
    gameStateClass = ClassOf<FlagsGameState>();
    respawnSeconds = 0;
    postMatchSeconds = 5;
}

void FlagsGameMode::Score(Team team)
{
    FlagsGameState& state = *GetGameState<FlagsGameState>(*this);
    Replicated<int>& score = team == Team::Red ? state.redScore : state.blueScore;
    score += 1;
    if (score >= scoreToWin)
        EndMatch();
}
