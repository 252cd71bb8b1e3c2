#include "src/MissingClasses.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern
{
namespace
{
bool DeclaresClass(const std::string& ownerFolder, std::string_view module, std::string_view name)
{
    const std::string folder = Format("{}/Source/{}", ownerFolder, module);
    const std::string marker = ToLower(Format("LN_BODY({})", name));
    return std::ranges::any_of(ListFilesBelow(folder), [&](const std::string& file) {
        if (!GetExtension(file).starts_with(".h") || ToLower(file).starts_with("tests/"))
            return false;
        std::string text = ToLower(ReadTextFile(JoinPath(folder, file), MaxSettingsFileSize).value_or(""));
        std::erase(text, ' ');
        return text.contains(marker);
    });
}

bool HoldsBlueprint(const std::string& pluginFolder, std::string_view name)
{
    const std::string wanted = Format("{}.lclass", GetFileName(name));
    return std::ranges::any_of(ListFilesBelow(JoinPath(pluginFolder, "Content")),
                               [&](const std::string& file) { return EqualsIgnoringCase(GetFileName(file), wanted); });
}
}

Result<const Class*> ResolveOrStandIn(const ClassRegistry& classes, std::string_view name, const Class& base)
{
    if (!classes.IsIncomplete() || !classes.IsMissing(name))
        return classes.Resolve(name, base);
    LogWarning("{} stands in for {:.100}, since no script is loaded", base.GetName(), name);
    return &base;
}

std::string ExplainMissingClass(std::string_view name, const ProjectDescriptor& project, const LoadPlan& plan)
{
    for (const LoadPlan::Skipped& skipped : plan.skipped)
    {
        const auto declaresIt = [&](const std::string& module) {
            return DeclaresClass(skipped.plugin.empty() ? project.folder : skipped.folder, module, name);
        };
        const bool isOn = std::ranges::contains(plan.plugins, skipped.plugin, &PluginDescriptor::name);
        if (std::ranges::none_of(skipped.modules, declaresIt) &&
            (skipped.plugin.empty() || isOn || !HoldsBlueprint(skipped.folder, name)))
            continue;
        if (skipped.plugin.empty())
            return Format("it is in the project, but {}", skipped.reason);
        return Format("it is in the plugin {}, but {}{}", skipped.plugin, skipped.reason,
                      skipped.canBeEnabled
                          ? Format(R"(. Put {{"Name": "{}", "Enabled": true}} among the Plugins of {})", skipped.plugin,
                                   project.file)
                          : "");
    }
    for (const auto& [pluginName, module] : plan.modules)
    {
        const auto plugin = std::ranges::find(plan.plugins, pluginName, &PluginDescriptor::name);
        if (DeclaresClass(pluginName.empty() ? project.folder : GetParentPath(plugin->file), module.name, name))
            return Format("it is in the module {}, which loads later, in {}. Give that an earlier LoadingPhase at {}",
                          module.name, GetPhaseName(module.phase), module.origin);
    }
    for (const std::string& module : ListFolder(JoinPath(project.folder, "Source")))
        if (DeclaresClass(project.folder, module, name))
            return Format("it is in the module {}, which is not among the Modules of {}", module, project.file);
    return {};
}
}
