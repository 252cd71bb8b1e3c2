#include "Builder.h"
#include "Commands.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>

namespace lantern::cli
{
namespace
{
constexpr Switch ProjectSwitch{"project", "PATH", "The project's folder or .lproj file"};

Result<std::optional<std::string>> FindProjectArgument(const CommandLine& line)
{
    std::vector<std::string> given = line.FindAll(ProjectSwitch.name);
    given.append_range(line.GetPositional());
    if (given.size() > 1)
        return BadInput("unexpected argument '{}'; name one project", given[1]);
    return given.empty() ? std::nullopt : std::optional(given.front());
}

Result<> RunTests(const std::string& buildFolder, const CommandLine& line, bool mayBeNone)
{
    std::vector<std::string> command{"ctest",
                                     "--test-dir",
                                     buildFolder,
                                     "--output-on-failure",
                                     mayBeNone ? "--no-tests=ignore" : "--no-tests=error",
                                     Format("--parallel={}", os::CountUsableCores())};
    if (const std::optional<std::string> filter = line.Find("filter"))
        command.append_range(std::vector<std::string>{"--tests-regex", *filter});
    return RunTool("testing", std::move(command), false);
}
}

Result<> Build(Arguments arguments)
{
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, std::array{ProjectSwitch, ConfigSwitch}));
    const Builder builder = LN_TRY(Builder::Create(line));
    return builder.BuildProject(LN_TRY(builder.FindProject(LN_TRY(FindProjectArgument(line)))), true);
}

Result<> Test(Arguments arguments)
{
    constexpr Switch FilterSwitch{"filter", "REGEX", "Only the tests whose names match"};
    const CommandLine line =
        LN_TRY(CommandLine::Parse(arguments, std::array{ProjectSwitch, ConfigSwitch, FilterSwitch}));
    const Builder builder = LN_TRY(Builder::Create(line));
    const std::optional<std::string> path = LN_TRY(FindProjectArgument(line));
    const ProjectDescriptor project = LN_TRY(builder.FindProject(path));

    // The engine's tests include the sample's, which are the first users of its public API.
    const bool isForEngine = !path && !LN_TRY(FindProjectFile("."));
    if (isForEngine)
        LN_TRY(builder.BuildEngine({"all", "tests"}));
    LN_TRY(builder.BuildProject(project, true, true));
    if (!IsFolder(builder.GetProjectBuildFolder(project)))
        return BadInput("{}: the project has no modules, and so no tests", project.file);
    LN_TRY(RunTests(builder.GetProjectBuildFolder(project), line, isForEngine));
    return isForEngine ? RunTests(builder.GetEngineBuildFolder(), line, line.Has("filter")) : Result<>();
}

Result<> Lint(Arguments arguments)
{
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, std::array{Switch{"fix", "", "Reformat the files"}}));
    if (!line.GetPositional().empty())
        return BadInput("unexpected argument '{}'; lint checks the whole engine", line.GetPositional().front());
    const Builder builder = LN_TRY(Builder::Create(line));
    const std::string& root = builder.GetEngineRoot();
    LN_TRY(RunTool("the format check", {root + "/scripts/check-format", line.Has("fix") ? "fix" : "check"}));

    // clang-tidy reads the generated files and precompiled headers that the build leaves.
    LN_TRY(builder.BuildEngine({"all", "tests"}));
    std::vector<std::string> tidy{root + "/scripts/check-tidy", builder.GetEngineBuildFolder()};
    for (const std::string& name : ListFolder(root + "/samples"))
    {
        const ProjectDescriptor sample = LN_TRY(ReadProject(Format("{}/samples/{}", root, name)));
        LN_TRY(builder.BuildProject(sample, true, true));
        tidy.push_back(builder.GetProjectBuildFolder(sample));
    }
    return RunTool("clang-tidy", std::move(tidy));
}
}
