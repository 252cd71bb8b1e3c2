#include "Harness.h"

#include <lantern/core/Random.h>
#include <lantern/core/Text.h>
#include <lantern/modules/detail/LoadPlan.h>

namespace lantern::bench
{
namespace
{
Result<ProjectDescriptor> AddPlugins(const BlankProject& project, std::uint32_t count)
{
    Random random(1);
    for (std::uint32_t plugin = 0; plugin < count; ++plugin)
    {
        std::vector<std::string> needs;
        for (int need = 0; need < 3 && plugin > 0; ++need)
            needs.push_back(Format(R"("P{}")", random.Below(plugin)));
        LN_TRY(WriteFile(Format("{0}/Plugins/P{1}/P{1}.lplugin", project.GetPath(), plugin),
                         Format(R"({{"Modules": ["P{}"], "Dependencies": [{}]}})", plugin, Join(needs, ", "))));
    }
    return ReadProject(project.GetPath());
}
}

Result<Json> MeasurePlugins()
{
    const std::array<BlankProject, 2> folders;
    const auto resolver = [](const ProjectDescriptor& project, std::size_t count) {
        return [project, count] {
            const Result<LoadPlan> plan = DiscoverAndPlanModules(project, {});
            LN_VERIFY(plan && plan->modules.size() == count, "The {} plugins did not resolve", count);
        };
    };
    const auto few = resolver(LN_TRY(AddPlugins(folders[0], 100)), 100);
    const auto many = resolver(LN_TRY(AddPlugins(folders[1], 1000)), 1000);
    const std::vector<double> seconds = TimeInTurns({few, many}, 15, 3);

    Json figures = Json::Object();
    figures.Add("hundred_ms", Figure(seconds[0] * 1000));
    figures.Add("thousand_ms", Figure(seconds[1] * 1000));
    return figures;
}
}
