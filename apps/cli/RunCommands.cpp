#include "Builder.h"
#include "Commands.h"

#include <lantern/core/Files.h>
#include <lantern/modules/detail/RunArguments.h>

#include <algorithm>
#include <cstdio>

namespace lantern::cli
{
namespace
{
// With no window to close and no limit, the game would run unseen for ever. Show what it looks like instead.
Result<> RunUnattended(const ProjectDescriptor& project, std::vector<std::string> command)
{
    const std::string& map =
        (project.serverDefaultMap.value.empty() ? project.defaultMap : project.serverDefaultMap).value;
    const std::size_t tag = std::min(map.find('#'), map.size());
    const std::string picture = JoinPath(project.folder, "Saved/Screenshot.png");
    command.append_range(std::vector<std::string>{map.substr(0, tag) + "?Autoplay" + map.substr(tag), "--fixed-dt=0.1",
                                                  "--frames=100", "--screenshot=" + picture,
                                                  "--set=Render.SkipFrames=1", "--set=Render.Quality=High"});
    std::fputs("There is no display, so bots play for ten simulated seconds.\n", stderr);
    LN_TRY(RunTool("the game", std::move(command), false));
    std::printf("Saved a picture of the game: %s\n", picture.c_str());
    return {};
}
}

Result<> Run(Arguments arguments)
{
    std::vector<Switch> switches(std::from_range, GetRunSwitches());
    switches.append_range(std::array{ConfigSwitch, MonolithicSwitch, ModularSwitch});
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, switches));
    if (line.Has("help"))
    {
        std::printf("lantern run [PROJECT] [URL]\n%s", CommandLine::DescribeSwitches(switches).c_str());
        return {};
    }
    const Builder builder = LN_TRY(Builder::Create(line));
    const ProjectAndUrl words = LN_TRY(FindProjectAndUrl(line));
    const ProjectDescriptor project = LN_TRY(builder.FindProject(words.project));
    // The client code of a recorded run takes part in its replay, also in a headless one.
    const bool hasClient = (!line.Has("headless") || line.Has("replay")) && !line.Has("server");
    LN_TRY(builder.BuildProject(project, hasClient));

    std::vector<std::string> rest;
    if (words.url)
        rest.push_back(*words.url);
    rest.append_range(
        PassOnSwitches(line, {ProjectSwitch.name, ConfigSwitch.name, MonolithicSwitch.name, ModularSwitch.name}));
    rest.append_range(PassOnGameArguments(line));

    std::vector<std::string> command{builder.GetGameProgram(project, hasClient), "--project=" + project.file};
    if (rest.empty() && !HasDisplay())
        return RunUnattended(project, std::move(command));
    // A run that is to repeat exactly, or to give a picture, must not change on the way.
    if (!builder.IsShipping() && !line.Has("fixed-dt") && !line.Has("screenshot") && !line.Has("record") &&
        !line.Has("replay"))
        command.push_back("--set=Content.ReloadWith=" +
                          LN_TRY(Builder::Create(CommandLine())).GetProgram("lantern-cooker"));
    command.append_range(rest);
    return HandOver(command);
}

Result<> Serve(Arguments arguments)
{
    std::vector<std::string> withServer{"--server"};
    withServer.append_range(arguments);
    return Run(withServer);
}
}
