#pragma once

#include "src/build/Compiler.h"

#include <lantern/modules/detail/Descriptors.h>

namespace lantern::scripting
{
/// The paths of what a game loads.
struct Assemblies
{
    std::string host;
    std::string lantern;
    std::string scripts;
    std::vector<std::string> libraries;
};

/// Compiles a project's scripts, and the engine's assemblies that they stand on.
class ScriptBuild
{
public:
    ScriptBuild(Compiler compiler, ProjectDescriptor project, bool hasClient, std::string managedFolder,
                std::string bindings);

    /// Leaves `scripts` and `libraries` empty.
    [[nodiscard]] Result<Assemblies> CompileEngine() const;
    /// Also leaves a copy in the project, for IDEs and for packaging. Any thread.
    [[nodiscard]] Result<Assemblies> CompileAll() const;
    /// Changes whenever a script or library is saved, added or removed. Any thread.
    [[nodiscard]] std::string DescribeInputs() const;

private:
    [[nodiscard]] Compilation DescribePart(std::string_view name, std::string_view folder) const;
    [[nodiscard]] Result<> Export(const Assemblies& assemblies, const std::string& generator) const;

    Compiler compiler_;
    ProjectDescriptor project_;
    bool hasClient_;
    std::string managedFolder_;
    std::string bindings_;
};

/// What a package carries.
[[nodiscard]] Assemblies FindPackagedAssemblies(const ProjectDescriptor& project, bool hasClient);
}
