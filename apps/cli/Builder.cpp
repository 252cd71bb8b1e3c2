#include "Builder.h"

#include "BuildPlan.h"
#include "Scripts.h"

#include <lantern/assets/detail/AssetKind.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/BuildFiles.h>

#include <algorithm>

namespace lantern::cli
{
namespace
{
bool HasWorkForCooker(const std::string& content, const std::string& cooked)
{
    const auto isSource = [](const std::string& file) { return FindAssetKind(file).has_value(); };
    return std::ranges::any_of(ListFilesBelow(content), isSource) || !ListFilesBelow(cooked).empty();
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

bool HasDisplay()
{
    return os::GetEnvironment("DISPLAY") || os::GetEnvironment("WAYLAND_DISPLAY");
}

std::unexpected<Error> HandOver(const std::vector<std::string>& arguments)
{
    return std::unexpected(os::ReplaceProcess(arguments));
}

Result<std::optional<std::string>> FindProjectArgument(const CommandLine& line)
{
    std::vector<std::string> given = line.FindAll(ProjectSwitch.name);
    given.append_range(line.GetPositional());
    if (given.size() > 1)
        return BadInput("unexpected argument '{}'; name one project", given[1]);
    return given.empty() ? std::nullopt : std::optional(given.front());
}

std::vector<std::string> PassOnSwitches(const CommandLine& line, std::initializer_list<std::string_view> except)
{
    std::vector<std::string> words;
    for (const auto& [name, value] : line.GetSwitches())
        if (!std::ranges::contains(except, name))
            words.push_back(Format("--{}{}{}", name, value.empty() ? "" : "=", value));
    return words;
}

std::vector<std::string> PassOnGameArguments(const CommandLine& line)
{
    std::vector<std::string> words = line.GetGameArguments();
    if (!words.empty())
        words.emplace(words.begin(), "--");
    return words;
}

Result<std::string> FindConfiguration(std::string_view name)
{
    for (const char* known : {"Debug", "Development", "Shipping", "AddressSanitizer", "ThreadSanitizer"})
        if (EqualsIgnoringCase(known, name))
            return known;
    return BadInput("--config must be Debug, Development, Shipping, AddressSanitizer or ThreadSanitizer, not '{}'",
                    name);
}

Result<Builder> Builder::Create(const CommandLine& line)
{
    const std::string configuration = LN_TRY(FindConfiguration(line.Find(ConfigSwitch.name).value_or("Development")));
    const bool asksMonolithic = line.Has(MonolithicSwitch.name);
    const bool asksModular = line.Has(ModularSwitch.name);
    if (asksMonolithic && asksModular)
        return BadInput("give --monolithic or --modular, not both");
    return Create(configuration, asksMonolithic || (configuration == "Shipping" && !asksModular));
}

Result<Builder> Builder::Create(const std::string& configuration, bool isMonolithic)
{
    Builder builder(LN_TRY(FindEngineRoot()), configuration, isMonolithic);
    if (builder.IsSdk() && !IsFolder(builder.GetEngineBuildFolder()))
        return BadInput("this SDK holds {0}, but not {1}. A checkout of the engine makes one that does with: "
                        "./lantern install PREFIX --config {1}",
                        Join(ListFolder(JoinPath(builder.root_, "build")), " and "), configuration);
    return builder;
}

bool Builder::IsSdk() const
{
    return IsFile(JoinPath(root_, "Manifest.sha256"));
}

Result<> Builder::RequireCheckout(std::string_view command) const
{
    if (IsSdk())
        return BadInput("{} needs a checkout of the engine, and this is an installed SDK", command);
    return {};
}

std::string Builder::GetEngineBuildFolder() const
{
    return Format("{}/build/{}", root_, configuration_);
}

std::string Builder::GetProjectBuildFolder(const ProjectDescriptor& project) const
{
    return Format("{}/Intermediates/Build/{}{}", project.folder, configuration_, isMonolithic_ ? "-Monolithic" : "");
}

std::string Builder::GetProgram(std::string_view name) const
{
    return Format("{}/bin/{}", GetEngineBuildFolder(), name);
}

std::string Builder::GetGameProgram(const ProjectDescriptor& project, bool hasClient) const
{
    if (!isMonolithic_)
        return GetProgram("lantern-player");
    return Format("{}/Binaries/{}/{}{}", project.folder, configuration_, GetExecutableName(project),
                  hasClient ? "" : "-Headless");
}

Result<ProjectDescriptor> Builder::FindProject(const std::optional<std::string>& path) const
{
    if (path)
        return ReadProject(*path);
    const std::optional<std::string> here = LN_TRY(FindProjectFile("."));
    if (!here && IsSdk())
        return BadInput("{}: this folder holds no .lproj file; name a project, or make one with: lantern new DIR",
                        GetAbsolutePath("."));
    return ReadProject(here.value_or(JoinPath(root_, "samples/arena")));
}

Result<> Builder::BuildEngine(const std::vector<std::string>& targets) const
{
    if (IsSdk())
        return {};
    std::vector<std::string> command{JoinPath(root_, "scripts/build-engine"), configuration_};
    command.append_range(targets);
    return RunTool("building the engine", std::move(command));
}

Result<> Builder::ConfigureProject(const ProjectDescriptor& project) const
{
    return BuildProjectTargets(project, LN_TRY(BuildPlan::Create(project, root_)), {"build.ninja"});
}

Result<> Builder::BuildProject(const ProjectDescriptor& project, bool hasClient, bool hasTests) const
{
    return Build(project, LN_TRY(BuildPlan::Create(project, root_)), hasClient, hasTests);
}

Result<> Builder::BuildForEditor(const ProjectDescriptor& project) const
{
    LN_TRY(Builder(root_, "Development", false).BuildEngine({"lantern-cooker"}));
    return Build(project, LN_TRY(BuildPlan::Create(project, root_, true)), true, false);
}

Result<> Builder::Build(const ProjectDescriptor& project, const BuildPlan& plan, bool hasClient, bool hasTests) const
{
    std::vector<std::string> engineTargets = plan.ListEngineModules(hasClient, hasTests);
    std::vector<std::string> ownTargets = plan.ListOwnModules(hasClient);
    if (hasTests && !ownTargets.empty())
        ownTargets.emplace_back("tests");
    if (isMonolithic_)
    {
        for (std::string& target : engineTargets)
            target += ".archive";
        ownTargets.emplace_back("lantern-game-headless");
        if (hasClient)
            ownTargets.emplace_back("lantern-game");
    }
    else
    {
        engineTargets.emplace_back("lantern-player");
    }

    LN_TRY(BuildEngine(engineTargets));
    if (!isMonolithic_)
        LN_TRY(RemoveForeignLibraries(project, plan.ListOwnModules(hasClient)));
    if (!ownTargets.empty())
        LN_TRY(BuildProjectTargets(project, plan, ownTargets));
    LN_TRY(PrepareScripts(project, root_));
    return CookContent(project, plan.GetLoadPlan(hasClient));
}

Result<std::string> Builder::BuildForPackage(const ProjectDescriptor& project, bool hasClient) const
{
    const BuildPlan plan = LN_TRY(BuildPlan::Create(project, root_));
    std::vector<std::string> archives = plan.ListEngineModules(hasClient, false);
    for (std::string& target : archives)
        target += ".archive";
    LN_TRY(BuildEngine(archives));
    LN_TRY(BuildProjectTargets(project, plan, {hasClient ? "lantern-package" : "lantern-package-server"}));
    LN_TRY(PrepareScripts(project, root_));
    LN_TRY(CookContent(project, plan.GetLoadPlan(hasClient)));
    return Format("{}/Binaries/{}/{}-{}Package", project.folder, configuration_, GetExecutableName(project),
                  hasClient ? "" : "Server");
}

Result<> Builder::BuildProjectTargets(const ProjectDescriptor& project, const BuildPlan& plan,
                                      const std::vector<std::string>& targets) const
{
    LN_TRY(CheckBuildablePath(project.folder));
    LN_TRY(WriteIfChanged(JoinPath(project.folder, "Intermediates/Plan.cmake"), plan.DescribeToCMake(project)));
    LN_TRY(WriteIfChanged(JoinPath(project.folder, "Intermediates/Toolchain.cmake"),
                          Format("# Generated by lantern, so that CMakePresets.json names nothing of this machine.\n"
                                 "include([==[{}/cmake/Toolchain.cmake]==])\n",
                                 root_)));
    std::vector<std::string> command{JoinPath(root_, "scripts/build-tree"), JoinPath(root_, "cmake/project"),
                                     GetProjectBuildFolder(project), configuration_,
                                     Format("-DLANTERN_PROJECT={}\n-DLantern_DIR={}/cmake\n-DLANTERN_MONOLITHIC={}",
                                            project.folder, root_, isMonolithic_ ? "ON" : "OFF")};
    command.append_range(targets);
    return RunTool(Format("building {}", project.name), std::move(command));
}

// By its date, a library copied in from another build would pass for up to date, and the engine would refuse it.
Result<> Builder::RemoveForeignLibraries(const ProjectDescriptor& project,
                                         const std::vector<std::string>& modules) const
{
    const std::string signature =
        LN_TRY(os::ReadLibrarySection(GetProgram(os::GetLibraryFileName("Core")), LN_ABI_SECTION));
    for (const std::string& module : modules)
    {
        const std::string library =
            Format("{}/Binaries/{}/{}", project.folder, configuration_, os::GetLibraryFileName(module));
        // One that cannot be read may be in the making, by another command.
        if (os::ReadLibrarySection(library, LN_ABI_SECTION).value_or(signature) != signature)
            LN_TRY(RemovePath(library));
    }
    return {};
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
        if (!HasWorkForCooker(content, cooked))
            continue;
        // What it makes is the same in every configuration, so the usual build serves them all.
        const Builder tools(root_, "Development", false);
        if (!std::exchange(hasCooker, true))
            LN_TRY(tools.BuildEngine({"lantern-cooker"}));
        LN_TRY(RunTool(Format("cooking {}", content), {tools.GetProgram("lantern-cooker"), "cook", content, cooked}));
    }
    return {};
}
}
