#pragma once

#include <lantern/modules/detail/Descriptors.h>

namespace lantern::scripting
{
/// The global usings of a game's scripts.
[[nodiscard]] std::string DescribeUsings(const std::string& managedFolder);

/// Gives the Scripts folder a .csproj unless it has one, and points that at the assemblies in `outputFolder`.
[[nodiscard]] Result<> WriteIdeProject(const ProjectDescriptor& project, const std::string& outputFolder,
                                       bool hasClient, const std::string& usings);
}
