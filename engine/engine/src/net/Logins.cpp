#include "src/net/NetServer.h"
#include "src/net/NetVariables.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/gameplay/detail/Travellers.h>
#include <lantern/object/detail/Serialization.h>
#include <lantern/replication/detail/Layout.h>

#include <algorithm>
#include <cmath>

// How a server lets players in and out.
namespace lantern
{
namespace
{
Disconnection ExplainRefusal(bool hasRoom, const Error& error)
{
    return {hasRoom ? DisconnectCode::Refused : DisconnectCode::Full, error.message};
}

// A replay has neither the bans, nor the ticket, nor the service that judges it.
std::optional<Disconnection> ExchangeVerdict(detail::Tape* tape, FunctionRef<std::optional<Disconnection>()> judge)
{
    const std::optional<Disconnection> now = detail::IsReplaying(tape) ? std::nullopt : judge();
    const std::string verdict =
        detail::Exchange(tape, detail::Tape::Lane::Login, now ? static_cast<char>(now->code) + now->text : "");
    if (verdict.empty())
        return std::nullopt;
    return Disconnection{static_cast<DisconnectCode>(verdict[0]), verdict.substr(1)};
}

std::shared_ptr<const Json> SaveForRejoining(const PlayerState& state)
{
    const auto nameNone = [](const Object&, const Object&) { return std::string(); };
    return std::make_shared<const Json>(WriteProperties(state, state.GetClass().GetDefaults(), nameNone));
}
}

std::optional<Disconnection> NetServer::CheckVersion(const net::Greeting& hello) const
{
    const auto differs = [](std::string text) { return Disconnection{DisconnectCode::WrongVersion, std::move(text)}; };
    if (hello.protocol != net::ProtocolVersion)
        return differs(
            Format("the server speaks protocol {}, and the client {}", net::ProtocolVersion, hello.protocol));
    if (hello.game != engine_.GetProjectName())
        return differs(
            Format("the server runs {}, and the client {}", engine_.GetProjectName(), ToPlainLine(hello.game, 60)));
    if (const std::string_view version = engine_.GetConsole().Get(variables::NetVersion); hello.version != version)
        return differs(
            Format("the server has version '{}', and the client '{}'", version, ToPlainLine(hello.version, 60)));
    net::Reader layouts(hello.layouts);
    if (const Result<> fits = net::CheckLayouts(layouts, engine_.GetServices().Get<ClassRegistry>()); !fits)
        return differs(fits.error().message);
    return std::nullopt;
}

std::optional<Disconnection> NetServer::CheckPassword(const Guest& guest, const std::string& password,
                                                      const std::string& proof)
{
    if (password.empty())
        return std::nullopt;
    if (proof.empty())
        return Disconnection{DisconnectCode::WrongPassword, "this game needs a password"};
    const std::uint32_t ip = guest.GetInfo().address.ip;
    if (const double wait = guesses_.GetWait(ip, now_); wait > 0)
        return Disconnection{
            DisconnectCode::Refused,
            Format("too many wrong passwords have come from this address; try again in {} s", std::ceil(wait))};
    if (host_->CheckPassword(guest.GetId(), password, net::AsBytes(proof)))
        return std::nullopt;
    guesses_.NoteWrong(ip, now_);
    return Disconnection{DisconnectCode::WrongPassword, "the password is wrong"};
}

std::optional<Disconnection> NetServer::Approve(Guest& guest, const net::Greeting& hello, const LoginRequest& request)
{
    GameModeBase* mode = GetGameMode(game_);
    GameSession* session = mode ? mode->GetGameSession() : nullptr;
    if (!session)
        return Disconnection{DisconnectCode::Refused, "the server has no GameSession"};
    const detail::LifecycleTrace trace("PreLogin", *mode);
    if (std::optional<Disconnection> refusal = CheckPassword(guest, session->password, hello.passwordProof))
        return refusal;
    if (std::optional<Disconnection> refusal = ExchangeVerdict(engine_.GetServices().Find<detail::Tape>(),
                                                               [&] { return session->ApproveRemoteLogin(request); }))
        return refusal;

    // One whose game crashed is back before their old connection has timed out, and takes its place.
    const auto isSame = [&](const auto& entry) {
        return entry.second.player && entry.second.player->GetLogin().identity == request.identity;
    };
    const auto earlier = std::ranges::find_if(guests_, isSame);
    const GameSession::Seating seating{.replaced = earlier != guests_.end() ? earlier->second.player.Get() : nullptr};
    if (const Result<> approved = session->DriveApproveLogin(request.url, seating); !approved)
        return ExplainRefusal(session->CheckRoom(request.url, seating).has_value(), approved.error());
    if (const Result<> approved = mode->PreLogin(request); !approved)
        return Disconnection{DisconnectCode::Refused, approved.error().message};
    if (earlier != guests_.end())
        Dismiss(earlier->first, {DisconnectCode::Replaced, "the same player has joined from elsewhere"});
    return std::nullopt;
}

Result<> NetServer::Greet(Guest& guest, const net::Greeting& hello)
{
    std::optional<Disconnection> refusal = CheckVersion(hello);
    const Result<Url> url = Url::Parse(hello.options);
    if (!url || !url->host.empty() || !url->map.empty())
        return BadInput("the greeting's options are malformed");
    LoginRequest request{*url, guest.GetInfo().key.ToText(), guest.GetInfo().address.ToText(), hello.ticket};
    if (!refusal)
        refusal = Approve(guest, hello, request);
    if (refusal)
    {
        Dismiss(guest.GetId(), *refusal);
        return {};
    }
    auto& player = game_.GetHeap().Create<RemotePlayer>();
    player.login_ = std::move(request);
    player.channel_ = &guest;
    guest.player = player;
    game_.remotePlayers_.push_back(&player);
    SendWelcome(guest, {}, {});
    return {};
}

std::optional<Disconnection> NetServer::Attend(Guest& guest)
{
    RemotePlayer* player = guest.player.Get();
    if (player && player->dismissal_)
        return player->dismissal_;
    if (guest.stage == Guest::Stage::Playing && !player->GetController())
        return Disconnection{DisconnectCode::Kicked, "the server has removed this player"};
    if (guest.stage != Guest::Stage::Playing && !guest.hasLoaded && now_ > guest.deadline)
        return Disconnection{DisconnectCode::TimedOut,
                             player ? "the map took too long to load" : "the login took too long"};
    GameModeBase* mode =
        guest.stage == Guest::Stage::Loading && guest.hasLoaded && isMapReady_ ? GetGameMode(game_) : nullptr;
    if (!mode)
        return std::nullopt;

    guest.stage = Guest::Stage::Playing;
    GetReplication()->Connect(guest, epoch_);
    if (PlayerController* kept = player->GetController())
    {
        Travellers::Welcome(*mode, *kept);
        return std::nullopt;
    }
    if (const auto earlier = absent_.find(player->login_.identity); earlier != absent_.end())
    {
        player->earlierState_ = earlier->second.state;
        player->earlierId_ = earlier->second.playerId;
    }
    if (const Result<> joined = mode->DriveLogin(*player, player->login_.url); !joined)
    {
        const GameSession* session = mode->GetGameSession();
        return ExplainRefusal(!session || session->CheckRoom(player->login_.url, {.countsLoading = false}),
                              joined.error());
    }
    absent_.erase(player->login_.identity);
    if (const PlayerState* state = player->GetController() ? player->GetController()->GetPlayerState() : nullptr)
        LogInfo("{} has {} from {}", ToPlainLine(state->playerName.Get(), PlayerState::MaxNameLength),
                player->HasRejoined() ? "rejoined" : "joined", player->login_.address);
    return std::nullopt;
}

void NetServer::Dismiss(net::PeerId id, const Disconnection& why)
{
    const std::string text = ToPlainLine(why.text, 200);
    Remove(id, text, why.code == DisconnectCode::Replaced || why.code == DisconnectCode::TimedOut);
    host_->Close(id, std::to_underlying(why.code), text);
}

void NetServer::Remove(net::PeerId id, std::string_view why, bool mayRejoin)
{
    constexpr std::size_t MaxAbsentees = 4096;
    const auto found = guests_.find(id);
    if (found == guests_.end())
        return;
    Guest& guest = found->second;
    RemotePlayer* player = guest.player.Get();
    PlayerController* controller = player ? player->GetController() : nullptr;
    if (const PlayerState* state = controller ? controller->GetPlayerState() : nullptr)
    {
        LogInfo("{} has gone: {}", ToPlainLine(state->playerName.Get(), PlayerState::MaxNameLength), why);
        if (mayRejoin && absent_.size() < MaxAbsentees)
            absent_[player->login_.identity] = {guest.stage == Guest::Stage::Playing ? SaveForRejoining(*state)
                                                                                     : nullptr,
                                                state->playerId, GetDeadline(variables::NetRejoinSeconds)};
    }
    else
        LogDebug("A connection from {} has ended: {}", guest.GetInfo().address.ToText(), why);
    std::erase(game_.remotePlayers_, player);
    if (controller)
        controller->Destroy();
    if (net::ReplicationServer* replication = GetReplication())
        replication->Remove(guest);
    if (player)
        game_.GetHeap().Destroy(*player);
    guests_.erase(found);
}
}
