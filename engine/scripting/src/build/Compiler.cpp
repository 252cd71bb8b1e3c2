#include "src/build/Compiler.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/BuildFiles.h>

#include <xxhash.h>

#include <algorithm>

namespace lantern::scripting
{
namespace
{
constexpr std::size_t MaxInputSize = std::size_t{256} << 20U;
constexpr std::string_view UseStamp = "used";

// The compiler writes "path(12,5): error CS1002: ...", where the engine's other messages have "path:12:5: ".
std::string RewriteLocation(std::string_view line)
{
    const std::size_t end = std::min(line.find("): error "), line.find("): warning "));
    const std::size_t start = end == std::string_view::npos ? end : line.rfind('(', end);
    if (start == std::string_view::npos)
        return std::string(line);
    std::string place(line.substr(start + 1, end - start - 1));
    std::ranges::replace(place, ',', ':');
    return Format("{}:{}{}", line.substr(0, start), place, line.substr(end + 1));
}

std::string QuoteArgument(std::string_view prefix, std::string_view path)
{
    return Format("{}\"{}\"", prefix, path);
}
}

Result<Compiler> Compiler::Find(const Dotnet& dotnet, bool analyzes)
{
    const std::optional<std::string> sdk = dotnet.FindVersioned("sdk");
    const std::optional<std::string> pack = dotnet.FindVersioned("packs/Microsoft.NETCore.App.Ref");
    if (!sdk || !pack)
        return Failure("{} holds no SDK of .NET 10.0 to compile scripts with", dotnet.GetRoot());
    Compiler compiler;
    compiler.root_ = dotnet.GetRoot();
    compiler.sdk_ = *sdk;
    compiler.references_ = *pack + "/ref/net10.0";
    compiler.cache_ = LN_TRY(FindCacheFolder("assemblies"));
    compiler.analyzes_ = analyzes;
    return compiler;
}

std::vector<std::string> Compiler::ListOwnLibraries() const
{
    return {sdk_ + "/Roslyn/bincore/Microsoft.CodeAnalysis.dll",
            sdk_ + "/Roslyn/bincore/Microsoft.CodeAnalysis.CSharp.dll"};
}

std::vector<std::string> Compiler::ListArguments(const Compilation& compilation) const
{
    std::vector<std::string> arguments{"-nologo",         "-nostdlib",      "-target:library", "-nullable:enable",
                                       "-langversion:14", "-deterministic", "-debug:portable", "-fullpaths",
                                       "-utf8output",     "-unsafe",        "-warn:10",        "-nowarn:1701,1702"};
    arguments.append_range(compilation.options);
    for (const std::string& file : ListFolder(references_))
        if (file.ends_with(".dll"))
            arguments.push_back(QuoteArgument("-reference:", JoinPath(references_, file)));
    for (const std::string& path : compilation.references)
        arguments.push_back(QuoteArgument("-reference:", path));
    for (const std::string& path : compilation.generators)
        arguments.push_back(QuoteArgument("-analyzer:", path));
    if (analyzes_)
    {
        const std::string folder = sdk_ + "/Sdks/Microsoft.NET.Sdk/analyzers";
        // The two that are off are for published libraries: a version, and names that suit Visual Basic.
        arguments.append_range(std::array<std::string, 5>{
            "-warnaserror", "-nowarn:CA1016,CA1716",
            QuoteArgument("-analyzer:", folder + "/Microsoft.CodeAnalysis.NetAnalyzers.dll"),
            QuoteArgument("-analyzer:", folder + "/Microsoft.CodeAnalysis.CSharp.NetAnalyzers.dll"),
            QuoteArgument("-analyzerconfig:", folder + "/build/config/analysislevel_10_recommended.globalconfig")});
    }
    return arguments;
}

Result<std::string> Compiler::Hash(const Compilation& compilation) const
{
    std::string summary = Format("{} {} {}", compilation.name, sdk_, Join(ListArguments(compilation), " "));
    const auto add = [&](std::string_view name, std::string_view bytes) {
        summary += Format("\n{} {} {:x}", name, bytes.size(), XXH3_64bits(bytes.data(), bytes.size()));
    };
    for (const auto* paths : {&compilation.sources, &compilation.references})
        for (const std::string& path : *paths)
            add(path, path.starts_with(sdk_) ? "" : LN_TRY(ReadFile(path, MaxInputSize)));
    for (const auto& [name, text] : compilation.writtenFiles)
        add(name, text);
    return Format("{}-{:016x}", compilation.name, XXH3_64bits(summary.data(), summary.size()));
}

Result<> Compiler::Run(const Compilation& compilation, const std::string& folder, const std::string& destination) const
{
    std::vector<std::string> arguments = ListArguments(compilation);
    arguments.push_back(QuoteArgument("-out:", Format("{}/{}.dll", folder, compilation.name)));
    // The result then names no folder of this machine, and is the same each time.
    arguments.push_back(
        QuoteArgument("-pathmap:", Format("{}={}", EscapeForPathMap(folder), GetFileName(destination))));
    if (std::ranges::contains(compilation.options, "-doc"))
        *std::ranges::find(arguments, "-doc") = QuoteArgument("-doc:", Format("{}/{}.xml", folder, compilation.name));
    for (const std::string& path : compilation.sources)
        arguments.push_back(QuoteArgument("", path));
    for (const auto& [name, text] : compilation.writtenFiles)
    {
        LN_TRY(WriteFile(JoinPath(folder, name), text));
        if (name.ends_with(".cs"))
            arguments.push_back(QuoteArgument("", JoinPath(folder, name)));
    }
    const std::string list = JoinPath(folder, "arguments.rsp");
    LN_TRY(WriteFile(list, Join(arguments, "\n")));

    // A run is too short to gain from profiles or a server's collector, and must leave no debugger's socket behind.
    using enum os::ProcessOptions::Stream;
    const os::ProcessResult run = LN_TRY(
        os::RunProcess({.arguments = {root_ + "/dotnet", sdk_ + "/Roslyn/bincore/csc.dll", "-noconfig", "@" + list},
                        .environment = {{"DOTNET_TieredPGO", "0"},
                                        {"DOTNET_gcServer", "0"},
                                        {"DOTNET_GCgen0size", "4000000"},
                                        {"DOTNET_TC_BackgroundWorkerTimeoutMs", "0"},
                                        {"DOTNET_EnableDiagnostics", "0"},
                                        {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"}},
                        .output = Capture,
                        .errors = Capture}));
    std::vector<std::string> errors;
    for (const std::string_view line : Split(run.output, '\n'))
    {
        if (line.contains("error "))
            errors.push_back(RewriteLocation(Trim(line)));
        else if (line.contains("warning ") && run.exitStatus == 0)
            LogWarning("{}", RewriteLocation(Trim(line)));
    }
    if (run.exitStatus == 0)
        return RemovePath(list);
    if (errors.empty())
        return Failure("the C# compiler ended with status {}: {}{}", run.exitStatus, run.output, run.errors);
    // What the generator says of a declaration explains the compiler's own errors about it.
    std::ranges::stable_partition(errors, [](const std::string& each) { return each.contains("error LN"); });
    return BadInput("{}", Join(errors, "\n"));
}

Result<std::string> Compiler::Compile(const Compilation& compilation) const
{
    const std::string hash = LN_TRY(Hash(compilation));
    const std::string folder = JoinPath(cache_, hash);
    std::string assembly = Format("{}/{}.dll", folder, compilation.name);
    if (!IsFile(assembly))
    {
        // It appears whole or not at all, whoever else is making the same.
        const std::string part = Format("{}.{}.part", folder, os::GetThreadId());
        const Result<> compiled = Run(compilation, part, folder);
        const bool wasSavedMeanwhile = Hash(compilation) != hash;
        if (compiled && !wasSavedMeanwhile && !MovePath(part, folder) && !IsFile(assembly))
            static_cast<void>(RemovePath(folder).and_then([&] { return MovePath(part, folder); }));
        LN_TRY(RemovePath(part));
        if (wasSavedMeanwhile)
            return Compile(compilation);
        LN_TRY(compiled);
    }
    static_cast<void>(WriteFile(JoinPath(folder, UseStamp), ""));
    Prune();
    return assembly;
}

void Compiler::Prune() const
{
    constexpr std::size_t MostKept = 256;
    const std::vector<std::string> names = ListFolder(cache_);
    if (names.size() < MostKept * 5 / 4)
        return;
    std::vector<std::pair<std::int64_t, std::string>> byUse;
    for (const std::string& name : names)
        if (const Result<FileStamp> stamp = GetFileStamp(Format("{}/{}/{}", cache_, name, UseStamp)))
            byUse.emplace_back(stamp->modifiedNanoseconds, name);
    std::ranges::sort(byUse, std::greater());
    for (std::size_t index = MostKept; index < byUse.size(); ++index)
        static_cast<void>(RemovePath(JoinPath(cache_, byUse[index].second)));
}

std::string EscapeForPathMap(std::string_view path)
{
    std::string escaped;
    for (const char letter : path)
        escaped.append(letter == ',' || letter == '=' ? 2 : 1, letter);
    return escaped;
}
}
