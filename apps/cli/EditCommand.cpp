#include "Builder.h"
#include "Commands.h"

#include <lantern/core/Files.h>
#include <lantern/core/Json.h>
#include <lantern/core/Log.h>
#include <lantern/modules/detail/BuildFiles.h>
#include <lantern/modules/detail/RunArguments.h>

#include <cstdio>

namespace lantern::cli
{
namespace
{
constexpr int LastProjectVersion = 1;

Result<std::string> FindLastProjectFile()
{
    return JoinPath(LN_TRY(FindCacheFolder("editor")), "LastProject.json");
}

/// Nothing if there is none, or it has gone.
Result<std::optional<std::string>> ReadLastProject()
{
    const std::string file = LN_TRY(FindLastProjectFile());
    if (!IsFile(file))
        return std::nullopt;
    const Json json = Json::Parse(LN_TRY(ReadFile(file, MaxSettingsFileSize)), file).value_or(Json::Object());
    JsonFields fields = LN_TRY(JsonFields::Open(json, file, "the last project"));
    LN_TRY(fields.ReadFormatVersion(LastProjectVersion));
    std::string project;
    LN_TRY(fields.Read("Project", project));
    return IsFile(project) ? std::optional(project) : std::nullopt;
}

Result<> RememberProject(const ProjectDescriptor& project)
{
    LN_TRY(ReadLastProject());
    Json json = Json::Object();
    json.Add("FormatVersion", LastProjectVersion);
    json.Add("Project", GetAbsolutePath(project.file));
    return WriteIfChanged(LN_TRY(FindLastProjectFile()), json.ToText());
}
}

Result<> Edit(Arguments arguments)
{
    std::vector<Switch> switches(std::from_range, GetRunSwitches());
    switches.push_back(ConfigSwitch);
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, switches));
    if (line.Has("help"))
    {
        std::printf("lantern edit [PROJECT] [MAP]\n%s", CommandLine::DescribeSwitches(switches).c_str());
        return {};
    }
    for (const char* name : {"headless", "server"})
        if (line.Has(name))
            return BadInput("the editor needs a picture, and takes no --{}", name);
    const Builder builder = LN_TRY(Builder::Create(line));
    if (builder.IsShipping())
        return BadInput("Shipping has no editor; use Development or Debug");
    if (!HasDisplay() && !line.Has("frames") && !line.Has("seconds"))
        return BadInput("the editor needs a display. To draw it off screen, give --frames or --seconds");

    ProjectAndUrl words = LN_TRY(FindProjectAndUrl(line));
    if (!words.project && !LN_TRY(FindProjectFile(".")))
        words.project = ReadLastProject().value_or(std::nullopt);
    const ProjectDescriptor project = LN_TRY(builder.FindProject(words.project));
    LN_TRY(builder.BuildForEditor(project));
    // What a script opens off screen, or with a saved folder of its own, is not what its user was working on.
    if (const Result<> noted = HasDisplay() && !line.Has("saved") ? RememberProject(project) : Result<>(); !noted)
        LogWarning("{}", noted.error().message);

    // Of two values for a switch the later counts, so the user's come after these.
    const std::string cooker = LN_TRY(Builder::Create(CommandLine())).GetProgram("lantern-cooker");
    std::vector<std::string> command{builder.GetProgram("lantern-player"), "--editor",
                                     "--project=" + project.file,          "--size=1600x900",
                                     "--set=Render.SkipFrames=1",          "--set=Content.ReloadWith=" + cooker};
    if (words.url)
        command.push_back(*words.url);
    command.append_range(PassOnSwitches(line, {ProjectSwitch.name, ConfigSwitch.name}));
    command.append_range(PassOnGameArguments(line));
    return HandOver(command);
}
}
