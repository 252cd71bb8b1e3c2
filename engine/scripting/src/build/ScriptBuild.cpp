#include "src/build/ScriptBuild.h"

#include "src/build/IdeProject.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/modules/detail/BuildFiles.h>
#include <lantern/modules/detail/ScriptFiles.h>

namespace lantern::scripting
{
namespace
{
constexpr std::string_view BuildConfiguration = LN_QUOTE(LN_CONFIGURATION);

// Without ICU a game needs no more of a player's machine, and formats numbers alike in every country.
constexpr std::string_view RuntimeConfig = R"({"runtimeOptions": {
  "tfm": "net10.0",
  "framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"},
  "configProperties": {"System.Globalization.Invariant": true, "System.Globalization.PredefinedCulturesOnly": false}
}}
)";

std::string MapPaths(std::string_view from, std::string_view to)
{
    return Format("-pathmap:\"{}={}\"", EscapeForPathMap(from), to);
}
}

ScriptBuild::ScriptBuild(Compiler compiler, ProjectDescriptor project, bool hasClient, std::string managedFolder,
                         std::string bindings)
    : compiler_(std::move(compiler)),
      project_(std::move(project)),
      hasClient_(hasClient),
      managedFolder_(std::move(managedFolder)),
      bindings_(std::move(bindings))
{
}

Compilation ScriptBuild::DescribePart(std::string_view name, std::string_view folder) const
{
    // As texts and not by path, so that every checkout and SDK of one version shares the result.
    Compilation part{.name = std::string(name), .options = {"-optimize"}};
    const auto add = [&](const std::string& file) {
        part.writtenFiles.emplace_back(file,
                                       ReadFile(JoinPath(managedFolder_, file), MaxSettingsFileSize).value_or(""));
    };
    add("Usings.cs");
    for (const std::string& file : ListFilesBelow(JoinPath(managedFolder_, folder)))
        if (file.ends_with(".cs"))
            add(JoinPath(folder, file));
    return part;
}

Result<Assemblies> ScriptBuild::CompileEngine() const
{
    if (!IsFile(JoinPath(managedFolder_, "Usings.cs")))
        return Failure("{}: the engine's C# is missing", managedFolder_);
    Compilation host = DescribePart("Lantern.Host", "Host");
    host.writtenFiles.emplace_back("Lantern.Host.runtimeconfig.json", RuntimeConfig);
    Compilation lantern = DescribePart("Lantern", "Lantern");
    lantern.writtenFiles.emplace_back("Bindings.g.cs", bindings_);
    lantern.options.append_range(std::array{"-doc", "-nowarn:1591"});
    return Assemblies{LN_TRY(compiler_.Compile(host)), LN_TRY(compiler_.Compile(lantern))};
}

Result<Assemblies> ScriptBuild::CompileAll() const
{
    Assemblies assemblies = LN_TRY(CompileEngine());
    Compilation generatorPart = DescribePart("Lantern.Generator", "Generator");
    generatorPart.references = compiler_.ListOwnLibraries();
    const std::string generator = LN_TRY(compiler_.Compile(generatorPart));

    assemblies.libraries = ListScriptLibraries(project_);
    Compilation scripts{.name = "Scripts",
                        .sources = ListScriptFiles(project_, hasClient_),
                        .writtenFiles = {{"Usings.cs", DescribeUsings(managedFolder_)}},
                        .references = assemblies.libraries,
                        .generators = {generator},
                        .options = {BuildConfiguration == "Debug" ? "-optimize-" : "-optimize",
                                    LN_CHECKS ? "-define:DEBUG" : MapPaths(project_.folder, ".")}};
    scripts.references.push_back(assemblies.lantern);
    const Result<std::string> compiled = compiler_.Compile(scripts);
    assemblies.scripts = compiled.value_or("");
    // An IDE is needed most when the scripts do not compile.
    if (const Result<> exported = Export(assemblies, generator); !exported)
        LogWarning("{}", exported.error().message);
    LN_TRY(compiled);
    return assemblies;
}

Result<> ScriptBuild::Export(const Assemblies& assemblies, const std::string& generator) const
{
    const std::string folder = GetScriptOutputFolder(project_, BuildConfiguration, hasClient_);
    for (const std::string& assembly : {assemblies.host, assemblies.lantern, assemblies.scripts, generator})
    {
        const std::string home = GetParentPath(assembly);
        for (const std::string& file : assembly.empty() ? std::vector<std::string>() : ListFolder(home))
            if (file.starts_with(GetStem(assembly)) && IsFile(JoinPath(home, file)))
                LN_TRY(WriteIfChanged(JoinPath(folder, file), LN_TRY(ReadFile(JoinPath(home, file), SIZE_MAX))));
    }
    return WriteIdeProject(project_, folder, hasClient_, DescribeUsings(managedFolder_));
}

std::string ScriptBuild::DescribeInputs() const
{
    std::vector<std::string> paths = ListScriptFiles(project_, hasClient_);
    paths.append_range(ListScriptLibraries(project_));
    std::string text;
    for (const std::string& path : paths)
    {
        const FileStamp stamp = GetFileStamp(path).value_or({});
        text += Format("{} {} {}\n", path, stamp.size, stamp.modifiedNanoseconds);
    }
    return text;
}

Assemblies FindPackagedAssemblies(const ProjectDescriptor& project, bool hasClient)
{
    const std::string folder = JoinPath(project.folder, GetPackagedScriptsFolder(hasClient));
    return {folder + "/Lantern.Host.dll", folder + "/Lantern.dll", folder + "/Scripts.dll",
            ListScriptLibraries(project)};
}
}
