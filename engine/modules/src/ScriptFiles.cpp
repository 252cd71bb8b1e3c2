#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/modules/detail/ScriptFiles.h>

namespace lantern
{
std::vector<std::string> ListScriptFiles(const ProjectDescriptor& project, bool hasClient)
{
    const std::string folder = JoinPath(project.folder, "Scripts");
    std::vector<std::string> paths;
    for (const std::string& file : ListFilesBelow(folder))
    {
        const std::string lower = ToLower(file);
        // An IDE leaves sources of its own in the first two.
        const bool isLeftOut =
            lower.starts_with("obj/") || lower.starts_with("bin/") || (!hasClient && lower.starts_with("client/"));
        if (lower.ends_with(".cs") && !isLeftOut)
            paths.push_back(JoinPath(folder, file));
    }
    return paths;
}

std::vector<std::string> ListScriptLibraries(const ProjectDescriptor& project)
{
    const std::string folder = JoinPath(project.folder, ScriptLibrariesFolder);
    std::vector<std::string> paths;
    for (const std::string& file : ListFolder(folder))
        if (EqualsIgnoringCase(GetExtension(file), ".dll"))
            paths.push_back(JoinPath(folder, file));
    return paths;
}

bool HasScripts(const ProjectDescriptor& project)
{
    return !ListScriptFiles(project, true).empty() ||
           IsFile(Format("{}/{}/Scripts.dll", project.folder, GetPackagedScriptsFolder(false)));
}

std::string GetScriptOutputFolder(const ProjectDescriptor& project, std::string_view configuration, bool hasClient)
{
    return Format("{}/Intermediates/Scripts/{}{}", project.folder, configuration, hasClient ? "" : "-Headless");
}
}
