#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameModeBase.h>

#include <utility>

namespace lantern
{
namespace
{
bool StartsAllAsSpectators(const GameSession& session)
{
    const GameModeBase* mode = GetGameMode(session);
    return mode && mode->startPlayersAsSpectators;
}
}

GameSession::Attendance GameSession::CountAttendance(const Seating& seating) const
{
    Attendance attendance;
    const auto count = [&](bool onlyWatches) { ++(onlyWatches ? attendance.spectators : attendance.players); };
    const PlayerController* replaced = seating.replaced ? seating.replaced->GetController() : nullptr;
    if (const GameStateBase* state = GetGameState(*this))
        for (const PlayerState* player : state->GetPlayers())
            if (!player->isBot && (!replaced || replaced->GetPlayerState() != player))
                count(player->isSpectator);
    if (const GameInstance* game = GetGameInstance(*this); game && seating.countsLoading)
        for (const RemotePlayer* player : game->remotePlayers_)
            if (!player->claimed_ && player != seating.replaced)
                count(StartsAllAsSpectators(*this) || player->GetLogin().url.IsOptionOn("SpectatorOnly"));
    return attendance;
}

bool GameSession::IsFull() const
{
    return CountAttendance(seating_).players >= maxPlayers;
}

Result<> GameSession::CheckRoom(const Url& url, const Seating& seating) const
{
    const auto [players, spectators] = CountAttendance(seating);
    if (StartsAllAsSpectators(*this))
    {
        if (players + spectators - maxSpectators >= maxPlayers)
            return Failure("the game is full, with {} players and spectators", players + spectators);
    }
    else if (url.IsOptionOn("SpectatorOnly"))
    {
        if (spectators >= maxSpectators)
            return Failure("the game is full, with {} spectators", maxSpectators);
    }
    else if (players >= maxPlayers)
        return Failure("the game is full, with {} players", maxPlayers);
    return {};
}

Result<> GameSession::ApproveLogin(const Url& url)
{
    return CheckRoom(url, seating_);
}

Result<> GameSession::DriveApproveLogin(const Url& url, const Seating& seating)
{
    const Seating outer = std::exchange(seating_, seating);
    Result<> approved = ApproveLogin(url);
    seating_ = outer;
    return approved;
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
