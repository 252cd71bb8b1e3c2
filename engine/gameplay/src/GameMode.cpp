#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameMode.h>

#include <algorithm>

namespace lantern
{
namespace
{
template <class Listener>
void CallMatchHook(Listener& listener, MatchState state)
{
    switch (state)
    {
    case MatchState::EnteringMap: break;
    case MatchState::WaitingToStart: listener.HandleMatchIsWaitingToStart(); break;
    case MatchState::InProgress: listener.HandleMatchHasStarted(); break;
    case MatchState::WaitingPostMatch: listener.HandleMatchHasEnded(); break;
    case MatchState::Aborted: listener.HandleMatchAborted(); break;
    case MatchState::LeavingMap: listener.HandleLeavingMap(); break;
    }
}

bool NamesMap(const std::string& entry, const std::string& mapPath)
{
    const Result<Url> url = Url::Parse(entry);
    if (!url)
        return false;
    std::string name = ToLower(url->map);
    if (name.ends_with(".lmap"))
        name.resize(name.rfind('.'));
    return name.starts_with('/') ? ToLower(mapPath) == name : ToLower(mapPath).ends_with("/" + name);
}
}

double GameState::GetElapsedSeconds() const
{
    return startTime_ < 0 ? 0 : std::max((endTime_ < 0 ? GetServerTime() : endTime_.Get()) - startTime_, 0.0);
}

void GameState::Announce(MatchState state)
{
    CallMatchHook(*this, state);
    onMatchStateChanged.Broadcast(state);
}

// The server announces each state itself, after its GameMode's hook.
void GameState::FollowServer()
{
    if (!HasAuthority())
        Announce(matchState_);
}

std::optional<double> GameState::GetRemainingSeconds() const
{
    return limitSeconds_ > 0 ? std::optional(std::max(limitSeconds_ - GetElapsedSeconds(), 0.0)) : std::nullopt;
}

GameMode::GameMode()
{
    gameStateClass = ClassOf<GameState>();
}

double GameMode::GetSecondsInState() const
{
    return GetWorld().GetTime() - stateStartTime_;
}

void GameMode::StartMatch()
{
    if (course_.back() == MatchState::WaitingToStart)
        Request(MatchState::InProgress);
}

void GameMode::EndMatch()
{
    if (course_.back() == MatchState::InProgress)
        Request(MatchState::WaitingPostMatch);
}

void GameMode::AbortMatch()
{
    if (course_.back() <= MatchState::InProgress)
        Request(MatchState::Aborted);
}

void GameMode::TravelToNextMap()
{
    hasAskedToLeave_ = true;
    GetGameInstance(*this)->ServerTravel(ChooseNextMap());
}

bool GameMode::ReadyToStartMatch()
{
    const GameStateBase* game = GetGameState(*this);
    const auto isPlaying = [](const PlayerState* player) { return !player->isSpectator; };
    return !delayedStart && game && std::ranges::count_if(game->GetPlayers(), isPlaying) >= minPlayers;
}

bool GameMode::ReadyToEndMatch()
{
    return matchSeconds > 0 && GetSecondsInState() >= matchSeconds;
}

bool GameMode::ReadyToLeaveMap()
{
    return postMatchSeconds >= 0 && GetSecondsInState() >= postMatchSeconds;
}

std::string GameMode::ChooseNextMap()
{
    if (mapRotation.empty())
        return GetUrl().map;
    // From the end, so that a map which is listed twice cannot trap the rotation between its two entries.
    for (std::size_t count = mapRotation.size(); count > 0; --count)
        if (NamesMap(mapRotation[count - 1], GetUrl().map))
            return mapRotation[count % mapRotation.size()];
    return mapRotation.front();
}

void GameMode::OnFrameworkStartPlay()
{
    if (!GetGameState<GameState>(*this))
        LogError("{} has no GameState to show its match in: its gameStateClass must be a kind of GameState",
                 GetClass().GetName());
    isHoldingRequests_ = false;
    EnterRequestedStates();
    if (state_ == MatchState::WaitingToStart && !IsDestroyed() && ReadyToStartMatch())
        StartMatch();
}

void GameMode::OnFrameworkLeaveMap()
{
    if (course_.back() != MatchState::LeavingMap)
        Request(MatchState::LeavingMap);
}

void GameMode::FollowMatch(float /*dt*/)
{
    MirrorToGameState();
    if (state_ == MatchState::WaitingToStart && ReadyToStartMatch())
        StartMatch();
    else if (state_ == MatchState::InProgress && ReadyToEndMatch())
        EndMatch();
    else if (state_ == MatchState::WaitingPostMatch && !hasAskedToLeave_ && ReadyToLeaveMap())
        TravelToNextMap();
}

void GameMode::Request(MatchState state)
{
    detail::CheckNotInParallelTick("change the match's state");
    course_.push_back(state);
    EnterRequestedStates();
}

// A hook may ask for the next state, and everyone must still hear of the states in their order.
void GameMode::EnterRequestedStates()
{
    if (std::exchange(isHoldingRequests_, true))
        return;
    while (entered_ < course_.size() && !IsDestroyed() && !GetWorld().IsEnding())
        Enter(course_[entered_++]);
    isHoldingRequests_ = false;
}

void GameMode::Enter(MatchState state)
{
    static constexpr std::string_view Steps[] = {"EnterMap", "WaitForMatch", "StartMatch",
                                                 "EndMatch", "AbortMatch",   "LeaveMap"};
    const detail::LifecycleTrace trace(Steps[std::to_underlying(state)], *this);
    state_ = state;
    stateStartTime_ = GetWorld().GetTime();
    MirrorToGameState();
    if (state == MatchState::InProgress)
    {
        RestartEveryone();
        BeginWorldPlay();
    }
    if (!IsDestroyed())
        CallMatchHook(*this, state);
    if (auto* game = GetGameState<GameState>(*this))
        game->Announce(state);
}

void GameMode::MirrorToGameState()
{
    auto* game = GetGameState<GameState>(*this);
    if (!game)
        return;
    game->matchState_ = state_;
    game->limitSeconds_ = matchSeconds;
    if (state_ == MatchState::InProgress)
        game->startTime_ = stateStartTime_;
    else if (game->startTime_ >= 0 && game->endTime_ < 0)
        game->endTime_ = stateStartTime_;
}

void GameMode::RestartEveryone()
{
    const GameStateBase* game = GetGameState(*this);
    if (!game)
        return;
    // Any hook on the way may add or remove a player.
    std::vector<Handle<Controller>> waiting;
    for (const PlayerState* player : game->GetPlayers())
        waiting.emplace_back(player->GetController());
    for (const Handle<Controller>& controller : waiting)
        if (controller)
            RestartPlayer(*controller);
}
}
