#include "BuildPlan.h"
#include "Builder.h"
#include "Commands.h"
#include "Scripts.h"
#include "Template.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/BuildFiles.h>

#include <algorithm>

namespace lantern::cli
{
namespace
{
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

// The templates are compiled as a user gets them: as new projects, the first with a new plugin.
Result<ProjectDescriptor> WriteTemplateProject(const std::string& root, std::string_view kind)
{
    const std::string folder = Format("{}/build/Templates/{}", root, kind);
    FileSet files = LN_TRY(FillProjectTemplate(root, kind, "Sample"));
    if (kind == ProjectTemplates.front())
        for (const auto& [path, text] : LN_TRY(FillPluginTemplate(root, "SamplePlugin")))
            files["Plugins/SamplePlugin/" + path] = text;
    for (const std::string part : {"Source", "Plugins"})
        for (const std::string& path : ListFilesBelow(JoinPath(folder, part)))
            if (!files.contains(JoinPath(part, path)))
                LN_TRY(RemovePath(Format("{}/{}/{}", folder, part, path)));
    for (const auto& [path, text] : files)
        LN_TRY(WriteIfChanged(JoinPath(folder, path), text));
    return ReadProject(folder);
}
}

Result<> Build(Arguments arguments)
{
    const CommandLine line =
        LN_TRY(CommandLine::Parse(arguments, std::array{ProjectSwitch, ConfigSwitch, MonolithicSwitch, ModularSwitch}));
    const Builder builder = LN_TRY(Builder::Create(line));
    const ProjectDescriptor project = LN_TRY(builder.FindProject(LN_TRY(FindProjectArgument(line))));
    LN_TRY(builder.BuildProject(project, true));
    return CompileScripts(builder, project, false);
}

Result<> Test(Arguments arguments)
{
    constexpr Switch FilterSwitch{"filter", "REGEX", "Only the tests whose names match"};
    const CommandLine line = LN_TRY(CommandLine::Parse(
        arguments, std::array{ProjectSwitch, ConfigSwitch, MonolithicSwitch, ModularSwitch, FilterSwitch}));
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

Result<> Install(Arguments arguments)
{
    constexpr Switch ArchiveSwitch{"archive", "DIR", "Where the archive goes; by default the engine's build folder"};
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, std::array{ConfigSwitch, ArchiveSwitch}));
    if (line.GetPositional().size() != 1 || line.GetPositional().front().empty())
        return BadInput("name one folder: lantern install PREFIX [--config NAME]... [--archive DIR]");
    const Builder builder = LN_TRY(Builder::Create({}));
    LN_TRY(builder.RequireCheckout("install"));
    const std::string prefix = GetAbsolutePath(line.GetPositional().front());
    LN_TRY(CheckBuildablePath(prefix));

    // The tools are Development's, so every SDK holds that.
    const std::string& root = builder.GetEngineRoot();
    std::vector<std::string> command{root + "/scripts/install-sdk", prefix,
                                     GetAbsolutePath(line.Find(ArchiveSwitch.name).value_or(root + "/build")),
                                     "Development"};
    for (const std::string& name : line.FindAll(ConfigSwitch.name))
        if (std::string configuration = LN_TRY(FindConfiguration(name)); !std::ranges::contains(command, configuration))
            command.push_back(std::move(configuration));
    return RunTool("installing the SDK", std::move(command), false);
}

Result<> Lint(Arguments arguments)
{
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, std::array{Switch{"fix", "", "Reformat the files"}}));
    if (!line.GetPositional().empty())
        return BadInput("unexpected argument '{}'; lint checks the whole engine", line.GetPositional().front());
    const Builder builder = LN_TRY(Builder::Create(line));
    LN_TRY(builder.RequireCheckout("lint"));
    const std::string& root = builder.GetEngineRoot();
    LN_TRY(RunTool("the format check", {root + "/scripts/check-format", line.Has("fix") ? "fix" : "check"}));

    // clang-tidy reads the generated files and precompiled headers that the build leaves.
    LN_TRY(builder.BuildEngine({"all", "tests"}));
    std::vector<std::string> tidy{root + "/scripts/check-tidy", builder.GetEngineBuildFolder()};
    std::vector<ProjectDescriptor> projects;
    projects.reserve(ProjectTemplates.size());
    for (const std::string_view kind : ProjectTemplates)
        projects.push_back(LN_TRY(WriteTemplateProject(root, kind)));
    for (const std::string& name : ListFolder(root + "/samples"))
        projects.push_back(LN_TRY(ReadProject(Format("{}/samples/{}", root, name))));
    for (const ProjectDescriptor& project : projects)
    {
        LN_TRY(builder.BuildProject(project, true, true));
        LN_TRY(CompileScripts(builder, project, true));
        if (!project.modules.empty())
            tidy.push_back(builder.GetProjectBuildFolder(project));
    }
    return RunTool("clang-tidy", std::move(tidy));
}
}
