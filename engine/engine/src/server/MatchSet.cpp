#include "src/server/MatchSet.h"

#include "src/WorldContext.h"
#include "src/net/NetServer.h"
#include "src/server/ServerVariables.h"

#include <lantern/core/Text.h>
#include <lantern/engine/Matches.h>
#include <lantern/engine/detail/EditorInterface.h>
#include <lantern/gameplay/GameModeBase.h>

#include <algorithm>

namespace lantern
{
namespace
{
bool IsMatchReady(const WorldContext* match)
{
    return match->GetServer() && match->GetDriver();
}
}

std::vector<MatchStatus> GetMatches(const Engine& engine)
{
    std::vector<MatchStatus> matches;
    for (const WorldContext* match : engine.GetServices().Get<MatchSet>().List())
    {
        MatchStatus& status =
            matches.emplace_back(match->GetMatch().number, &match->GetGameInstance(), IsMatchReady(match));
        const NetServer* server = match->GetServer();
        if (!server)
            continue;
        status.connections = server->GetGuests().size();
        status.sent = server->GetSocket().sent;
        status.received = server->GetSocket().received;
        for (const auto& [id, guest] : server->GetGuests())
            if (guest.player)
                status.players.push_back(guest.player->GetLogin().identity);
    }
    return matches;
}

GameInstance* GetAddressedGame(const Engine& engine)
{
    if (const auto* editor = engine.GetServices().Find<EditorInterface>())
        return editor->GetAddressedGame();
    const auto* matches = engine.GetServices().Find<MatchSet>();
    return matches ? matches->GetAddressedGame() : engine.GetGameInstance();
}

GameInstance* MatchSet::GetAddressedGame() const
{
    if (addressed_)
        return addressed_;
    const std::vector<WorldContext*> matches = List();
    return matches.empty() ? engine_.GetGameInstance() : &matches.front()->GetGameInstance();
}

std::vector<WorldContext*> MatchSet::List() const
{
    std::vector<WorldContext*> matches;
    for (const GameInstance* game : engine_.GetGames())
        if (auto& context = game->GetServices().Get<WorldContext>();
            context.GetMatch().number != 0 && !context.HasEnded())
            matches.push_back(&context);
    return matches;
}

bool MatchSet::AreReady() const
{
    const std::vector<WorldContext*> matches = List();
    return !matches.empty() && std::ranges::all_of(matches, IsMatchReady);
}

Result<> MatchSet::AddCommands()
{
    Console& console = engine_.GetConsole();
    LN_TRY(console.Declare(variables::ServerMatches));
    LN_TRY(console.Declare(variables::ServerIdleTickRate));
    console.AddCommand(lifetime_, "match", "Lists a server's matches, or runs a command in one: NUMBER|all COMMAND",
                       [this](std::span<const std::string> words) { return Execute(words); });
    console.AddCommand(lifetime_, "match.end", "Ends a match: NUMBER. The server exits after its last",
                       [this](std::span<const std::string> words) -> Result<std::string> {
                           const std::vector<WorldContext*> matches = List();
                           const auto match = std::ranges::find_if(matches, [&](const WorldContext* each) {
                               return words.size() == 1 && ParseInteger(words[0]) == each->GetMatch().number;
                           });
                           if (match == matches.end())
                               return BadInput("give a number that 'match' lists");
                           (*match)->GetGameInstance().RequestExitGame();
                           return "";
                       });
    return {};
}

std::string MatchSet::Describe() const
{
    std::vector<std::string> lines;
    for (const MatchStatus& match : GetMatches(engine_))
    {
        const GameModeBase* mode = GetGameMode(*match.game);
        lines.push_back(Format("Match {}: port {}, {}, {} players", match.number, match.game->GetPort(),
                               mode ? mode->GetUrl().map : "no map", match.players.size()));
    }
    return Join(lines, "\n");
}

Result<std::string> MatchSet::Execute(std::span<const std::string> words)
{
    std::vector<WorldContext*> matches = List();
    if (matches.empty())
        return BadInput("only a dedicated server has matches");
    if (words.empty())
        return Describe();
    const bool isForAll = EqualsIgnoringCase(words[0], "all");
    std::erase_if(matches, [&](const WorldContext* each) {
        return !isForAll && ParseInteger(words[0]) != each->GetMatch().number;
    });
    if (matches.empty() || words.size() < 2)
        return BadInput("give 'all' or a number that 'match' lists, and a command, such as: match 2 net.players");

    // A word holds no quote, so quotes keep it whole.
    const std::string command = Format("\"{}\"", Join(words.subspan(1), "\" \""));
    std::vector<std::string> outputs;
    for (const WorldContext* match : matches)
    {
        const detail::LogMatchScope scope = match->NameInLog();
        GameInstance* const outer = std::exchange(addressed_, &match->GetGameInstance());
        const Result<std::string> output = engine_.GetConsole().Execute(command);
        addressed_ = outer;
        if (!output)
            return InContext(Format("match {}", match->GetMatch().number), output.error());
        if (!output->empty())
            outputs.push_back(isForAll ? Format("Match {}: {}", match->GetMatch().number, *output) : *output);
    }
    return Join(outputs, "\n");
}
}
