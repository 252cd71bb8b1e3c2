#pragma once

#include <lantern/core/Delegate.h>
#include <lantern/gameplay/GameStateBase.h>

#include <optional>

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

    /// One for entering each state. A client hears of the state that it joins in, and may miss one that is very brief.
    virtual void HandleMatchIsWaitingToStart() {}
    virtual void HandleMatchHasStarted() {}
    virtual void HandleMatchHasEnded() {}
    virtual void HandleMatchAborted() {}
    virtual void HandleLeavingMap() {}

    /// After those hooks, with the state that was entered.
    Delegate<MatchState> onMatchStateChanged;

private:
    friend class GameMode;

    void Announce(MatchState state);
    void FollowServer();

    LN_PROPERTY(Transient, OnChange = FollowServer)
    Replicated<MatchState> matchState_ = MatchState::EnteringMap;
    /// Each is below 0 until it has come.
    LN_PROPERTY(Transient)
    Replicated<double> startTime_ = -1;
    LN_PROPERTY(Transient)
    Replicated<double> endTime_ = -1;
    LN_PROPERTY(Transient)
    Replicated<float> limitSeconds_;
};
}
