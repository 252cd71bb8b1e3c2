#pragma once

#include <lantern/core/Delegate.h>
#include <lantern/gameplay/GameStateBase.h>

namespace lantern
{
/// The course of a match. It only moves forwards; the next match is in the next map.
LN_ENUM()
enum class MatchState : std::uint8_t
{
    EnteringMap,
    WaitingToStart,
    InProgress,
    WaitingPostMatch,
    Aborted,
    LeavingMap,
};

/// What everyone may know about a match. It mirrors the GameMode's state, and its hooks run after the GameMode's.
LN_CLASS()
class GAMEPLAY_API GameState : public GameStateBase
{
    LN_BODY(GameState)
public:
    /// As the GameMode's.
    [[nodiscard]] MatchState GetMatchState() const { return matchState_; }
    /// How long the match has been in progress, or was, by the world's clock.
    [[nodiscard]] double GetElapsedSeconds() const;
    /// Until the GameMode's matchSeconds are up. Nothing for a match without a limit.
    [[nodiscard]] std::optional<double> GetRemainingSeconds() const;

    /// One for entering each state.
    virtual void HandleMatchIsWaitingToStart() {}
    virtual void HandleMatchHasStarted() {}
    virtual void HandleMatchHasEnded() {}
    virtual void HandleMatchAborted() {}
    virtual void HandleLeavingMap() {}

    /// After those hooks, with the state that was entered.
    Delegate<MatchState> onMatchStateChanged;

private:
    friend class GameMode;

    MatchState matchState_ = MatchState::EnteringMap;
    std::optional<double> startTime_;
    std::optional<double> endTime_;
    float limitSeconds_ = 0;
};
}
