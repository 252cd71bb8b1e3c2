#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameModeBase.h>

#include <algorithm>

namespace lantern
{
bool GameSession::IsFull() const
{
    const auto isPlaying = [](const PlayerState* player) { return !player->isBot && !player->isSpectator; };
    const GameStateBase* state = GetGameState(*this);
    return state && std::ranges::count_if(state->GetPlayers(), isPlaying) >= maxPlayers;
}

Result<> GameSession::ApproveLogin(const Url& url)
{
    const GameModeBase* mode = GetGameMode(*this);
    const bool onlyWatches = url.IsOptionOn("SpectatorOnly") || (mode && mode->startPlayersAsSpectators);
    if (!onlyWatches && IsFull())
        return Failure("the game is full, with {} players", maxPlayers);
    return {};
}

std::optional<Disconnection> GameSession::ApproveRemoteLogin(const LoginRequest& request)
{
    OnlineSession& online = GetGameInstance(*this)->GetOnlineSession();
    if (const auto ban = online.GetBans().find(request.identity); ban != online.GetBans().end())
        return Disconnection{DisconnectCode::Banned, ban->second};
    if (const Result<> approved = online.ApproveLogin(request); !approved)
        return Disconnection{DisconnectCode::Refused, approved.error().message};
    return std::nullopt;
}

Result<> GameSession::Dismiss(PlayerController& player, Disconnection why)
{
    auto* remote = Cast<RemotePlayer>(player.GetPlayer());
    if (!remote)
        return BadInput("only a player at another machine can be sent away");
    remote->dismissal_ = std::move(why);
    return {};
}

Result<> GameSession::Kick(PlayerController& player, const std::string& reason)
{
    return Dismiss(player, {DisconnectCode::Kicked, reason});
}

Result<> GameSession::Ban(PlayerController& player, const std::string& reason)
{
    LN_TRY(Dismiss(player, {DisconnectCode::Banned, reason}));
    return GetGameInstance(*this)->GetOnlineSession().Ban(Cast<RemotePlayer>(player.GetPlayer())->GetLogin().identity,
                                                          reason);
}
}
