#pragma once

#include <lantern/core/CommandLine.h>
#include <lantern/modules/detail/LoadPlan.h>

namespace lantern::cli
{
class BuildPlan;

inline constexpr Switch ConfigSwitch{"config", "NAME", "Debug, Development (the default) or Shipping"};
inline constexpr Switch MonolithicSwitch{"monolithic", "", "Link the game into one executable, as Shipping does"};
inline constexpr Switch ModularSwitch{"modular", "", "Keep a library for each module, in Shipping too"};

inline constexpr Switch ProjectSwitch{"project", "PATH", "The project's folder or .lproj file"};

/// That switch's value or the one argument, if there is either.
Result<std::optional<std::string>> FindProjectArgument(const CommandLine& line);
/// The switches that were given, but for those in `except`, as the arguments of another program.
std::vector<std::string> PassOnSwitches(const CommandLine& line, std::initializer_list<std::string_view> except);
/// "--" and what followed it, if anything did.
std::vector<std::string> PassOnGameArguments(const CommandLine& line);
/// The configuration's own spelling.
Result<std::string> FindConfiguration(std::string_view name);

/// Builds the engine and projects in one configuration, and only the parts that are asked for.
class Builder
{
public:
    /// In the configuration that --config names, and linked as --monolithic or --modular says.
    static Result<Builder> Create(const CommandLine& line);
    static Result<Builder> Create(const std::string& configuration, bool isMonolithic);

    [[nodiscard]] const std::string& GetEngineRoot() const { return root_; }
    [[nodiscard]] bool IsShipping() const { return configuration_ == "Shipping"; }
    [[nodiscard]] std::string GetEngineBuildFolder() const;
    [[nodiscard]] std::string GetProjectBuildFolder(const ProjectDescriptor& project) const;
    /// The path of one of the engine's programs, such as "lantern-player".
    [[nodiscard]] std::string GetProgram(std::string_view name) const;
    /// What runs the project: the player, or its own executable if it is monolithic.
    [[nodiscard]] std::string GetGameProgram(const ProjectDescriptor& project, bool hasClient) const;

    /// Bad input in an installed SDK, which holds no sources of the engine.
    [[nodiscard]] Result<> RequireCheckout(std::string_view command) const;
    /// The named project; else the one in the current folder; else the sample.
    [[nodiscard]] Result<ProjectDescriptor> FindProject(const std::optional<std::string>& path) const;

    /// An SDK has it all built already.
    Result<> BuildEngine(const std::vector<std::string>& targets) const;
    /// Only what IDEs need: the files behind the presets, and compile_commands.json.
    Result<> ConfigureProject(const ProjectDescriptor& project) const;
    /// Builds a package's executable, which lies with the project's others until it is bundled, and cooks the content.
    Result<std::string> BuildForPackage(const ProjectDescriptor& project, bool hasClient) const;
    /// All that the project needs to run: the engine's parts, its own modules, and its cooked content.
    Result<> BuildProject(const ProjectDescriptor& project, bool hasClient, bool hasTests = false) const;
    /// The same with the editor, its plugins and the cooker.
    Result<> BuildForEditor(const ProjectDescriptor& project) const;

private:
    Builder(std::string root, std::string configuration, bool isMonolithic)
        : root_(std::move(root)), configuration_(std::move(configuration)), isMonolithic_(isMonolithic)
    {
    }

    [[nodiscard]] bool IsSdk() const;
    Result<> Build(const ProjectDescriptor& project, const BuildPlan& plan, bool hasClient, bool hasTests) const;
    Result<> BuildProjectTargets(const ProjectDescriptor& project, const BuildPlan& plan,
                                 const std::vector<std::string>& targets) const;
    Result<> RemoveForeignLibraries(const ProjectDescriptor& project, const std::vector<std::string>& modules) const;
    Result<> CookContent(const ProjectDescriptor& project, const LoadPlan& plan) const;

    std::string root_;
    std::string configuration_;
    bool isMonolithic_;
};

/// Runs a tool that prints its own errors. `what` is like "the build". With `isProgress`, its standard output
/// goes to standard error.
Result<> RunTool(std::string_view what, std::vector<std::string> arguments, bool isProgress = true);
bool HasDisplay();
/// Becomes that program.
std::unexpected<Error> HandOver(const std::vector<std::string>& arguments);
}
