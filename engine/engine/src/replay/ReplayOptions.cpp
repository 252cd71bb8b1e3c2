#include "src/replay/ReplayOptions.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/modules/detail/RunArguments.h>

#include <algorithm>
#include <ranges>

namespace lantern::replay
{
namespace
{
/// How a run is shown is for whoever replays it to choose.
bool IsViewersChoice(std::string_view variable)
{
    constexpr std::string_view Names[] = {"Window.OffScreen", "Audio.Output",      "Render.SkipFrames",
                                          "Render.Software",  "Render.Validation", "Log.Json"};
    return std::ranges::any_of(Names, [&](std::string_view name) { return EqualsIgnoringCase(name, variable); });
}

Result<CommandLine> WithGameArguments(const CommandLine& line, std::span<const std::string> gameArguments)
{
    std::vector<std::string> words = line.GetPositional();
    for (const auto& [name, value] : line.GetSwitches())
    {
        words.push_back("--" + name);
        const std::span<const Switch> known = GetRunSwitches();
        if (const auto found = std::ranges::find(known, name, &Switch::name);
            found != known.end() && !found->valueName.empty())
            words.back() += "=" + value;
    }
    words.emplace_back("--");
    words.append_range(gameArguments);
    return CommandLine::Parse(words, GetRunSwitches());
}
}

Result<detail::ReplayScreen> AdoptRecordedOptions(const Header& header, LaunchOptions& options)
{
    if (options.isServer && !header.isServer)
        return BadInput("{}: it is a player's recording, which a dedicated server cannot replay", options.replay);
    if (header.isServer && !options.screenshot.empty())
        return BadInput("{}: it is a dedicated server's recording, which has no picture for --screenshot",
                        options.replay);
    const auto differs = [](const std::string& given, const std::string& recorded, bool isScript) {
        return !given.empty() && detail::MaskPasswords(given, isScript) != recorded;
    };
    if (differs(options.url, header.url, false) || differs(options.commands, header.commands, true))
        LogWarning("A replay has the URL and the --exec of its recording; those given now are ignored");

    const bool isDrawn = options.HasClient() && !header.isServer;
    options.isServer = header.isServer;
    options.isHeadless = !isDrawn && !header.hasClient;
    options.url = header.url;
    options.commands = header.commands;
    options.fixedDt = header.fixedDt;
    options.bind.clear();
    if (header.hasClient)
        options.size = header.size;
    options.variables.insert_range(
        options.variables.begin(),
        header.variables | std::views::filter([](const auto& each) { return !IsViewersChoice(each.first); }));
    options.commandLine = LN_TRY(WithGameArguments(options.commandLine, header.gameArguments));

    using enum detail::ReplayScreen;
    if (isDrawn == header.hasClient)
        return Same;
    return isDrawn ? Added : Hidden;
}
}
