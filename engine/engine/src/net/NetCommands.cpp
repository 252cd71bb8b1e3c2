#include "src/net/NetCommands.h"

#include "src/net/LoadBots.h"
#include "src/net/NetClient.h"
#include "src/net/NetServer.h"
#include "src/net/NetVariables.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/engine/Matches.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/LanSession.h>
#include <lantern/world/detail/NetDriver.h>

namespace lantern
{
namespace
{
using NetWords = std::span<const std::string>;

Result<NetServer*> RequireServer(const Engine& engine)
{
    auto* server = GetAddressedGame(engine) ? GetAddressedGame(engine)->GetServices().Find<NetServer>() : nullptr;
    if (!server || !server->GetReplication())
        return BadInput("this game is not a server");
    return server;
}

const PlayerState* GetStateOf(const NetServer::Guest& guest)
{
    const PlayerController* controller = guest.player ? guest.player->GetController() : nullptr;
    return controller ? controller->GetPlayerState() : nullptr;
}

std::string DescribeGuest(const NetServer::Guest& guest)
{
    const PlayerState* state = GetStateOf(guest);
    return state ? Format("{} {}", state->playerId, ToPlainLine(state->playerName.Get(), PlayerState::MaxNameLength))
                 : "(joining)";
}

// A spawned actor's name is only its class's.
std::string IdentifyActor(const Actor& actor)
{
    if (detail::NetAccess::IsPlaced(actor))
        return std::string(actor.GetName().GetText());
    const std::string name = Format("{}#{}", actor.GetName(), actor.GetLifetime().index);
    const Vec3 at = actor.GetLocation();
    return actor.GetRoot() ? Format("{} at ({:.0f}, {:.0f}, {:.0f})", name, at.x, at.y, at.z) : name;
}

std::string DescribeLink(const net::PeerInfo& info)
{
    return Format("{}, {:.0f} ms, {} bytes sent, {} received", info.address.ToText(), info.roundTripSeconds * 1000,
                  info.bytesSent, info.bytesReceived);
}

Result<PlayerController*> FindRemotePlayer(const NetServer& server, NetWords words)
{
    for (const auto& [id, guest] : server.GetGuests())
        if (const PlayerState* state = GetStateOf(guest);
            state && !words.empty() && ParseInteger(words[0]) == state->playerId.Get())
            return guest.player->GetController();
    return BadInput("name a remote player by the number that net.players shows");
}

Result<std::string> DescribeStats(const Engine& engine, NetWords words)
{
    if (const auto* client =
            GetAddressedGame(engine) ? GetAddressedGame(engine)->GetServices().Find<NetClient>() : nullptr)
        return client->GetInfo() ? DescribeLink(*client->GetInfo()) : "Connecting";
    net::ReplicationServer& replication = *LN_TRY(RequireServer(engine))->GetReplication();
    std::string text = replication.DescribeTraffic();
    if (!words.empty() && EqualsIgnoringCase(words[0], "reset"))
        replication.ResetTraffic();
    return text;
}

Result<std::string> ExplainRelevancy(const Engine& engine, NetWords words)
{
    constexpr std::size_t MaxActors = 20;
    NetServer& server = *LN_TRY(RequireServer(engine));
    const PlayerController* only = words.size() > 1 ? LN_TRY(FindRemotePlayer(server, words.subspan(1))) : nullptr;
    std::vector<const Actor*> actors;
    GetAddressedGame(engine)->GetWorld()->ForEach<Actor>([&](const Actor& actor) {
        if (!words.empty() && (EqualsIgnoringCase(actor.GetName().GetText(), words[0]) ||
                               EqualsIgnoringCase(actor.GetClass().GetName(), words[0])))
            actors.push_back(&actor);
    });
    if (actors.empty())
        return BadInput("name an actor of the map or a class that has actors, and perhaps a player's number");
    std::vector<std::string> lines;
    for (const Actor* actor : std::span(actors).first(std::min(actors.size(), MaxActors)))
        for (const auto& [id, guest] : server.GetGuests())
            if (guest.player && (!only || guest.player->GetController() == only))
                lines.push_back(Format("{} to {}: {}", IdentifyActor(*actor), DescribeGuest(guest),
                                       server.GetReplication()->Explain(*actor, guest)));
    if (actors.size() > MaxActors)
        lines.push_back(Format("and {} more", actors.size() - MaxActors));
    return lines.empty() ? "No client is connected" : Join(lines, "\n");
}

Result<std::string> StartBots(Engine& engine, NetWords words)
{
    constexpr int MaxBots = 1000;
    const std::int64_t count = words.empty() ? 0 : ParseInteger(words[0]).value_or(0);
    const std::uint16_t port = GetAddressedGame(engine) ? GetAddressedGame(engine)->GetPort() : 0;
    if (count < 1 || count > MaxBots || (words.size() < 2 && port == 0))
        return BadInput("give a number of bots from 1 to {}, and a server's URL unless this game is the server",
                        MaxBots);
    LN_TRY(AddLoadBots(engine, static_cast<int>(count), words.size() > 1 ? words[1] : Format("127.0.0.1:{}", port)));
    return "";
}

Result<std::string> FindGames(Engine& engine)
{
    if (!GetAddressedGame(engine))
        return BadInput("there is no game yet to search with");
    GetAddressedGame(engine)->GetOnlineSession().Find(engine, [](const std::vector<SessionListing>& found) {
        LogInfo("Games found: {}", found.size());
        for (const SessionListing& each : found)
            LogInfo("{} at {}: {}, {} of {} players{}", each.name, each.address, each.map, each.players,
                    each.maxPlayers, each.needsPassword ? ", with a password" : "");
    });
    return "Searching";
}

void AddPlayerCommands(Engine& engine)
{
    Console& console = engine.GetConsole();
    console.AddCommand(engine, "net.players", "Lists a server's clients", [&engine](NetWords) -> Result<std::string> {
        std::vector<std::string> lines;
        for (const auto& [id, guest] : LN_TRY(RequireServer(engine))->GetGuests())
            lines.push_back(Format("{}: {}, identity {}", DescribeGuest(guest), DescribeLink(guest.GetInfo()),
                                   guest.GetInfo().key.ToText()));
        return lines.empty() ? "No client is connected" : Join(lines, "\n");
    });
    const auto dismiss = [&engine](Result<> (GameSession::*how)(PlayerController&, const std::string&)) {
        return [&engine, how](NetWords words) -> Result<std::string> {
            PlayerController& player = *LN_TRY(FindRemotePlayer(*LN_TRY(RequireServer(engine)), words));
            GameSession* session = GetGameMode(player) ? GetGameMode(player)->GetGameSession() : nullptr;
            if (!session)
                return BadInput("this game has no GameSession");
            LN_TRY((session->*how)(player,
                                   words.size() > 1 ? Join(words.subspan(1), " ") : "the server's operator said so"));
            return "";
        };
    };
    console.AddCommand(engine, "net.kick", "Sends a player away: NUMBER [REASON]", dismiss(&GameSession::Kick));
    console.AddCommand(engine, "net.ban", "Sends a player away for good: NUMBER [REASON]", dismiss(&GameSession::Ban));
    console.AddCommand(engine, "net.unban", "Lifts a ban: IDENTITY. With none, lists them",
                       [&engine](NetWords words) -> Result<std::string> {
                           LN_TRY(RequireServer(engine));
                           OnlineSession& online = GetAddressedGame(engine)->GetOnlineSession();
                           if (!words.empty())
                               return online.Unban(words[0]).transform([] { return std::string(); });
                           std::vector<std::string> lines;
                           for (const auto& [identity, reason] : online.GetBans())
                               lines.push_back(Format("{}: {}", identity, ToPlainLine(reason, 200)));
                           return lines.empty() ? "Nobody is banned" : Join(lines, "\n");
                       });
}
}

Result<> AddNetCommands(Engine& engine)
{
    using namespace variables;
    Console& console = engine.GetConsole();
    LN_TRY(console.Declare(NetVersion));
    LN_TRY(console.Declare(LanSession::Advertises));
    LN_TRY(console.Declare(LanSession::Broadcasts));
    for (const ConsoleVariable<int>* each : {&NetBytesPerSecond, &NetCallsPerSecond, &NetCallBytesPerSecond})
        LN_TRY(console.Declare(*each));
    for (const ConsoleVariable<float>* each :
         {&NetTimeoutSeconds, &NetLoginSeconds, &NetLoadSeconds, &NetRejoinSeconds, &NetInterpolationMs,
          &SimulatedDelayMs, &SimulatedJitterMs, &SimulatedLoss, &SimulatedDuplication})
        LN_TRY(console.Declare(*each));
    console.AddCommand(engine, "net.stats", "Shows a server's traffic by class and member; 'reset' then starts afresh",
                       [&engine](NetWords words) { return DescribeStats(engine, words); });
    console.AddCommand(engine, "net.why", "Says why clients have an actor or not: NAME-OR-CLASS [PLAYER]",
                       [&engine](NetWords words) { return ExplainRelevancy(engine, words); });
    console.AddCommand(engine, "net.bots", "Joins a server with headless clients: COUNT [URL]",
                       [&engine](NetWords words) { return StartBots(engine, words); });
    console.AddCommand(engine, "net.find", "Lists the games that the OnlineSession can find",
                       [&engine](NetWords) { return FindGames(engine); });
    AddPlayerCommands(engine);
    return {};
}
}
