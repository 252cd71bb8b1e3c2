#pragma once

#include <lantern/modules/detail/Descriptors.h>

#include <map>
#include <span>

namespace lantern
{
/// What kind of process the modules are for.
struct LoadTarget
{
    bool hasClient = true;
    bool isEditor = false;
    std::string_view platform = "Linux";
};

struct LoadPlan
{
    struct Module
    {
        std::string plugin; ///< Empty for the project's own.
        ModuleDescriptor descriptor;
    };
    struct Skipped
    {
        std::string plugin;
        std::vector<std::string> modules;
        std::string reason;
        std::string folder;        ///< The plugin's.
        bool canBeEnabled = false; ///< Only the project's choice keeps it out.
    };

    std::vector<Module> modules;                ///< In load order.
    std::vector<PluginDescriptor> plugins;      ///< The enabled ones, dependencies first.
    std::map<std::string, std::string> reasons; ///< Why each of those is enabled, and what it follows.
    std::vector<Skipped> skipped;
};

/// Settles which modules load and when, from descriptors alone. Each error is bad input, and names its chain.
[[nodiscard]] MODULES_API Result<LoadPlan> PlanModules(const ProjectDescriptor& project,
                                                       std::span<const PluginDescriptor> plugins,
                                                       const LoadTarget& target);

/// The same, with the plugins in the engine's and the project's folders.
[[nodiscard]] MODULES_API Result<LoadPlan> DiscoverAndPlanModules(const ProjectDescriptor& project,
                                                                  const LoadTarget& target);

/// The roots of content, like /Game, each with its folder: the engine's, the plugins', and last the project's.
[[nodiscard]] MODULES_API std::vector<std::pair<std::string, std::string>> ListContentFolders(
    const ProjectDescriptor& project, const LoadPlan& plan, const std::string& engineRoot);

/// The folder that holds the engine's content, config and plugins, found above its libraries.
[[nodiscard]] MODULES_API Result<std::string> FindEngineRoot();
}
