#include "src/Explain.h"

#include "src/References.h"

#include <lantern/core/Json.h>
#include <lantern/core/Text.h>
#include <lantern/engine/BootTable.h>
#include <lantern/engine/detail/Explanations.h>
#include <lantern/modules/detail/LoadPlan.h>
#include <lantern/object/ClassRegistry.h>

namespace lantern
{
namespace
{
Json ToJsonList(const std::vector<std::string>& texts)
{
    Json list = Json::Array();
    for (const std::string& text : texts)
        list.Add(text);
    return list;
}

std::string DescribePlace(const ScheduledTick& tick)
{
    using Kind = ScheduledTick::Kind;
    std::string reason =
        tick.kind == Kind::Tickable ? "a tickable, after the timers" : Format("priority {}", tick.priority);
    if (tick.kind == Kind::Object)
        reason += "; one object, apart from its class";
    if (tick.interval > 0)
        reason += Format("; every {} s", tick.interval);
    if (!tick.after.empty())
        reason += Format("; after {}", Join(tick.after, ", "));
    if (tick.stage != tick.declaredStage)
        reason += Format(", which pushed it from {}", GetStageName(tick.declaredStage));
    if (tick.isParallel)
        reason += "; parallel";
    for (const SystemAccess& access : tick.access)
        reason += Format(", {} {}", access.isWritten ? "writes" : "reads", access.type);
    return tick.beside.empty() ? reason : Format("{}; beside {}", reason, Join(tick.beside, ", "));
}
}

std::string ExplainBoot(const Engine& engine, bool asJson)
{
    Json all = Json::Object();
    Json& steps = all.Add("steps", Json::Array());
    std::string text;
    for (const BootStep& step : engine.GetBootTable().GetSteps())
    {
        std::vector<std::string> modules;
        for (const auto& [plugin, module] : engine.GetServices().Get<const LoadPlan>().modules)
            if (const std::string_view phase = GetPhaseName(module.phase);
                step.name == (module.phase == LoadingPhase::Project ? "Project" : Format("Modules.{}", phase)))
                modules.push_back(module.name);
        Json& entry = steps.Add(Json::Object());
        entry.Add("name", step.name);
        entry.Add("reason", step.reason);
        entry.Add("needs", ToJsonList(step.needs));
        entry.Add("modules", ToJsonList(modules));
        text += Format("{:<25}{}\n", step.name, step.reason);
        text += step.needs.empty() ? "" : Format("{:<27}needs {}\n", "", Join(step.needs, ", "));
        text += modules.empty() ? "" : Format("{:<27}loads {}\n", "", Join(modules, ", "));
    }
    return asJson ? all.ToText() : text + "Shutdown undoes these in reverse.\n";
}

std::string ExplainTicks(const World& world, bool asJson)
{
    Json all = Json::Object();
    Json& ticks = all.Add("ticks", Json::Array());
    std::string text;
    std::optional<TickStage> lastStage;
    for (const ScheduledTick& tick : world.GetSchedule(world.GetServices().Get<ClassRegistry>().GetClasses()))
    {
        Json& entry = ticks.Add(Json::Object());
        entry.Add("name", tick.name);
        entry.Add("stage", GetStageName(tick.stage));
        entry.Add("priority", tick.priority);
        entry.Add("parallel", tick.isParallel);
        entry.Add("interval", tick.interval);
        entry.Add("beside", ToJsonList(tick.beside));
        entry.Add("after", ToJsonList(tick.after));
        entry.Add("reason", DescribePlace(tick));
        if (std::exchange(lastStage, tick.stage) != tick.stage)
            text += Format("{}\n", GetStageName(tick.stage));
        text += Format("  {:<35} {}\n", tick.name, DescribePlace(tick));
    }
    return asJson ? all.ToText() : text;
}

Result<std::string> Explain(const Engine& engine, std::string_view topic, bool asJson)
{
    if (EqualsIgnoringCase(topic, "boot"))
        return ExplainBoot(engine, asJson);
    if (EqualsIgnoringCase(topic, "ticks") && engine.GetWorld())
        return ExplainTicks(*engine.GetWorld(), asJson);
    if (topic == "scripts" && !engine.GetWorld()) // Booting has compiled them
        return "";
    if (topic == "references" && !engine.GetWorld())
        return DescribeReferences(engine);
    return BadInput("a running game can explain 'boot' and 'ticks', not '{}'", topic);
}
}
