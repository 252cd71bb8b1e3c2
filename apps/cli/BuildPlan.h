#pragma once

#include <lantern/modules/detail/LoadPlan.h>

#include <map>

namespace lantern::cli
{
/// Rules files by the name of their module.
using RulesFiles = std::map<std::string, std::string>;

/// The modules of the engine and of its plugins.
[[nodiscard]] Result<RulesFiles> FindEngineRules(const std::string& engineRoot);
/// The modules of the project and of its plugins, whether or not they load.
[[nodiscard]] Result<RulesFiles> FindProjectRules(const ProjectDescriptor& project);

/// Refuses a folder whose path the build tools would misread.
[[nodiscard]] Result<> CheckBuildablePath(const std::string& folder);
/// The file name of a monolithic game.
[[nodiscard]] std::string GetExecutableName(const ProjectDescriptor& project);

/// Which modules a project's build is made of, from its descriptors and rules files.
class BuildPlan
{
public:
    /// With `isEditor`, what has a client is the editor.
    static Result<BuildPlan> Create(const ProjectDescriptor& project, const std::string& engineRoot,
                                    bool isEditor = false);

    [[nodiscard]] const LoadPlan& GetLoadPlan(bool hasClient) const { return hasClient ? client_ : headless_; }
    /// The project's modules that load.
    [[nodiscard]] std::vector<std::string> ListOwnModules(bool hasClient) const;
    /// The engine's modules that load, or that the project's link to.
    [[nodiscard]] std::vector<std::string> ListEngineModules(bool hasClient, bool hasTests) const;
    /// The rules files of all that a package's executable is made of, but for the engine's own modules. Bad input, at
    /// the line of a rules file, if one depends on a module that is missing or does not belong in such a package.
    [[nodiscard]] Result<RulesFiles> CheckForPackage(bool hasClient) const;
    /// The text that cmake/Project.cmake reads.
    [[nodiscard]] std::string DescribeToCMake(const ProjectDescriptor& project) const;

private:
    LoadPlan client_;
    LoadPlan headless_;
    RulesFiles engineRules_;
    RulesFiles ownRules_;
    bool hasScripts_ = false;
    bool isEditor_ = false;
};
}
