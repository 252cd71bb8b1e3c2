#include "Builder.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>

namespace lantern::cli
{
namespace
{
bool HoldsModels(const std::string& folder)
{
    return std::ranges::any_of(ListFilesBelow(folder), [](const std::string& file) {
        const std::string extension = ToLower(GetExtension(file));
        return extension == ".glb" || extension == ".gltf" || extension == ".obj";
    });
}

Result<std::string> FindRulesFile(const std::string& ownerFolder, const ModuleDescriptor& module)
{
    std::string file = Format("{0}/Source/{1}/{1}.Build.cmake", ownerFolder, module.name);
    if (!IsFile(file))
        return BadInput("{}: the module {} has no {}", module.origin, module.name, file);
    return file;
}
}

Result<> RunTool(std::string_view what, std::vector<std::string> arguments, bool isProgress)
{
    using enum os::ProcessOptions::Stream;
    const int status =
        LN_TRY(os::RunProcess({.arguments = std::move(arguments), .output = isProgress ? ToStandardError : Inherit}))
            .exitStatus;
    if (status == 0)
        return {};
    return std::unexpected(Error{status == 2 ? ErrorKind::BadInput : ErrorKind::Failure, Format("{} failed", what)});
}

std::unexpected<Error> HandOver(const std::vector<std::string>& arguments)
{
    return std::unexpected(os::ReplaceProcess(arguments));
}

Result<Builder> Builder::Create(const CommandLine& line)
{
    const std::string asked = line.Find(ConfigSwitch.name).value_or("Development");
    for (const char* name : {"Debug", "Development", "Shipping", "AddressSanitizer", "ThreadSanitizer"})
        if (EqualsIgnoringCase(name, asked))
            return Builder(LN_TRY(FindEngineRoot()), name);
    return BadInput("--config must be Debug, Development, Shipping, AddressSanitizer or ThreadSanitizer, not '{}'",
                    asked);
}

std::string Builder::GetEngineBuildFolder() const
{
    return Format("{}/build/{}", root_, configuration_);
}

std::string Builder::GetProjectBuildFolder(const ProjectDescriptor& project) const
{
    return Format("{}/Intermediates/Build/{}", project.folder, configuration_);
}

std::string Builder::GetProgram(std::string_view name) const
{
    return Format("{}/bin/{}", GetEngineBuildFolder(), name);
}

Result<ProjectDescriptor> Builder::FindProject(const std::optional<std::string>& path) const
{
    if (path)
        return ReadProject(*path);
    return ReadProject(LN_TRY(FindProjectFile(".")).value_or(JoinPath(root_, "samples/arena")));
}

Result<> Builder::BuildEngine(const std::vector<std::string>& targets) const
{
    std::vector<std::string> command{JoinPath(root_, "scripts/build-engine"), configuration_};
    command.append_range(targets);
    return RunTool("building the engine", std::move(command));
}

// A word too many only builds a module early, so the rules file need not be understood.
std::vector<std::string> Builder::FindEngineModulesNamedIn(const std::string& rulesFile) const
{
    std::string text = ReadTextFile(rulesFile, MaxSettingsFileSize).value_or("");
    std::ranges::replace_if(text, [](char each) { return std::string_view("()\t\n\"").contains(each); }, ' ');
    std::vector<std::string> modules;
    for (const std::string_view word : Split(text, ' '))
        if (IsFile(Format("{}/engine/{}/{}.Build.cmake", root_, ToLower(word), word)))
            modules.emplace_back(word);
    return modules;
}

Result<> Builder::BuildProject(const ProjectDescriptor& project, bool hasClient, bool hasTests) const
{
    const LoadPlan plan = LN_TRY(DiscoverAndPlanModules(project, {hasClient, false, os::PlatformName}));
    std::vector<std::string> engineTargets{"lantern-player"};
    if (hasClient)
        engineTargets.emplace_back("Client");
    std::vector<std::string> ownTargets;
    for (const auto& [pluginName, module] : plan.modules)
    {
        const auto plugin = std::ranges::find(plan.plugins, pluginName, &PluginDescriptor::name);
        const bool isOwn = pluginName.empty() || plugin->isFromProject;
        const std::string rules =
            LN_TRY(FindRulesFile(pluginName.empty() ? project.folder : GetParentPath(plugin->file), module));
        (isOwn ? ownTargets : engineTargets).push_back(module.name);
        engineTargets.append_range(FindEngineModulesNamedIn(rules));
    }
    LN_TRY(BuildEngine(engineTargets));

    if (!ownTargets.empty())
    {
        std::vector<std::string> command{
            JoinPath(root_, "scripts/build-tree"), JoinPath(root_, "cmake/project"), GetProjectBuildFolder(project),
            configuration_, Format("-DLANTERN_PROJECT={}\n-DLantern_DIR={}", project.folder, GetEngineBuildFolder())};
        command.append_range(ownTargets);
        if (hasTests)
            command.emplace_back("tests");
        LN_TRY(RunTool(Format("building {}", project.name), std::move(command)));
    }
    return CookContent(project, plan);
}

Result<> Builder::CookContent(const ProjectDescriptor& project, const LoadPlan& plan) const
{
    std::vector<std::pair<std::string, std::string>> mounts{{"Game", project.folder}};
    for (const PluginDescriptor& plugin : plan.plugins)
        if (plugin.containsContent)
            mounts.emplace_back(plugin.name, GetParentPath(plugin.file));

    bool hasCooker = false;
    for (const auto& [name, folder] : mounts)
    {
        const std::string content = JoinPath(folder, "Content");
        const std::string cooked = Format("{}/Intermediates/Cooked/{}", project.folder, name);
        if (!HoldsModels(content))
        {
            LN_TRY(RemovePath(cooked));
            continue;
        }
        // What it makes is the same in every configuration, so the usual build serves them all.
        const Builder tools(root_, "Development");
        if (!std::exchange(hasCooker, true))
            LN_TRY(tools.BuildEngine({"lantern-cooker"}));
        LN_TRY(RunTool(Format("cooking {}", content), {tools.GetProgram("lantern-cooker"), "cook", content, cooked}));
    }
    return {};
}
}
