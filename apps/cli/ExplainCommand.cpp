#include "Builder.h"
#include "Commands.h"
#include "package/PackagedContent.h"

#include <lantern/core/Json.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <cstdio>

namespace lantern::cli
{
namespace
{
std::string DescribeLoadPlan(const ProjectDescriptor& project, const LoadPlan& plan, bool asJson)
{
    Json all = Json::Object();
    Json order = Json::Array();
    std::string text = plan.modules.empty() ? "No module loads.\n" : "Modules load in this order:\n";
    for (const auto& [plugin, module] : plan.modules)
    {
        const std::string reason = plugin.empty() ? "the project's own" : plan.reasons.at(plugin);
        Json& entry = order.Add(Json::Object());
        entry.Add("plugin", plugin.empty() ? Json() : Json(plugin));
        entry.Add("module", module.name);
        entry.Add("phase", GetPhaseName(module.phase));
        entry.Add("reason", reason);
        text += Format("  {:<16} {:<24} {}{}\n", GetPhaseName(module.phase), module.name,
                       plugin.empty() ? "" : Format("of {}, ", plugin), reason);
    }
    Json skips = Json::Array();
    text += plan.skipped.empty() ? "" : "Skipped:\n";
    for (const LoadPlan::Skipped& skipped : plan.skipped)
    {
        Json& entry = skips.Add(Json::Object());
        entry.Add("plugin", skipped.plugin.empty() ? Json() : Json(skipped.plugin));
        entry.Add("reason", skipped.reason);
        text += Format("  {:<24} {}\n", skipped.plugin.empty() ? project.name : skipped.plugin, skipped.reason);
    }
    all.Add("load_order", std::move(order));
    all.Add("skipped", std::move(skips));
    return asJson ? all.ToText() : text;
}
}

Result<> Explain(Arguments arguments)
{
    static constexpr Switch Switches[] = {{"json", "", "Print one JSON object"},
                                          {"headless", "", "As without a client"},
                                          {"server", "", "As on a dedicated server"},
                                          {"editor", "", "For plugins: as in an editor"},
                                          ProjectSwitch,
                                          ConfigSwitch};
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, Switches));
    const std::vector<std::string>& words = line.GetPositional();
    const std::string topic = words.empty() ? "" : ToLower(words[0]);
    if ((topic != "boot" && topic != "plugins" && topic != "ticks" && topic != "content") || words.size() > 2)
        return BadInput("say what to explain: lantern explain boot|plugins|ticks|content [PROJECT] [--json]");
    const Builder builder = LN_TRY(Builder::Create(line));
    const ProjectDescriptor project = LN_TRY(builder.FindProject(words.size() > 1 ? words[1] : line.Find("project")));

    if (topic == "plugins")
    {
        const LoadTarget target{!line.Has("headless") && !line.Has("server"), line.Has("editor"), os::PlatformName};
        const LoadPlan plan = LN_TRY(DiscoverAndPlanModules(project, target));
        std::fputs(DescribeLoadPlan(project, plan, line.Has("json")).c_str(), stdout);
        return {};
    }

    if (topic == "content")
    {
        const bool hasClient = !line.Has("server");
        const BuildPlan plan = LN_TRY(BuildPlan::Create(project, builder.GetEngineRoot()));
        const auto content = LN_TRY(PackagedContent::Find(
            project, plan.GetLoadPlan(hasClient), LN_TRY(plan.CheckForPackage(hasClient)), builder.GetEngineRoot()));
        std::fputs(LN_TRY(DescribeContent(*content, line.Has("json"))).c_str(), stdout);
        return {};
    }

    // Modules add steps, classes and systems as they start, so only a real boot knows the order.
    std::vector<std::string> run{project.file, "--explain=" + topic, "--set=Window.OffScreen=1", "--size=64x64"};
    run.append_range(PassOnSwitches(line, {ProjectSwitch.name}));
    return Run(run);
}
}
