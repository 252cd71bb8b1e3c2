#include <lantern/core/TaskPool.h>
#include <lantern/core/Text.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/modules/detail/Package.h>
#include <lantern/modules/detail/RunArguments.h>

namespace lantern
{
namespace
{
Result<std::pair<int, int>> ParseSize(const std::string& text)
{
    constexpr int MaxSide = 16384;
    const std::string lower = ToLower(text);
    const std::vector<std::string_view> sides = Split(lower, 'x');
    const std::int64_t width = ParseInteger(sides.front()).value_or(0);
    const std::int64_t height = ParseInteger(sides.back()).value_or(0);
    if (sides.size() != 2 || width < 1 || height < 1 || width > MaxSide || height > MaxSide)
        return BadInput("--size must be like 1280x720, each side from 1 to {}, not '{}'", MaxSide, text);
    return std::pair(static_cast<int>(width), static_cast<int>(height));
}

Result<ProjectAndUrl> FindUrlOfPackage(const CommandLine& line, const PackageManifest& package)
{
    const std::vector<std::string>& words = line.GetPositional();
    if (line.Has("project") || words.size() > 1)
        return BadInput("{} is a package, and plays only its own project; its one argument is a URL", package.name);
    return ProjectAndUrl{package.folder, words.empty() ? std::nullopt : std::optional(words.front())};
}
}

Result<LaunchOptions> LaunchOptions::Parse(std::span<const std::string> arguments)
{
    LaunchOptions options;
    const CommandLine& line = options.commandLine = LN_TRY(CommandLine::Parse(arguments, GetRunSwitches()));
    const std::optional<PackageManifest> package = LN_TRY(PackageManifest::FindOwn());
    const ProjectAndUrl words = LN_TRY(package ? FindUrlOfPackage(line, *package) : FindProjectAndUrl(line));
    options.project = words.project.value_or(".");
    options.url = words.url.value_or("");
    options.isHeadless = line.Has("headless");
    options.isServer = line.Has("server") || (package && package->isServer && !options.isHeadless);
    options.isEditor = line.Has("editor");
    if (options.isEditor && (package || !options.HasClient()))
        return BadInput("the editor needs a project and a picture, and so cannot be a package, headless or a server");
    options.port = LN_TRY(line.FindInteger("port", 0, UINT16_MAX));
    options.bind = line.Find("bind").value_or("");
    // A server that only explains itself must not be reachable, nor want the port of one that runs.
    if (line.Has("explain"))
    {
        options.bind = "127.0.0.1";
        options.port = 0;
    }
    options.frames = LN_TRY(line.FindInteger("frames", 0, INT64_MAX));
    options.seconds = LN_TRY(line.FindNumber("seconds", 0, 1e9));
    options.fixedDt = LN_TRY(line.FindNumber("fixed-dt", 0.00001, 10));
    options.workers = LN_TRY(line.FindInteger("workers", 0, TaskPool::MaxWorkers));
    for (const std::string& setting : line.FindAll("set"))
    {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos || equals == 0)
            return BadInput("--set must be like Core.MaxFPS=60, not '{}'", setting);
        options.variables.emplace_back(Trim(setting.substr(0, equals)), Trim(setting.substr(equals + 1)));
    }
    options.commands = Join(line.FindAll("exec"), "\n");
    options.screenshot = line.Find("screenshot").value_or("");
    if (!options.screenshot.empty() && !options.HasClient())
        return BadInput("--screenshot needs a picture, and --{} draws none", options.isServer ? "server" : "headless");
    if (const std::optional<std::string> size = line.Find("size"))
        options.size = LN_TRY(ParseSize(*size));
    options.trace = line.Find("trace").value_or("");
    options.record = line.Find("record").value_or("");
    options.replay = line.Find("replay").value_or("");
    options.recordsForCrashReport = LN_CHECKS;
    options.saved = line.Find("saved").value_or("");
    return options;
}
}
