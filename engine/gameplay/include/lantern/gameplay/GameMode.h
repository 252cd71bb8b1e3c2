#pragma once

#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/GameState.h>

namespace lantern
{
/// Rules with a match: players get pawns only while it is in progress. Its gameStateClass must be a GameState.
LN_CLASS()
class GAMEPLAY_API GameMode : public GameModeBase
{
    LN_BODY(GameMode)
public:
    GameMode();

    /// Within a state's hook, that state.
    [[nodiscard]] MatchState GetMatchState() const { return state_; }
    [[nodiscard]] bool IsMatchInProgress() const { return state_ == MatchState::InProgress; }
    /// Since the present state was entered, by the world's clock.
    [[nodiscard]] double GetSecondsInState() const;

    /// These are safe from any hook, and do nothing where the match is past that point. One that is called within a
    /// state's hook, or before StartPlay has returned, takes effect after it.
    LN_FUNCTION()
    void StartMatch();
    LN_FUNCTION()
    void EndMatch();
    /// Stops a match that has not ended. No map follows by itself.
    LN_FUNCTION()
    void AbortMatch();
    /// A ServerTravel to what ChooseNextMap says.
    LN_FUNCTION()
    void TravelToNextMap();

    /// Asked at StartPlay and in each frame while waiting. By default, once there are minPlayers.
    virtual bool ReadyToStartMatch();
    /// Asked in each frame of the match. By default, once matchSeconds are up.
    virtual bool ReadyToEndMatch();
    /// Asked in each frame after the match, until it says yes. By default, once postMatchSeconds are up.
    virtual bool ReadyToLeaveMap();
    /// A URL for ServerTravel. By default the entry of mapRotation after this map, else its first, else this map.
    virtual std::string ChooseNextMap();

    /// Before any actor's BeginPlay.
    virtual void HandleMatchIsWaitingToStart() {}
    /// The players have their pawns, and every actor has begun play.
    virtual void HandleMatchHasStarted() {}
    virtual void HandleMatchHasEnded() {}
    virtual void HandleMatchAborted() {}
    /// Any travel that is sure to go ahead, while the whole map is still there.
    virtual void HandleLeavingMap() {}

    /// Bots count, and spectators do not.
    LN_PROPERTY(Edit, Min = 0)
    int minPlayers = 1;
    /// Waits for StartMatch, however many players there are.
    LN_PROPERTY(Edit)
    bool delayedStart = false;
    /// 0 is no limit.
    LN_PROPERTY(Edit, Min = 0)
    float matchSeconds = 0;
    /// From the match's end to the next map. Below 0, the map stays.
    LN_PROPERTY(Edit)
    float postMatchSeconds = -1;
    /// Maps by name or path, each with any options.
    LN_PROPERTY(Edit)
    std::vector<std::string> mapRotation;

private:
    LN_TICK(PostPhysics = Low)
    void FollowMatch(float dt);
    void Request(MatchState state);
    void EnterRequestedStates();
    void Enter(MatchState state);
    void MirrorToGameState();
    void RestartEveryone();
    [[nodiscard]] bool IsOpenForPawns() const final { return IsMatchInProgress(); }
    void OnFrameworkStartPlay() final;
    void OnFrameworkLeaveMap() final;

    MatchState state_ = MatchState::EnteringMap;
    /// Every state that was asked for, of which the first `entered_` have been entered.
    std::vector<MatchState> course_{MatchState::WaitingToStart};
    std::size_t entered_ = 0;
    double stateStartTime_ = 0;
    bool isHoldingRequests_ = true;
    bool hasAskedToLeave_ = false;
};
}
