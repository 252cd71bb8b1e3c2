#include "Builder.h"
#include "Commands.h"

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
    LN_TRY(LN_TRY(Builder::Create({})).RequireCheckout("bench"));
    return HandToTool("lantern-bench", {"lantern-player", "Client"}, {}, arguments);
}
}
