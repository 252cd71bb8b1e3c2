#include "Cursor.h"

#include <lantern/core/Text.h>

#include <algorithm>
#include <cctype>

namespace lantern::reflector
{
std::string Take(CXString text)
{
    const char* letters = clang_getCString(text);
    std::string copy = letters ? letters : "";
    clang_disposeString(text);
    return copy;
}

std::vector<CXCursor> GetChildren(CXCursor parent)
{
    std::vector<CXCursor> children;
    clang_visitChildren(
        parent,
        [](CXCursor child, CXCursor, CXClientData list) {
            static_cast<std::vector<CXCursor>*>(list)->push_back(child);
            return CXChildVisit_Continue;
        },
        &children);
    return children;
}

std::string GetName(CXCursor cursor)
{
    return Take(clang_getCursorSpelling(cursor));
}

std::string GetParameterName(CXCursor parameter)
{
    CXFile file = nullptr;
    unsigned offset = 0;
    clang_getFileLocation(clang_getRangeEnd(clang_getCursorExtent(parameter)), &file, nullptr, nullptr, &offset);
    std::size_t size = 0;
    const char* text = file ? clang_getFileContents(clang_Cursor_getTranslationUnit(parameter), file, &size) : nullptr;
    const std::string_view rest = text && offset <= size ? Trim(std::string_view(text + offset, size - offset)) : "";
    if (std::string name = GetName(parameter); !name.empty() || !rest.starts_with("/*"))
        return name;
    const std::string_view comment = Trim(rest.substr(2, rest.find("*/") - 2));
    const auto isLetter = [](unsigned char each) { return std::isalpha(each) != 0; };
    return std::string(std::ranges::all_of(comment, isLetter) ? comment : "");
}

std::string Spell(CXType type)
{
    return Take(clang_getTypeSpelling(type));
}

std::string GetQualifiedName(CXCursor declaration)
{
    return Spell(clang_getCanonicalType(clang_getCursorType(declaration)));
}

std::string GetFile(CXCursor cursor)
{
    CXFile file = nullptr;
    clang_getExpansionLocation(clang_getCursorLocation(cursor), &file, nullptr, nullptr, nullptr);
    return Take(clang_getFileName(file));
}

unsigned GetOffset(CXCursor cursor)
{
    unsigned offset = 0;
    clang_getExpansionLocation(clang_getCursorLocation(cursor), nullptr, nullptr, nullptr, &offset);
    return offset;
}

std::string Locate(CXCursor cursor)
{
    unsigned line = 0;
    unsigned column = 0;
    clang_getExpansionLocation(clang_getCursorLocation(cursor), nullptr, &line, &column, nullptr);
    return Format("{}:{}:{}", GetFile(cursor), line, column);
}

std::string GetComment(CXCursor cursor)
{
    const std::string raw = Take(clang_Cursor_getRawCommentText(cursor));
    std::vector<std::string> lines;
    for (std::string_view line : Split(raw, '\n'))
    {
        line = Trim(line);
        if (line.ends_with("*/"))
            line.remove_suffix(2);
        line = Trim(line.substr(std::min(line.size(), line.find_first_not_of("/*!<"))));
        if (!line.empty())
            lines.emplace_back(line);
    }
    return Join(lines, " ");
}

std::vector<CXCursor> GetBases(CXCursor record)
{
    std::vector<CXCursor> bases;
    for (const CXCursor child : GetChildren(record))
        if (child.kind == CXCursor_CXXBaseSpecifier)
            bases.push_back(clang_getCursorDefinition(
                clang_getTypeDeclaration(clang_getCanonicalType(clang_getCursorType(child)))));
    return bases;
}

bool DerivesFrom(CXCursor record, std::string_view qualifiedBase)
{
    return GetQualifiedName(record) == qualifiedBase ||
           std::ranges::any_of(GetBases(record), [&](CXCursor base) { return DerivesFrom(base, qualifiedBase); });
}

bool HasMethod(CXCursor record, const std::string& name, int parameterCount)
{
    const auto matches = [&](CXCursor child) {
        return child.kind == CXCursor_CXXMethod && GetName(child) == name &&
               clang_Cursor_getNumArguments(child) == parameterCount;
    };
    return std::ranges::any_of(GetChildren(record), matches) ||
           std::ranges::any_of(GetBases(record), [&](CXCursor base) { return HasMethod(base, name, parameterCount); });
}

bool IsReplicated(CXType type)
{
    return Spell(clang_getCanonicalType(type)).starts_with("lantern::Replicated<");
}

bool IsRecord(CXCursor cursor)
{
    return cursor.kind == CXCursor_ClassDecl || cursor.kind == CXCursor_StructDecl;
}
}
