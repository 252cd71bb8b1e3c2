#include "Reader.h"
#include "Writer.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <cstdio>
#include <memory>

namespace lantern::reflector
{
namespace
{
constexpr std::size_t MaxSourceSize = std::size_t{64} << 20U;

Result<std::vector<std::string>> ReadLines(const std::string& path)
{
    const std::string text = LN_TRY(ReadFile(path, MaxSourceSize));
    std::vector<std::string> lines;
    for (const std::string_view line : Split(text, '\n'))
        if (!line.empty())
            lines.emplace_back(line);
    return lines;
}

// Only headers that seem annotated are parsed, so a private header may lean on what its source file includes.
Result<std::vector<std::string>> KeepAnnotated(const std::vector<std::string>& headers)
{
    static constexpr std::string_view Macros[] = {"LN_CLASS",    "LN_STRUCT", "LN_ENUM", "LN_PROPERTY",
                                                  "LN_FUNCTION", "LN_TICK",   "LN_BODY"};
    std::vector<std::string> annotated;
    for (const std::string& header : headers)
    {
        const std::string text = LN_TRY(ReadFile(header, MaxSourceSize));
        if (std::ranges::any_of(Macros, [&](std::string_view macro) { return text.contains(macro); }))
            annotated.push_back(GetAbsolutePath(header));
    }
    return annotated;
}

// After any error libclang quietly guesses at types, so nothing that it says can be used.
Result<> CheckDiagnostics(CXTranslationUnit unit)
{
    std::vector<std::string> errors;
    for (unsigned index = 0; index < clang_getNumDiagnostics(unit); ++index)
    {
        CXDiagnostic diagnostic = clang_getDiagnostic(unit, index);
        if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error)
            errors.push_back(Take(clang_formatDiagnostic(diagnostic, clang_defaultDiagnosticDisplayOptions())));
        clang_disposeDiagnostic(diagnostic);
    }
    if (!errors.empty())
        return BadInput("{}", Join(errors, "\n"));
    return {};
}

// Fills in the module, and returns the files that it was read from.
Result<std::vector<std::string>> Parse(ModuleDeclarations& module, const std::vector<std::string>& arguments)
{
    std::string source = "#define LN_REFLECTING\n";
    for (const std::string& header : module.headers)
        source += Format("#include \"{}\"\n", header);
    CXUnsavedFile main{"Reflected.cpp", source.c_str(), source.size()};
    std::vector<const char*> pointers(arguments.size());
    std::ranges::transform(arguments, pointers.begin(), [](const std::string& each) { return each.c_str(); });

    const std::unique_ptr<void, decltype(&clang_disposeIndex)> index(clang_createIndex(1, 0), clang_disposeIndex);
    CXTranslationUnit unit = nullptr;
    if (clang_parseTranslationUnit2FullArgv(index.get(), main.Filename, pointers.data(),
                                            static_cast<int>(pointers.size()), &main, 1,
                                            CXTranslationUnit_SkipFunctionBodies, &unit) != CXError_Success)
        return Failure("libclang could not parse the headers of {}", module.name);
    const std::unique_ptr<CXTranslationUnitImpl, decltype(&clang_disposeTranslationUnit)> owner(
        unit, clang_disposeTranslationUnit);
    LN_TRY(CheckDiagnostics(unit));
    LN_TRY(Reader(module).Read(clang_getTranslationUnitCursor(unit)));

    std::vector<std::string> files;
    clang_getInclusions(
        unit,
        [](CXFile file, CXSourceLocation*, unsigned, CXClientData list) {
            if (std::string path = Take(clang_getFileName(file)); path.starts_with('/'))
                static_cast<std::vector<std::string>*>(list)->push_back(std::move(path));
        },
        &files);
    return files;
}

std::string EscapeForMake(std::string_view path)
{
    std::string escaped;
    for (const char letter : path)
        escaped.append(letter == ' ' || letter == '#' ? "\\" : (letter == '$' ? "$" : "")).append(1, letter);
    return escaped;
}

Result<> Run(const std::vector<std::string>& arguments)
{
    if (arguments.size() != 5)
        return BadInput("usage: lantern-reflector MODULE HEADER_LIST COMPILER_ARGUMENT_LIST OUTPUT DEPFILE");
    const std::string& output = arguments[3];
    ModuleDeclarations module{arguments[0], LN_TRY(KeepAnnotated(LN_TRY(ReadLines(arguments[1]))))};
    std::string dependencies = EscapeForMake(output) + ":";
    if (!module.headers.empty())
        for (const std::string& file : LN_TRY(Parse(module, LN_TRY(ReadLines(arguments[2])))))
            dependencies += " " + EscapeForMake(file);
    LN_TRY(WriteFile(arguments[4], dependencies + "\n"));

    // An untouched file is not compiled again.
    const std::string code = WriteModule(module);
    return ReadFile(output, MaxSourceSize) == code ? Result<>() : WriteFile(output, code);
}
}
}

int main(int count, char** arguments)
{
    const lantern::Result<> result = lantern::reflector::Run({arguments + 1, arguments + count});
    if (result)
        return 0;
    std::fprintf(stderr, "%s\n", result.error().message.c_str());
    return static_cast<int>(result.error().kind);
}
