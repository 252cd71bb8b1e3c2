#include "Commands.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

#include <cstdio>
#include <vector>

namespace lantern::cli
{
namespace
{
struct Command
{
    std::string_view name;
    std::string_view arguments;
    std::string_view help;
    Result<> (*run)(Arguments);
};

constexpr Command AllCommands[] = {
    {"run", "[PROJECT] [URL]", "Build and play; --help lists the switches", Run},
    {"serve", "[PROJECT] [URL]", "The same as a dedicated server", Serve},
    {"edit", "[PROJECT] [MAP]", "Build and open the editor; with no project, the last one", Edit},
    {"new", "DIR [--template NAME]", "Create a project that runs as it is", New},
    {"new-plugin", "PROJECT NAME", "Add a plugin to a project", NewPlugin},
    {"build", "[PROJECT] [--config NAME]", "Build only: Debug, Development or Shipping", Build},
    {"test", "[PROJECT] [--filter REGEX]", "Run the engine's tests, or a project's own", Test},
    {"package", "[PROJECT] --out DIR", "A folder that runs alone; takes --server and --patch OLD_DIR", Package},
    {"symbolize", "REPORT [PROJECT]", "Name the functions in a package's crash report", Symbolize},
    {"install", "PREFIX [--config NAME]", "Install the SDK, and pack it as an archive", Install},
    {"view", "FILE", "Show a model; takes the run switches", View},
    {"inspect", "FILE [--json]", "Import a model, and count what it holds", Inspect},
    {"explain", "TOPIC [PROJECT]", "Why boot, plugins, ticks or content are as they are; takes --json", Explain},
    {"bench", "[NAME] [--json] [--count N]", "Measure the engine beside its references", Bench},
    {"lint", "[--fix]", "clang-format, shellcheck and clang-tidy", Lint},
};

Result<> Dispatch(Arguments arguments)
{
    const std::string name = arguments.empty() ? "help" : ToLower(arguments.front());
    std::vector<std::string_view> names;
    std::string usage = "PROJECT is a folder or .lproj file: by default the current folder's, or else the sample.\n";
    for (const Command& command : AllCommands)
    {
        if (command.name == name)
            return command.run(arguments.subspan(1));
        names.push_back(command.name);
        usage += Format("  lantern {:<38}{}\n", Format("{} {}", command.name, command.arguments), command.help);
    }
    if (name != "help" && name != "--help" && name != "-h")
    {
        const std::string suggestion = Suggest(name, names);
        return BadInput("unknown command '{}'{}", name,
                        suggestion.empty() ? "; 'lantern help' lists them" : suggestion);
    }
    std::fputs(usage.c_str(), stdout);
    return {};
}
}
}

int main(int count, char** arguments)
{
    const lantern::Result<> result = lantern::cli::Dispatch(std::vector<std::string>(arguments + 1, arguments + count));
    if (result)
        return 0;
    lantern::LogError("{}", result.error().message);
    return static_cast<int>(result.error().kind);
}
