#include "BuildPlan.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/ScriptFiles.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <ranges>

namespace lantern::cli
{
namespace
{
void CollectRules(const std::string& folder, RulesFiles& rules)
{
    constexpr std::string_view Ending = ".Build.cmake";
    for (const std::string& module : ListFolder(folder))
        for (const std::string& file : ListFolder(JoinPath(folder, module)))
            if (file.ends_with(Ending))
                rules.emplace(file.substr(0, file.size() - Ending.size()), Format("{}/{}/{}", folder, module, file));
}

Result<RulesFiles> FindRules(const std::string& sourceFolder, const std::string& pluginsFolder)
{
    RulesFiles rules;
    CollectRules(sourceFolder, rules);
    for (const PluginDescriptor& plugin : LN_TRY(DiscoverPlugins(pluginsFolder, false)))
        CollectRules(JoinPath(GetParentPath(plugin.file), "Source"), rules);
    return rules;
}

Result<> CheckRulesExist(const ProjectDescriptor& project, const LoadPlan& plan)
{
    for (const auto& [pluginName, module] : plan.modules)
    {
        const auto plugin = std::ranges::find(plan.plugins, pluginName, &PluginDescriptor::name);
        const std::string owner = pluginName.empty() ? project.folder : GetParentPath(plugin->file);
        if (const std::string file = Format("{0}/Source/{1}/{1}.Build.cmake", owner, module.name); !IsFile(file))
            return BadInput("{}: the module {} has no {}", module.origin, module.name, file);
    }
    return {};
}

std::vector<std::string> ListNames(const LoadPlan& plan)
{
    std::vector<std::string> names;
    names.reserve(plan.modules.size());
    for (const LoadPlan::Module& module : plan.modules)
        names.push_back(module.descriptor.name);
    return names;
}

std::vector<std::string> ReadWords(const std::string& file)
{
    std::string text = ReadTextFile(file, MaxSettingsFileSize).value_or("");
    std::ranges::replace_if(text, [](char each) { return std::string_view("();\t\n\"").contains(each); }, ' ');
    return {std::from_range, Split(text, ' ') | std::views::transform([](auto word) { return std::string(word); })};
}
}

Result<RulesFiles> FindEngineRules(const std::string& engineRoot)
{
    return FindRules(JoinPath(engineRoot, "engine"), JoinPath(engineRoot, "plugins"));
}

Result<RulesFiles> FindProjectRules(const ProjectDescriptor& project)
{
    return FindRules(JoinPath(project.folder, "Source"), JoinPath(project.folder, "Plugins"));
}

Result<> CheckBuildablePath(const std::string& folder)
{
    if (const std::size_t at = folder.find_first_of(";:\"\\|$#\n"); at != std::string::npos)
        return BadInput("{}: the build tools cannot work in a folder with '{}' in its path", folder, folder[at]);
    if (std::ranges::count(folder, '[') != std::ranges::count(folder, ']'))
        return BadInput("{}: the build tools cannot work in a folder with a lone '[' or ']' in its path", folder);
    return {};
}

std::string GetExecutableName(const ProjectDescriptor& project)
{
    const auto isAllowed = [](unsigned char each) { return each >= 0x80 || std::isalnum(each) || each == '-'; };
    std::string name = project.name;
    std::ranges::replace_if(name, std::not_fn(isAllowed), '_');
    return name;
}

Result<BuildPlan> BuildPlan::Create(const ProjectDescriptor& project, const std::string& engineRoot, bool isEditor)
{
    BuildPlan plan;
    plan.client_ = LN_TRY(DiscoverAndPlanModules(project, {true, isEditor, os::PlatformName}));
    plan.headless_ = LN_TRY(DiscoverAndPlanModules(project, {false, false, os::PlatformName}));
    LN_TRY(CheckRulesExist(project, plan.client_));
    plan.engineRules_ = LN_TRY(FindEngineRules(engineRoot));
    plan.ownRules_ = LN_TRY(FindProjectRules(project));
    plan.hasScripts_ = HasScripts(project);
    plan.isEditor_ = isEditor;
    return plan;
}

std::vector<std::string> BuildPlan::ListOwnModules(bool hasClient) const
{
    std::vector<std::string> names = ListNames(GetLoadPlan(hasClient));
    std::erase_if(names, [this](const std::string& name) { return !ownRules_.contains(name); });
    return names;
}

// A word too many only builds a module early, so the rules files need not be understood.
std::vector<std::string> BuildPlan::ListEngineModules(bool hasClient, bool hasTests) const
{
    std::vector<std::string> names = ListNames(GetLoadPlan(hasClient));
    names.emplace_back("Engine");
    if (hasClient)
        names.emplace_back("Client");
    if (hasClient && isEditor_)
        names.emplace_back("Editor");
    if (hasScripts_)
        names.emplace_back("Scripting");
    if (hasTests)
    {
        names.emplace_back("Testing");
        names.append_range(std::views::keys(ownRules_));
    }
    for (std::size_t next = 0; next < names.size(); ++next)
    {
        const auto rules = ownRules_.find(names[next]);
        if (rules == ownRules_.end())
            continue;
        for (std::string& word : ReadWords(rules->second))
            if (!std::ranges::contains(names, word))
                names.push_back(std::move(word));
    }
    std::erase_if(names, [this](const std::string& name) { return !engineRules_.contains(name); });
    return names;
}

std::string BuildPlan::DescribeToCMake(const ProjectDescriptor& project) const
{
    const std::vector<std::string> loading = ListNames(client_);
    std::vector<std::string> skipped;
    for (const LoadPlan::Skipped& entry : client_.skipped)
        for (const std::string& name : entry.modules)
            if (!std::ranges::contains(loading, name))
                skipped.push_back(name);
    return Format(
        "# Generated by lantern from the project's and the plugins' descriptors.\n"
        "set(LANTERN_GAME_NAME \"{}\")\nset(LANTERN_CLIENT_MODULES \"{}\")\n"
        "set(LANTERN_HEADLESS_MODULES \"{}\")\nset(LANTERN_SKIPPED_MODULES \"{}\")\n{}",
        GetExecutableName(project), Join(loading, ";"), Join(ListNames(headless_), ";"), Join(skipped, ";"),
        hasScripts_ ? "list(APPEND LANTERN_CLIENT_MODULES Scripting)\nlist(APPEND LANTERN_HEADLESS_MODULES Scripting)\n"
                    : "");
}
}
