#include "Scripts.h"

#include "package/PackageFolder.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/BuildFiles.h>
#include <lantern/modules/detail/ScriptFiles.h>

#include <algorithm>

namespace lantern::cli
{
Result<std::string> InstallDotnet(const std::string& engineRoot)
{
    const os::ProcessResult run = LN_TRY(os::RunProcess({.arguments = {JoinPath(engineRoot, "scripts/install-dotnet")},
                                                         .output = os::ProcessOptions::Stream::Capture}));
    if (run.exitStatus != 0)
        return Failure("the .NET SDK could not be installed");
    return std::string(Trim(run.output));
}

Result<> PrepareScripts(const ProjectDescriptor& project, const std::string& engineRoot)
{
    if (!HasScripts(project))
        return {};
    const Result<std::string> dotnet = InstallDotnet(engineRoot);
    if (dotnet)
        return WriteIfChanged(JoinPath(project.folder, DotnetPointerFile), *dotnet + "\n");
    LogWarning("{}", dotnet.error().message);
    return {};
}

namespace
{
Result<> CompileWith(const std::string& game, const ProjectDescriptor& project, bool hasClient, bool analyzes)
{
    const TemporaryFolder saved;
    std::vector<std::string> command{game, "--project=" + project.file, "--explain=scripts",
                                     "--saved=" + saved.GetPath(), Format("--set=Scripts.Analyze={}", analyzes)};
    command.append_range(hasClient ? std::vector<std::string>{"--set=Window.OffScreen=1", "--size=64x64"}
                                   : std::vector<std::string>{"--headless"});
    return RunTool(Format("compiling the scripts of {}", project.name), std::move(command));
}

Result<> CopyAssemblies(const PackageFolder& folder, const std::string& from, std::string_view to)
{
    std::vector<std::string> files{"Lantern.Host.runtimeconfig.json"};
    for (const std::string_view assembly : ScriptAssemblies)
        files.append_range(std::array{Format("{}.dll", assembly), Format("{}.pdb", assembly)});
    for (const std::string& file : files)
        LN_TRY(folder.Copy(JoinPath(from, file), JoinPath(to, file)));
    return {};
}
}

Result<> CompileScripts(const Builder& builder, const ProjectDescriptor& project, bool analyzes)
{
    if (!HasScripts(project))
        return {};
    // The bindings are those of the modules that load, so only a game with a screen can compile the client's scripts.
    if (ListScriptFiles(project, true) != ListScriptFiles(project, false))
        LN_TRY(CompileWith(builder.GetGameProgram(project, true), project, true, analyzes));
    return CompileWith(builder.GetGameProgram(project, false), project, false, analyzes);
}

Result<std::vector<std::string>> PackageScripts(const PackageFolder& folder, const ProjectDescriptor& project,
                                                const std::string& game, std::string_view configuration, bool hasClient)
{
    if (!HasScripts(project))
        return {};
    const std::string dotnet(
        Trim(ReadFile(JoinPath(project.folder, DotnetPointerFile), MaxSettingsFileSize).value_or("")));
    if (dotnet.empty() || !IsFolder(JoinPath(dotnet, "shared/Microsoft.NETCore.App")))
        return Failure("{} has scripts, and cannot be packaged without .NET", project.name);

    // A client's package can also be run headless, or as a server.
    for (const bool withClient : hasClient ? std::vector{true, false} : std::vector{false})
    {
        LN_TRY(CompileWith(game, project, withClient, false));
        LN_TRY(CopyAssemblies(folder, GetScriptOutputFolder(project, configuration, withClient),
                              GetPackagedScriptsFolder(withClient)));
    }
    for (const std::string& library : ListScriptLibraries(project))
        LN_TRY(folder.Copy(library, JoinPath(ScriptLibrariesFolder, GetFileName(library))));
    std::vector<std::string> licences{GetAbsolutePath(dotnet + "/../../licenses/dotnet-runtime")};
    const std::string libraries = JoinPath(project.folder, ScriptLibrariesFolder);
    for (const std::string& file : ListFilesBelow(libraries))
        if (ToLower(file).contains("licen") && !EqualsIgnoringCase(GetExtension(file), ".dll"))
            licences.push_back(JoinPath(libraries, file));

    // These serve only debuggers, dumps and tracing.
    static constexpr std::string_view Unneeded[] = {"createdump", "libmscordaccore.so", "libmscordbi.so",
                                                    "libcoreclrtraceptprovider.so"};
    for (const std::string_view part : {"host/fxr", "shared/Microsoft.NETCore.App"})
        for (const std::string& file : ListFilesBelow(JoinPath(dotnet, part)))
            if (!std::ranges::contains(Unneeded, GetFileName(file)))
                LN_TRY(folder.Copy(Format("{}/{}/{}", dotnet, part, file),
                                   Format("{}/{}/{}", PackagedDotnetFolder, part, file)));
    return licences;
}
}
