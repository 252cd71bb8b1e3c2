#include "Reader.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::reflector
{
namespace
{
Result<> CheckPlacement(const Member& member, CXCursor scope, bool isScopeReflected)
{
    const Annotation& annotation = *member.annotation;
    const std::string& macro = annotation.macro;
    const bool isDefinition = clang_isCursorDefinition(member.cursor) != 0;
    if (macro == "LN_ENUM")
    {
        if (member.cursor.kind != CXCursor_EnumDecl || !isDefinition)
            return ErrorAt(annotation.cursor, "LN_ENUM must stand before the definition of an enum");
    }
    else if (macro == "LN_CLASS" || macro == "LN_STRUCT")
    {
        if (!IsRecord(member.cursor) || !isDefinition)
            return ErrorAt(annotation.cursor, "{} must stand before the definition of a {}, and not a template", macro,
                           macro == "LN_CLASS" ? "class" : "struct");
    }
    else if (!isScopeReflected)
        return ErrorAt(annotation.cursor, "{} is in '{}', which has no LN_CLASS() or LN_STRUCT() before it", macro,
                       IsRecord(scope) || scope.kind == CXCursor_ClassTemplate ? GetName(scope) : "a namespace");
    else
        return {};

    const CX_CXXAccessSpecifier access = clang_getCXXAccessSpecifier(member.cursor);
    if (access == CX_CXXPrivate || access == CX_CXXProtected || GetQualifiedName(member.cursor).contains('(') ||
        scope.kind == CXCursor_ClassTemplate)
        return ErrorAt(annotation.cursor, "a reflected type must be public and named, and outside any template or "
                                          "unnamed namespace");
    return {};
}

bool IsSameStatement(CXCursor first, CXCursor second)
{
    return clang_equalLocations(clang_getRangeStart(clang_getCursorExtent(first)),
                                clang_getRangeStart(clang_getCursorExtent(second))) != 0;
}

Result<> CheckNameIsNew(const Member& member, const std::string& name, CXCursor record)
{
    for (const Member& other : LN_TRY(GetMembers(record)))
    {
        std::string otherName = GetName(other.cursor);
        if (otherName.ends_with('_'))
            otherName.pop_back();
        if (other.cursor.kind == CXCursor_CXXMethod && otherName.starts_with("Get"))
            otherName.erase(0, 3);
        if (other.Has("LN_PROPERTY") && !clang_equalCursors(other.cursor, member.cursor) &&
            EqualsIgnoringCase(otherName, name))
            return ErrorAt(member.cursor, "{} also has a property named {}, at {}", GetName(record), name,
                           Locate(other.cursor));
    }
    for (const CXCursor base : GetBases(record))
        LN_TRY(CheckNameIsNew(member, name, base));
    return {};
}
}

Result<> Reader::Read(CXCursor translationUnit)
{
    LN_TRY(IndexScope(translationUnit));
    for (const Member& type : ownTypes_)
        LN_TRY(type.Has("LN_ENUM") ? ReadEnum(type) : ReadRecord(type));
    return {};
}

bool Reader::IsInModule(CXCursor cursor) const
{
    return std::ranges::contains(module_.headers, GetAbsolutePath(GetFile(cursor)));
}

bool Reader::IsAnnotated(CXCursor declaration, std::string_view macro) const
{
    const auto found = macrosByType_.find(GetQualifiedName(declaration));
    return found != macrosByType_.end() && found->second == macro;
}

Result<> Reader::IndexScope(CXCursor scope)
{
    const bool isReflected = IsRecord(scope) && macrosByType_.contains(GetQualifiedName(scope));
    for (const Member& member : LN_TRY(GetMembers(scope)))
    {
        if (member.annotation)
            LN_TRY(CheckPlacement(member, scope, isReflected));
        if (member.Has("LN_CLASS") || member.Has("LN_STRUCT") || member.Has("LN_ENUM"))
        {
            macrosByType_[GetQualifiedName(member.cursor)] = member.annotation->macro;
            if (member.Has("LN_CLASS"))
                classesByName_.emplace(GetName(member.cursor), member.cursor);
            if (IsInModule(member.cursor))
                ownTypes_.push_back(member);
        }
        const CXCursorKind kind = member.cursor.kind;
        const bool isScope = IsRecord(member.cursor) || kind == CXCursor_Namespace || kind == CXCursor_ClassTemplate;
        if (isScope && !clang_Location_isInSystemHeader(clang_getCursorLocation(member.cursor)))
            LN_TRY(IndexScope(member.cursor));
    }
    return {};
}

Result<> Reader::ReadEnum(const Member& member)
{
    static constexpr std::string_view Rules[] = {"Flags"};
    LN_TRY(member.annotation->Allow(Rules));
    EnumDeclaration& declared = module_.enums.emplace_back(GetName(member.cursor), GetQualifiedName(member.cursor));
    declared.isFlags = member.annotation->Find("Flags") != nullptr;
    module_.declaredTypes.insert(declared.qualifiedName);
    for (const CXCursor child : GetChildren(member.cursor))
        if (child.kind == CXCursor_EnumConstantDecl)
            declared.values.push_back(GetName(child));
    if (declared.values.empty())
        return ErrorAt(member.cursor, "{} has no values", declared.name);
    return {};
}

Result<> Reader::ReadClassHeading(const Member& member, const std::vector<Member>& body,
                                  RecordDeclaration& record) const
{
    static constexpr std::string_view Rules[] = {"Abstract", "Formerly+"};
    LN_TRY(member.annotation->Allow(Rules));
    record.formerNames = LN_TRY(member.annotation->ReadFormerNames());
    record.isAbstract = member.annotation->Find("Abstract") || clang_CXXRecord_isAbstract(member.cursor);

    const auto marker = std::ranges::find_if(body, [](const Member& each) { return each.Has("LN_BODY"); });
    if (marker == body.end())
        return ErrorAt(member.cursor, "{0} needs LN_BODY({0}) as the first line of its body", record.name);
    if (!marker->annotation->Find(record.name))
        return ErrorAt(marker->cursor, "this must be LN_BODY({})", record.name);
    if (record.qualifiedName == "lantern::Object")
        return {};

    const std::vector<CXCursor> bases = GetBases(member.cursor);
    const auto first =
        std::ranges::find(body, CXCursor_CXXBaseSpecifier, [](const Member& each) { return each.cursor.kind; });
    if (bases.empty() || !IsAnnotated(bases[0], "LN_CLASS") || clang_isVirtualBase(first->cursor) ||
        clang_getCXXAccessSpecifier(first->cursor) != CX_CXXPublic)
        return ErrorAt(member.cursor,
                       "the first base of {} must be an LN_CLASS such as lantern::Actor, public and not "
                       "virtual",
                       record.name);
    if (std::any_of(bases.begin() + 1, bases.end(), [](CXCursor base) { return DerivesFrom(base, "lantern::Object"); }))
        return ErrorAt(member.cursor, "{} may have only one base that is an Object", record.name);
    record.parent = GetQualifiedName(bases[0]);

    const auto isConstructor = [](const Member& each) { return each.cursor.kind == CXCursor_Constructor; };
    const auto isDefault = [](const Member& each) { return clang_CXXConstructor_isDefaultConstructor(each.cursor); };
    if (!record.isAbstract && std::ranges::any_of(body, isConstructor) && std::ranges::none_of(body, isDefault))
        return ErrorAt(member.cursor, "{} needs a constructor without parameters, or LN_CLASS(Abstract)", record.name);
    for (const RecordDeclaration& other : module_.records)
        if (other.isClass && EqualsIgnoringCase(other.name, record.name))
            return ErrorAt(member.cursor, "{} has the same name, and maps name classes without their namespace",
                           other.qualifiedName);
    return {};
}

Result<> Reader::ReadRecord(const Member& member)
{
    const CXCursor cursor = member.cursor;
    RecordDeclaration record{GetName(cursor), GetQualifiedName(cursor), GetComment(cursor)};
    record.isClass = member.Has("LN_CLASS");
    const std::vector<Member> body = LN_TRY(GetMembers(cursor));
    if (record.isClass)
        LN_TRY(ReadClassHeading(member, body, record));
    else
    {
        LN_TRY(member.annotation->Allow({}));
        if (!GetBases(cursor).empty())
            return ErrorAt(cursor, "an LN_STRUCT has no base; use LN_CLASS for an Object, or else a member");
        module_.declaredTypes.insert(record.qualifiedName);
    }

    for (const Member& each : body)
    {
        if (!record.isClass && (each.Has("LN_FUNCTION") || each.Has("LN_TICK") || each.Has("LN_BODY")))
            return ErrorAt(each.annotation->cursor, "{} belongs in an LN_CLASS", each.annotation->macro);
        if (each.cursor.kind == CXCursor_FieldDecl && !each.Has("LN_PROPERTY") &&
            IsReplicated(clang_getCursorType(each.cursor)))
            return ErrorAt(each.cursor, "a Replicated<T> needs LN_PROPERTY() before it");
        if (each.Has("LN_PROPERTY"))
        {
            if (!record.isClass && clang_getCXXAccessSpecifier(each.cursor) != CX_CXXPublic)
                return ErrorAt(each.cursor, "the properties of an LN_STRUCT must be public");
            if (&each != &body.back() && IsSameStatement(each.cursor, (&each + 1)->cursor))
                return ErrorAt(each.cursor, "LN_PROPERTY describes one member; declare each by itself");
            record.properties.push_back(LN_TRY(ReadProperty(each, cursor)));
            if (const std::string name = ToLower(record.properties.back().name);
                record.isClass && (name == "class" || name == "components" || name == "attachto"))
                return ErrorAt(each.cursor, "maps give '{}' a meaning of their own; rename the property", name);
            LN_TRY(CheckNameIsNew(each, record.properties.back().name, cursor));
        }
        if (each.Has("LN_FUNCTION"))
            record.functions.push_back(LN_TRY(ReadFunction(each, body)));
        if (each.Has("LN_TICK") && !DerivesFrom(cursor, "lantern::Actor") &&
            !DerivesFrom(cursor, "lantern::ActorComponent"))
            return ErrorAt(each.annotation->cursor, "only an Actor or an ActorComponent can tick");
        if (std::optional<TickDeclaration> tick = LN_TRY(ReadTick(each)))
            record.ticks.push_back(std::move(*tick));
    }
    if (record.isClass)
        ReadMethods(cursor, body, record);
    module_.records.push_back(std::move(record));
    return {};
}
}
