#include "Builder.h"
#include "Commands.h"
#include "Scripts.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>

namespace lantern::cli
{
namespace
{
Result<> HandToTool(const std::string& tool, std::vector<std::string> targets, std::vector<std::string> command,
                    Arguments arguments)
{
    const Builder builder = LN_TRY(Builder::Create({}));
    targets.push_back(tool);
    LN_TRY(builder.BuildEngine(targets));
    command.insert(command.begin(), builder.GetProgram(tool));
    command.append_range(arguments);
    return HandOver(command);
}
}

Result<> Inspect(Arguments arguments)
{
    return HandToTool("lantern-cooker", {}, {"inspect"}, arguments);
}

Result<> Bench(Arguments arguments)
{
    const Builder builder = LN_TRY(Builder::Create({}));
    LN_TRY(builder.RequireCheckout("bench"));
    // A number is the value of --count, and names no benchmark.
    const auto isForScripts = [](const std::string& word) {
        return word.starts_with('-') || ParseInteger(word) || EqualsIgnoringCase(word, "script");
    };
    if (std::ranges::all_of(arguments, isForScripts))
        os::SetEnvironment("DOTNET_ROOT", LN_TRY(InstallDotnet(builder.GetEngineRoot())));
    return HandToTool("lantern-bench", {"lantern-player", "Client", "Scripting"}, {}, arguments);
}
}
