// What scripts can use of a class needs no annotation: whatever they cannot is left out, and is never an error.

#include "Reader.h"

#include <algorithm>

namespace lantern::reflector
{
namespace
{
constexpr std::size_t MaxParameters = 16;

bool HasChild(CXCursor cursor, CXCursorKind kind)
{
    return std::ranges::contains(GetChildren(cursor), kind, &CXCursor::kind);
}

bool HasDefaultValue(CXCursor parameter)
{
    const auto isExpression = [](CXCursor child) { return clang_isExpression(child.kind) != 0; };
    if (std::ranges::none_of(GetChildren(parameter), isExpression))
        return false;
    // An expression may also be a template's argument, as in std::array<int, 3>.
    CXTranslationUnit unit = clang_Cursor_getTranslationUnit(parameter);
    CXToken* tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(unit, clang_getCursorExtent(parameter), &tokens, &count);
    const bool hasSign = std::ranges::any_of(
        std::span(tokens, count), [&](CXToken token) { return Take(clang_getTokenSpelling(unit, token)) == "="; });
    clang_disposeTokens(unit, tokens, count);
    return hasSign;
}

bool IsOverride(CXCursor method)
{
    CXCursor* overridden = nullptr;
    unsigned count = 0;
    clang_getOverriddenCursors(method, &overridden, &count);
    clang_disposeOverriddenCursors(overridden);
    return count > 0;
}

bool IsOrdinaryMethod(CXCursor method)
{
    const std::string name = GetName(method);
    const CXType type = clang_getCursorType(method);
    // The framework's own virtuals must not depend on a script.
    const bool isInternal = name.starts_with("OnFramework") || name == "StaticClass" || name == "HasOwnLifecycle" ||
                            name == "GetOuter" || name == "GetLifetime";
    const auto isExotic = [&] {
        const std::string text = Take(clang_getCursorPrettyPrinted(method, nullptr));
        return text.contains("consteval ") || text.contains("(this ");
    };
    return method.kind == CXCursor_CXXMethod && !isInternal && !isExotic() && !name.starts_with("operator") &&
           clang_getCXXAccessSpecifier(method) != CX_CXXPrivate &&
           clang_getCursorAvailability(method) == CXAvailability_Available && !clang_isFunctionTypeVariadic(type) &&
           clang_Type_getCXXRefQualifier(type) == CXRefQualifier_None && !clang_CXXMethod_isExplicit(method);
}

// `Result<T>` gives T, and anything else itself.
CXType Unwrap(CXType result, bool& canFail)
{
    result = clang_getCanonicalType(result);
    canFail = Spell(result).starts_with("std::expected<") && Spell(result).ends_with(", lantern::Error>");
    return canFail ? clang_getCanonicalType(clang_Type_getTemplateArgumentAsType(result, 0)) : result;
}

bool HasSameCall(const MethodDeclaration& first, const MethodDeclaration& second)
{
    const auto getStored = [](const PassedValue& each) { return each.passing.stored; };
    return first.name == second.name &&
           std::ranges::equal(first.parameters, second.parameters, {}, getStored, getStored);
}

// As a default argument can make two overloads.
bool AreAmbiguous(const MethodDeclaration& first, const MethodDeclaration& second)
{
    const auto getType = [](const PassedValue& each) {
        std::string_view type = each.passing.declared;
        return type.substr(0, type.size() - (type.ends_with(" const&") && !each.passing.isRequired ? 7 : 0));
    };
    return &first != &second && first.name == second.name && first.isConst == second.isConst &&
           std::ranges::equal(first.parameters, second.parameters, {}, getType, getType);
}

bool CanBeConstructed(CXCursor record)
{
    const std::vector<CXCursor> children = GetChildren(record);
    const auto isFinalDestructor = [](CXCursor each) {
        return each.kind == CXCursor_Destructor && HasChild(each, CXCursor_CXXFinalAttr);
    };
    if (std::ranges::any_of(children, isFinalDestructor))
        return false;
    if (!HasChild(record, CXCursor_Constructor))
        return std::ranges::all_of(GetBases(record), CanBeConstructed);
    return std::ranges::any_of(children, [](CXCursor each) {
        return clang_CXXConstructor_isDefaultConstructor(each) && !clang_CXXMethod_isDeleted(each);
    });
}
}

std::optional<MethodDeclaration> Reader::ReadMethod(CXCursor method, int parameterCount)
{
    MethodDeclaration declared{GetName(method), GetComment(method)};
    declared.isStatic = clang_CXXMethod_isStatic(method) != 0;
    declared.isConst = clang_CXXMethod_isConst(method) != 0;
    declared.isProtected = clang_getCXXAccessSpecifier(method) == CX_CXXProtected;
    if (const CXType result = Unwrap(clang_getCursorResultType(method), declared.canFail); result.kind != CXType_Void)
    {
        declared.result = passing_.Find(result);
        if (!declared.result || (declared.result->IsAsItIs() && !declared.result->CanComeFromScript()))
            return std::nullopt;
    }
    for (int index = 0; index < parameterCount; ++index)
    {
        const CXCursor parameter = clang_Cursor_getArgument(method, index);
        const std::optional<Passing> passing = passing_.Find(clang_getCursorType(parameter));
        if (!passing || !passing->CanComeFromScript() || declared.parameters.size() == MaxParameters)
            return std::nullopt;
        declared.parameters.push_back({GetParameterName(parameter), "", *passing});
    }
    return declared;
}

std::optional<MethodDeclaration> Reader::ReadHook(CXCursor method)
{
    if (!IsOrdinaryMethod(method) || !clang_CXXMethod_isVirtual(method) || IsOverride(method) ||
        HasChild(method, CXCursor_CXXFinalAttr) ||
        clang_getCursorExceptionSpecificationType(method) != CXCursor_ExceptionSpecificationKind_None ||
        std::ranges::count(GetChildren(clang_getCursorSemanticParent(method)), GetName(method), GetName) > 1)
        return std::nullopt;
    std::optional<MethodDeclaration> hook = ReadMethod(method, clang_Cursor_getNumArguments(method));
    if (!hook || (hook->result && (hook->result->isBorrowed || !hook->result->CanComeFromScript())))
        return std::nullopt;
    hook->isHook = true;
    return hook;
}

// The first base's first, as each is declared; `implementer` follows the overrides down.
std::vector<HookDeclaration> Reader::ListHooks(CXCursor record)
{
    const std::vector<CXCursor> bases = GetBases(record);
    std::vector<HookDeclaration> hooks = bases.empty() ? std::vector<HookDeclaration>() : ListHooks(bases.front());
    for (const CXCursor child : GetChildren(record))
    {
        const auto known = std::ranges::find(hooks, GetName(child), [](const auto& each) { return each.method.name; });
        if (known == hooks.end())
        {
            if (std::optional<MethodDeclaration> hook = ReadHook(child))
                hooks.push_back({std::move(*hook), GetQualifiedName(record)});
        }
        else if (child.kind == CXCursor_CXXMethod && IsOverride(child))
        {
            known->implementer = GetQualifiedName(record);
            bool canFail = false;
            const std::optional<Passing> result = passing_.Find(Unwrap(clang_getCursorResultType(child), canFail));
            const bool isNarrowed =
                result && known->method.result && result->declared != known->method.result->declared;
            if (isNarrowed || HasChild(child, CXCursor_CXXFinalAttr) ||
                clang_getCursorExceptionSpecificationType(child) != CXCursor_ExceptionSpecificationKind_None)
                hooks.erase(known);
        }
    }
    return hooks;
}

std::optional<EventDeclaration> Reader::ReadEvent(CXCursor member)
{
    const bool isMethod = member.kind == CXCursor_CXXMethod;
    if (clang_getCXXAccessSpecifier(member) != CX_CXXPublic ||
        (isMethod ? clang_Cursor_getNumArguments(member) != 0 || clang_CXXMethod_isStatic(member)
                  : member.kind != CXCursor_FieldDecl))
        return std::nullopt;
    const CXType type = clang_getCanonicalType(
        clang_getNonReferenceType(isMethod ? clang_getCursorResultType(member) : clang_getCursorType(member)));
    if (!Spell(type).starts_with("lantern::Delegate<"))
        return std::nullopt;
    EventDeclaration event{ToPropertyName(GetName(member)), GetComment(member),
                           GetName(member) + (isMethod ? "()" : "")};
    for (int index = 0; index < clang_Type_getNumTemplateArguments(type); ++index)
    {
        const std::optional<Passing> passing = passing_.Find(clang_Type_getTemplateArgumentAsType(type, index));
        if (!passing || passing->isInOut)
            return std::nullopt;
        event.parameters.push_back({"", "", *passing});
    }
    return event;
}

void Reader::ReadMethods(CXCursor cursor, const std::vector<Member>& body, RecordDeclaration& record)
{
    const auto add = [&](const MethodDeclaration& method) {
        if (std::ranges::none_of(record.methods, [&](const auto& each) { return HasSameCall(each, method); }))
            record.methods.push_back(method);
    };
    std::vector<MethodDeclaration> calls;
    for (const Member& member : body)
    {
        const CXCursor each = member.cursor;
        if (std::optional<EventDeclaration> event = ReadEvent(each))
            record.events.push_back(std::move(*event));
        else if (std::optional<MethodDeclaration> hook = ReadHook(each))
            calls.push_back(std::move(*hook));
        else if (IsOrdinaryMethod(each) && !IsOverride(each))
        {
            for (int count = clang_Cursor_getNumArguments(each); count >= 0; --count)
            {
                if (std::optional<MethodDeclaration> method = ReadMethod(each, count))
                    calls.push_back(std::move(*method));
                if (count > 0 && !HasDefaultValue(clang_Cursor_getArgument(each, count - 1)))
                    break;
            }
        }
    }
    for (const MethodDeclaration& call : calls)
        if (std::ranges::none_of(calls, [&](const MethodDeclaration& other) { return AreAmbiguous(call, other); }))
            add(call);
    // A public member that is no property gets a getter and a setter.
    for (const Member& member : body)
    {
        const CXCursor field = member.cursor;
        if (field.kind != CXCursor_FieldDecl || member.annotation || clang_getCXXAccessSpecifier(field) != CX_CXXPublic)
            continue;
        const CXType type = clang_getCanonicalType(clang_getCursorType(field));
        const std::optional<Passing> passing = passing_.Find(type);
        if (!passing || !passing->IsAsItIs() || !passing->CanComeFromScript() || passing->isBorrowed ||
            clang_isConstQualifiedType(type))
            continue;
        const std::string name = ToPropertyName(GetName(field));
        add(MethodDeclaration{.name = "Get" + name,
                              .comment = GetComment(field),
                              .result = passing,
                              .field = GetName(field),
                              .isConst = true});
        add(MethodDeclaration{.name = "Set" + name,
                              .comment = GetComment(field),
                              .parameters = {{"value", "", *passing}},
                              .field = GetName(field)});
    }

    record.canBeExtended =
        !HasChild(cursor, CXCursor_CXXFinalAttr) && !clang_CXXRecord_isAbstract(cursor) && CanBeConstructed(cursor);
    if (record.canBeExtended)
        record.hooks = ListHooks(cursor);
}
}
