#pragma once

#include "Builder.h"

namespace lantern::cli
{
class PackageFolder;

/// Installs the .NET SDK unless it is there, and returns its folder.
Result<std::string> InstallDotnet(const std::string& engineRoot);
/// For a project with scripts: installs it, and tells the game where it is. Failing to install is only a warning.
Result<> PrepareScripts(const ProjectDescriptor& project, const std::string& engineRoot);
/// Has the built game compile its scripts, if it has any. With `analyzes`, under .NET's analysers.
Result<> CompileScripts(const Builder& builder, const ProjectDescriptor& project, bool analyzes);
/// Has `game` compile the scripts, and copies them and the runtime. Returns the licences to add.
Result<std::vector<std::string>> PackageScripts(const PackageFolder& folder, const ProjectDescriptor& project,
                                                const std::string& game, std::string_view configuration,
                                                bool hasClient);
}
