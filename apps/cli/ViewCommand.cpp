#include "Builder.h"
#include "Commands.h"

#include <lantern/core/Files.h>
#include <lantern/modules/detail/BuildFiles.h>
#include <lantern/modules/detail/RunArguments.h>

#include <cstdio>

namespace lantern::cli
{
namespace
{
Result<std::string> FindModelArgument(const CommandLine& line)
{
    for (const char* name : {"project", "headless", "server"})
        if (line.Has(name))
            return BadInput("view draws one model, and takes no --{}", name);
    if (line.GetPositional().size() != 1)
        return BadInput("name one model: lantern view FILE");
    if (!IsFile(line.GetPositional().front()))
        return BadInput("{}: there is no such file", line.GetPositional().front());
    return GetAbsolutePath(line.GetPositional().front());
}
}

Result<> View(Arguments arguments)
{
    std::vector<Switch> switches(std::from_range, GetRunSwitches());
    constexpr Switch ClipSwitch{"clip", "NAME", "Play this clip of the model"};
    constexpr Switch TimeSwitch{"time", "SECONDS", "Hold the clip at this time"};
    switches.append_range(std::array{ConfigSwitch, ClipSwitch, TimeSwitch});
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, switches));
    if (line.Has("help"))
    {
        std::printf("lantern view FILE\nDrag to orbit, drag with the right button to pan, and scroll to zoom.\n%s",
                    CommandLine::DescribeSwitches(switches).c_str());
        return {};
    }
    const std::string model = LN_TRY(FindModelArgument(line));
    if (line.Has(TimeSwitch.name) && !line.Has(ClipSwitch.name))
        return BadInput("--time needs --clip NAME");
    const Builder builder = LN_TRY(Builder::Create(line));
    const std::string cache = LN_TRY(FindCacheFolder("viewer"));
    const std::string folder = Format("{}/{:016x}", cache, std::hash<std::string>()(model));

    const Builder tools = LN_TRY(Builder::Create({}));
    LN_TRY(tools.BuildEngine({"lantern-cooker"}));
    LN_TRY(RunTool("the import", {tools.GetProgram("lantern-cooker"), "cook-file", model,
                                  JoinPath(folder, "Cooked/Viewer/Model.glb.lmodel")}));
    LN_TRY(builder.BuildEngine({"lantern-player", "Viewer"}));

    // Of two values for a switch the later counts, so the user's come after these.
    std::vector<std::string> command{
        builder.GetProgram("lantern-player"), "--project=" + JoinPath(builder.GetEngineRoot(), "apps/viewer"),
        "--saved=" + JoinPath(cache, "Saved"), Format("--set=Window.Title={}", GetFileName(model))};
    // With no window to close, one good picture is all that can be wanted.
    const bool takesOnePicture = !HasDisplay() && !line.Has("frames") && !line.Has("seconds");
    const std::string picture = line.Find("screenshot").value_or(JoinPath(folder, "Screenshot.png"));
    if (takesOnePicture)
        command.append_range(
            std::vector<std::string>{"--frames=1", "--set=Render.Quality=High", "--screenshot=" + picture});
    command.append_range(PassOnSwitches(line, {ConfigSwitch.name, ClipSwitch.name, TimeSwitch.name}));
    command.append_range(std::vector<std::string>{"--", folder});
    for (const Switch& each : {ClipSwitch, TimeSwitch})
        if (const std::optional<std::string> value = line.Find(each.name))
            command.push_back(*value);

    if (!takesOnePicture)
        return HandOver(command);
    LN_TRY(RunTool("the viewer", std::move(command), false));
    std::printf("Saved a picture of the model: %s\n", picture.c_str());
    return {};
}
}
