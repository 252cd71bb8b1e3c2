#pragma once

#include <lantern/modules/detail/Descriptors.h>

/// Where a project's C# lies, and what is made of it.
namespace lantern
{
/// In a project, a file that holds the path of the .NET installation that the command-line tool chose.
inline constexpr std::string_view DotnetPointerFile = "Intermediates/Scripts/Dotnet.txt";
/// In a package, the folders of the runtime and of the scripts' libraries, and of the scripts themselves.
inline constexpr std::string_view PackagedDotnetFolder = "lib/dotnet";
inline constexpr std::string_view ScriptLibrariesFolder = "Scripts/Libraries";
[[nodiscard]] constexpr std::string_view GetPackagedScriptsFolder(bool hasClient)
{
    return hasClient ? "Scripts/WithClient" : "Scripts/Headless";
}
/// What a game loads, in order. Each has a .pdb beside it.
inline constexpr std::string_view ScriptAssemblies[] = {"Lantern.Host", "Lantern", "Scripts"};

/// The paths of the .cs files below Scripts, sorted. Those in Scripts/Client are only for a game with a screen.
[[nodiscard]] MODULES_API std::vector<std::string> ListScriptFiles(const ProjectDescriptor& project, bool hasClient);
/// The paths of the .dll files that they use, in a project or a package.
[[nodiscard]] MODULES_API std::vector<std::string> ListScriptLibraries(const ProjectDescriptor& project);
/// Sources, or in a package what was compiled from them.
[[nodiscard]] MODULES_API bool HasScripts(const ProjectDescriptor& project);
/// Where they are compiled to. `configuration` is like "Development".
[[nodiscard]] MODULES_API std::string GetScriptOutputFolder(const ProjectDescriptor& project,
                                                            std::string_view configuration, bool hasClient);
}
