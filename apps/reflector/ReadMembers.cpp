#include "Reader.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::reflector
{
namespace
{
// A value, or the value behind a const reference.
CXType GetValueType(CXType type)
{
    type = clang_getCanonicalType(type);
    if (type.kind == CXType_LValueReference && clang_isConstQualifiedType(clang_getPointeeType(type)))
        type = clang_getPointeeType(type);
    return clang_getUnqualifiedType(type);
}

Result<std::string> ReadAccessor(const Annotation& annotation, std::string_view key, CXCursor holder, int parameters)
{
    const Annotation::Specifier* given = annotation.Find(key);
    if (given && !HasMethod(holder, given->value, parameters))
        return ErrorAt(annotation.cursor, "{} has no method '{}' that takes {}", GetName(holder), given->value,
                       parameters == 0 ? "nothing" : "one value");
    return given ? given->value : "";
}

Result<std::optional<double>> ReadLimit(const Annotation& annotation, std::string_view key)
{
    const Annotation::Specifier* given = annotation.Find(key);
    if (!given)
        return std::nullopt;
    std::string_view text = given->value;
    if (text.ends_with('f') || text.ends_with('F'))
        text.remove_suffix(1);
    if (const std::optional<double> number = ParseNumber(text))
        return number;
    return ErrorAt(annotation.cursor, "{} must be a number, not '{}'", key, given->value);
}

// Empty if the annotation has none of them.
Result<std::string> ReadChoice(const Annotation& annotation, std::initializer_list<std::string_view> choices)
{
    std::string chosen;
    for (const std::string_view choice : choices)
    {
        if (annotation.Find(choice) && !chosen.empty())
            return ErrorAt(annotation.cursor, "{} and {} rule each other out", chosen, choice);
        if (annotation.Find(choice))
            chosen = choice;
    }
    return chosen;
}

Result<> CheckCanReplicate(const Annotation& annotation, CXCursor holder)
{
    if (DerivesFrom(holder, "lantern::Actor") || DerivesFrom(holder, "lantern::ActorComponent"))
        return {};
    return ErrorAt(
        annotation.cursor,
        "only an Actor or an ActorComponent replicates; a struct does so as a whole, in a Replicated<T> of theirs");
}

Result<> ReadReplication(const Annotation& annotation, CXCursor holder, PropertyDeclaration& property)
{
    if (!property.isReplicated)
    {
        for (const std::string_view key : {"OnChange", "Step", "InitialOnly", "OwnerOnly", "SkipOwner"})
            if (annotation.Find(key))
                return ErrorAt(annotation.cursor, "{} is for a lantern::Replicated<T>", key);
        return {};
    }
    LN_TRY(CheckCanReplicate(annotation, holder));
    if (!property.getter.empty() || !property.setter.empty())
        return ErrorAt(annotation.cursor, "a Replicated<T> takes no Getter or Setter; use OnChange");
    if (std::string condition = LN_TRY(ReadChoice(annotation, {"InitialOnly", "OwnerOnly", "SkipOwner"}));
        !condition.empty())
        property.condition = std::move(condition);
    property.onChange = LN_TRY(ReadAccessor(annotation, "OnChange", holder, 0));
    const std::optional<double> step = LN_TRY(ReadLimit(annotation, "Step"));
    if (step && *step <= 0)
        return ErrorAt(annotation.cursor, "Step must be above 0");
    property.step = step.value_or(0);
    return {};
}

// Whatever names an object may mean nothing on the other machine, and a list would let a client send any size.
bool IsFixedValue(CXType type)
{
    type = clang_getCanonicalType(type);
    const std::string spelling = Spell(type);
    if (type.kind != CXType_Record || spelling.starts_with("glm::"))
        return true;
    if (spelling.starts_with("std::") || spelling.contains('<') || spelling.ends_with("AssetPath") ||
        spelling == "lantern::Name")
        return false;
    bool areAllFixed = true;
    clang_Type_visitFields(
        type,
        [](CXCursor field, CXClientData result) {
            *static_cast<bool*>(result) &= IsFixedValue(clang_getCursorType(field));
            return CXVisit_Continue;
        },
        &areAllFixed);
    return areAllFixed;
}

Result<> ReadPrediction(const Annotation& annotation, CXCursor holder, CXType type, PropertyDeclaration& property)
{
    property.prediction = LN_TRY(ReadChoice(annotation, {"MoveInput", "Predicted"}));
    if (property.prediction.empty())
        return {};
    if (!IsFixedValue(type) || !property.getter.empty() || !property.setter.empty())
        return ErrorAt(annotation.cursor, "{} is for a plain number, bool, enum, vector, or struct of those",
                       property.prediction);
    if (!DerivesFrom(holder, "lantern::Character"))
        return ErrorAt(annotation.cursor, "{} is for a property of a Character", property.prediction);
    return {};
}

// Bodies are skipped in the parse, so the text just after the declaration has to tell.
bool HasBodyInPlace(CXCursor method)
{
    CXFile file = nullptr;
    unsigned offset = 0;
    clang_getFileLocation(clang_getRangeEnd(clang_getCursorExtent(method)), &file, nullptr, nullptr, &offset);
    std::size_t size = 0;
    const char* text = clang_getFileContents(clang_Cursor_getTranslationUnit(method), file, &size);
    return text && offset <= size && Trim(std::string_view(text + offset, size - offset)).starts_with('{');
}

Result<> ReadRemoteCall(const Member& member, FunctionDeclaration& function)
{
    const Annotation& annotation = *member.annotation;
    function.target = LN_TRY(ReadChoice(annotation, {"Server", "Client", "Multicast"}));
    function.isReliable = !annotation.Find("Unreliable");
    if (function.target.empty() && !function.isReliable)
        return ErrorAt(annotation.cursor, "Unreliable goes with Server, Client or Multicast");
    if (function.target.empty())
        return {};
    const CXCursor holder = clang_getCursorSemanticParent(member.cursor);
    LN_TRY(CheckCanReplicate(annotation, holder));
    if (!function.resultType.empty() || clang_CXXMethod_isConst(member.cursor) ||
        clang_CXXMethod_isVirtual(member.cursor) || HasBodyInPlace(member.cursor))
        return ErrorAt(
            member.cursor,
            "declare it as 'void {0}(...);', not const, not virtual and with no body; the work goes in On{0}",
            function.name);
    if (!HasMethod(holder, "On" + function.name, static_cast<int>(function.parameters.size())))
        return ErrorAt(member.cursor,
                       "{0} needs a method On{0} with the same parameters, which runs when the call arrives",
                       function.name);
    return {};
}
}

Result<> Reader::CheckTemplateType(CXType type, CXCursor user)
{
    const std::string spelling = Spell(type);
    const std::string name = spelling.substr(0, spelling.find('<'));
    const auto argument = [&](unsigned index) { return clang_Type_getTemplateArgumentAsType(type, index); };
    if (name == "std::vector" && argument(0).kind == CXType_Bool)
        return ErrorAt(user, "std::vector<bool> cannot be reflected; use std::vector<std::uint8_t>");
    if (name == "std::vector")
        return CheckType(argument(0), user);
    if (name == "std::map")
    {
        const CXType key = clang_getCanonicalType(argument(0));
        const bool isInteger = key.kind > CXType_Bool && key.kind <= CXType_LongLong;
        if (!isInteger && key.kind != CXType_Enum && Spell(key) != "lantern::Name" &&
            Spell(key) != "std::basic_string<char>")
            return ErrorAt(user,
                           "the key of a reflected map must be std::string, lantern::Name, an integer or an enum");
        LN_TRY(CheckType(key, user));
        return CheckType(argument(1), user);
    }
    if (name != "lantern::Handle" && name != "lantern::SoftHandle" && name != "lantern::SubclassOf")
        return ErrorAt(user, "'{}' cannot be reflected; docs/objects.md lists the types that can", spelling);
    if (!IsAnnotated(clang_getTypeDeclaration(argument(0)), "LN_CLASS"))
        return ErrorAt(user, "'{}' is not an LN_CLASS, or its header is not included here", Spell(argument(0)));
    return {};
}

Result<> Reader::CheckType(CXType type, CXCursor user)
{
    type = clang_getCanonicalType(type);
    const std::string spelling = Spell(type);
    if (IsBuiltInType(spelling))
        return {};
    if (type.kind == CXType_Pointer || type.kind == CXType_LValueReference)
    {
        const CXCursor target = clang_getTypeDeclaration(clang_getPointeeType(type));
        if (IsRecord(target))
            return ErrorAt(user,
                           "a raw pointer or reference would dangle once its object is destroyed; use "
                           "lantern::Handle<{}>",
                           GetName(target));
    }
    if (clang_isConstQualifiedType(type))
        return ErrorAt(user, "a property cannot be const, since loading sets it");
    if (clang_Type_getNumTemplateArguments(type) > 0)
        return CheckTemplateType(type, user);

    const CXCursor declaration = clang_getTypeDeclaration(type);
    if (IsAnnotated(declaration, "LN_ENUM") || IsAnnotated(declaration, "LN_STRUCT"))
    {
        module_.declaredTypes.insert(spelling);
        return {};
    }
    if (IsAnnotated(declaration, "LN_CLASS"))
        return ErrorAt(user, "an Object cannot be held by value; use lantern::Handle<{}>", GetName(declaration));
    if (type.kind == CXType_Enum || type.kind == CXType_Record)
        return ErrorAt(user, "'{}' needs {} before its definition", spelling,
                       type.kind == CXType_Enum ? "LN_ENUM()" : "LN_STRUCT()");
    return ErrorAt(user, "'{}' cannot be reflected; docs/objects.md lists the types that can", spelling);
}

Result<PropertyDeclaration> Reader::ReadProperty(const Member& member, CXCursor holder)
{
    static constexpr std::string_view Rules[] = {
        "Edit",      "Transient", "Min=",        "Max=",      "Getter=",   "Setter=",   "Weak",     "Formerly+",
        "OnChange=", "Step=",     "InitialOnly", "OwnerOnly", "SkipOwner", "MoveInput", "Predicted"};
    const Annotation& annotation = *member.annotation;
    LN_TRY(annotation.Allow(Rules));
    const std::string name = GetName(member.cursor);
    const bool isGetter = member.cursor.kind == CXCursor_CXXMethod && clang_CXXMethod_isConst(member.cursor) &&
                          clang_Cursor_getNumArguments(member.cursor) == 0 && name.starts_with("Get") &&
                          name.size() > 3 && annotation.Find("Setter") && !annotation.Find("Getter");
    if (!isGetter && (member.cursor.kind != CXCursor_FieldDecl || clang_Cursor_isBitField(member.cursor)))
        return ErrorAt(annotation.cursor, "LN_PROPERTY must stand before a data member, not static and no bit field, "
                                          "or with a Setter before a method like 'T GetName() const'");
    const CXType type = isGetter ? GetValueType(clang_getCursorResultType(member.cursor))
                                 : clang_getCanonicalType(clang_getCursorType(member.cursor));
    const bool isReplicated = IsReplicated(type);
    LN_TRY(CheckType(isReplicated ? clang_Type_getTemplateArgumentAsType(type, 0) : type, member.cursor));

    PropertyDeclaration property{isGetter ? "" : name, ToPropertyName(name.substr(isGetter ? 3 : 0)),
                                 GetComment(member.cursor)};
    property.isEditable = annotation.Find("Edit") != nullptr;
    property.isPublic = property.isEditable || clang_getCXXAccessSpecifier(member.cursor) != CX_CXXPrivate;
    property.isTransient = annotation.Find("Transient") != nullptr;
    // The collector reads members, so it cannot follow what only a method gives.
    property.isWeak = annotation.Find("Weak") != nullptr || isGetter;
    property.formerNames = LN_TRY(annotation.ReadFormerNames());
    for (std::string& former : property.formerNames)
        former = ToPropertyName(std::move(former));
    property.min = LN_TRY(ReadLimit(annotation, "Min"));
    property.max = LN_TRY(ReadLimit(annotation, "Max"));
    if (property.min && property.max && *property.min > *property.max)
        return ErrorAt(annotation.cursor, "Min is above Max");
    property.getter = isGetter ? name : LN_TRY(ReadAccessor(annotation, "Getter", holder, 0));
    property.setter = LN_TRY(ReadAccessor(annotation, "Setter", holder, 1));
    property.isReplicated = isReplicated;
    LN_TRY(ReadReplication(annotation, holder, property));
    LN_TRY(ReadPrediction(annotation, holder, type, property));
    return property;
}

Result<FunctionDeclaration> Reader::ReadFunction(const Member& member, const std::vector<Member>& siblings)
{
    const CXCursor method = member.cursor;
    static constexpr std::string_view Rules[] = {"Server", "Client", "Multicast", "Unreliable"};
    LN_TRY(member.annotation->Allow(Rules));
    if (method.kind != CXCursor_CXXMethod || clang_CXXMethod_isStatic(method))
        return ErrorAt(member.annotation->cursor, "LN_FUNCTION must stand before a method, not static and no template");
    FunctionDeclaration function{GetName(method), GetComment(method)};
    if (std::ranges::count(siblings, function.name, [](const Member& each) { return GetName(each.cursor); }) > 1)
        return ErrorAt(method, "{} is called by name, so it cannot be overloaded", function.name);

    for (int index = 0; index < clang_Cursor_getNumArguments(method); ++index)
    {
        const CXCursor parameter = clang_Cursor_getArgument(method, index);
        const CXType type = GetValueType(clang_getCursorType(parameter));
        if (type.kind == CXType_LValueReference &&
            !IsAnnotated(clang_getTypeDeclaration(clang_getPointeeType(type)), "LN_CLASS"))
            return ErrorAt(parameter, "a reflected function takes values or const references");
        LN_TRY(CheckType(type, parameter));
        function.parameters.emplace_back(GetName(parameter), Spell(type),
                                         clang_getCanonicalType(clang_getCursorType(parameter)).kind ==
                                             CXType_LValueReference);
    }
    if (const CXType result = GetValueType(clang_getCursorResultType(method)); result.kind != CXType_Void)
    {
        LN_TRY(CheckType(result, method));
        function.resultType = Spell(result);
    }
    LN_TRY(ReadRemoteCall(member, function));
    return function;
}
}
