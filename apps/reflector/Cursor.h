#pragma once

#include <lantern/core/Result.h>

#include <clang-c/Index.h>

#include <string>
#include <vector>

/// Small helpers over libclang's C interface.
namespace lantern::reflector
{
std::string Take(CXString text);
std::vector<CXCursor> GetChildren(CXCursor parent);
std::string GetName(CXCursor cursor);
/// Also one that stands in a comment, as an unused one does.
std::string GetParameterName(CXCursor parameter);
std::string Spell(CXType type);
/// With every namespace, as generated code must write it.
std::string GetQualifiedName(CXCursor declaration);
/// Where the user wrote it, also when it came from a macro.
std::string GetFile(CXCursor cursor);
unsigned GetOffset(CXCursor cursor);
std::string Locate(CXCursor cursor);
/// Its /// comment, as one line.
std::string GetComment(CXCursor cursor);
/// The definitions of a class's direct bases.
std::vector<CXCursor> GetBases(CXCursor record);
bool DerivesFrom(CXCursor record, std::string_view qualifiedBase);
/// Its own or inherited.
bool HasMethod(CXCursor record, const std::string& name, int parameterCount);
bool IsRecord(CXCursor cursor);
bool IsReplicated(CXType type);

template <class... Args>
std::unexpected<Error> ErrorAt(CXCursor cursor, fmt::format_string<Args...> format, const Args&... arguments)
{
    return BadInput("{}: error: {}", Locate(cursor), Format<Args...>(format, arguments...));
}
}
