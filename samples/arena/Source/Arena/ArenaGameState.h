#pragma once

#include <lantern/gameplay/GameState.h>

/// Does at each machine what the end of a match means there.
LN_CLASS()
class ARENA_API ArenaGameState : public lantern::GameState
{
    LN_BODY(ArenaGameState)
public:
    void HandleMatchHasEnded() override;

    [[nodiscard]] std::string DescribeScores() const;

private:
    void ShowResult();
};
