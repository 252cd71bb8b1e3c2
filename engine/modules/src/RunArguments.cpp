#include <lantern/core/Files.h>
#include <lantern/modules/detail/Descriptors.h>
#include <lantern/modules/detail/RunArguments.h>

namespace lantern
{
std::span<const Switch> GetRunSwitches()
{
    static constexpr Switch Switches[] = {
        {"project", "PATH", "The project's folder or .lproj file"},
        {"headless", "", "No window and no GPU, but still a local player"},
        {"server", "", "A dedicated server: headless, with no local player"},
        {"editor", "", "Start the editor, as `lantern edit` does"},
        {"port", "N", "The port for a server to listen on"},
        {"bind", "ADDRESS", "The address for a server to listen on"},
        {"frames", "N", "Exit after N frames"},
        {"seconds", "S", "Exit after S seconds of real time"},
        {"fixed-dt", "S", "Every frame lasts S seconds of play, with no limiter"},
        {"workers", "N", "The number of task workers"},
        {"set", "NAME=VALUE", "Set a console variable"},
        {"exec", "\"A; B\"", "Run console commands once play has begun"},
        {"screenshot", "FILE", "Save the last frame as PNG"},
        {"size", "WxH", "The picture's size in pixels"},
        {"trace", "FILE", "Write a trace that Perfetto opens"},
        {"record", "FILE", "Record the run, so that it can be repeated exactly"},
        {"replay", "FILE", "Repeat a recorded run"},
        {"saved", "DIR", "Where logs, crash reports and settings go"},
        {"explain", "TOPIC", "Boot, print the order of boot or ticks, and exit"},
        {"json", "", "With --explain, print one JSON object"},
        {"help", "", "Show these switches"},
    };
    return Switches;
}

Result<ProjectAndUrl> FindProjectAndUrl(const CommandLine& line)
{
    ProjectAndUrl found{line.Find("project")};
    std::span<const std::string> words = line.GetPositional();
    if (!found.project && !words.empty())
    {
        // What is plainly a path on disk gets the error of a missing project, and not that of a missing map.
        const std::string& first = words.front();
        const bool isPath = first.starts_with('.') || (first.contains('/') && IsFolder(first)) ||
                            (first.rfind('/') > 0 && first.contains('/') && IsFolder(GetParentPath(first)));
        if (words.size() > 1 || isPath || LN_TRY(FindProjectFile(first)))
        {
            found.project = first;
            words = words.subspan(1);
        }
    }
    if (words.size() > 1)
        return BadInput("unexpected argument '{}'; the arguments are [PROJECT] [URL]", words[1]);
    if (!words.empty())
        found.url = words.front();
    return found;
}
}
