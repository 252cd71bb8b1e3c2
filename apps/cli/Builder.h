#pragma once

#include <lantern/core/CommandLine.h>
#include <lantern/modules/detail/LoadPlan.h>

namespace lantern::cli
{
inline constexpr Switch ConfigSwitch{"config", "NAME", "Debug, Development (the default) or Shipping"};

/// Builds the engine and projects in one configuration, and only the parts that are asked for.
class Builder
{
public:
    /// In the configuration that --config names.
    static Result<Builder> Create(const CommandLine& line);

    [[nodiscard]] const std::string& GetEngineRoot() const { return root_; }
    [[nodiscard]] std::string GetEngineBuildFolder() const;
    [[nodiscard]] std::string GetProjectBuildFolder(const ProjectDescriptor& project) const;
    /// The path of one of the engine's programs, such as "lantern-player".
    [[nodiscard]] std::string GetProgram(std::string_view name) const;

    /// The named project; else the one in the current folder; else the sample.
    [[nodiscard]] Result<ProjectDescriptor> FindProject(const std::optional<std::string>& path) const;

    Result<> BuildEngine(const std::vector<std::string>& targets) const;
    /// All that the project needs to run: the engine's parts, its own modules, and its cooked content.
    Result<> BuildProject(const ProjectDescriptor& project, bool hasClient, bool hasTests = false) const;

private:
    Builder(std::string root, std::string configuration)
        : root_(std::move(root)), configuration_(std::move(configuration))
    {
    }

    [[nodiscard]] std::vector<std::string> FindEngineModulesNamedIn(const std::string& rulesFile) const;
    Result<> CookContent(const ProjectDescriptor& project, const LoadPlan& plan) const;

    std::string root_;
    std::string configuration_;
};

/// Runs a tool that prints its own errors. `what` is like "the build". With `isProgress`, its standard output
/// goes to standard error.
Result<> RunTool(std::string_view what, std::vector<std::string> arguments, bool isProgress = true);
/// Becomes that program.
std::unexpected<Error> HandOver(const std::vector<std::string>& arguments);
}
