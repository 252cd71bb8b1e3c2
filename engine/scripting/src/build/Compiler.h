#pragma once

#include "src/Dotnet.h"

#include <vector>

namespace lantern::scripting
{
/// One assembly to make.
struct Compilation
{
    std::string name;
    std::vector<std::string> sources;
    /// More of them, as names and texts. They are kept beside the result, for a debugger.
    std::vector<std::pair<std::string, std::string>> writtenFiles;
    std::vector<std::string> references; ///< Beyond .NET's own.
    std::vector<std::string> generators;
    std::vector<std::string> options; ///< "-doc" writes its comments beside it.
};

/// Runs the SDK's C# compiler, with no project and no package restore. Any thread.
/// What it makes is kept in the user's cache under the hash of its inputs, so games and processes share it.
class Compiler
{
public:
    /// Fails if that .NET has no SDK. With `analyzes`, .NET's analysers run, and every warning is an error.
    [[nodiscard]] static Result<Compiler> Find(const Dotnet& dotnet, bool analyzes);

    /// Returns the path of the .dll. Mistakes in the sources are bad input, a line each; warnings are logged.
    [[nodiscard]] Result<std::string> Compile(const Compilation& compilation) const;
    /// The compiler's own libraries, which a generator refers to.
    [[nodiscard]] std::vector<std::string> ListOwnLibraries() const;

private:
    Compiler() = default;

    [[nodiscard]] std::vector<std::string> ListArguments(const Compilation& compilation) const;
    [[nodiscard]] Result<std::string> Hash(const Compilation& compilation) const;
    [[nodiscard]] Result<> Run(const Compilation& compilation, const std::string& folder,
                               const std::string& destination) const;
    void Prune() const;

    std::string root_;
    std::string sdk_;
    std::string references_;
    std::string cache_;
    bool analyzes_ = false;
};

/// For one side of the compiler's -pathmap.
[[nodiscard]] std::string EscapeForPathMap(std::string_view path);
}
