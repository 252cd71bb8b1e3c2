#include "Passing.h"

#include <algorithm>

namespace lantern::reflector
{
namespace
{
constexpr std::string_view TextPair = "std::pair<std::basic_string<char>, std::basic_string<char>>";

CXType GetArgument(CXType type, unsigned index)
{
    return clang_getCanonicalType(clang_Type_getTemplateArgumentAsType(type, index));
}

std::string GetTemplateName(CXType type)
{
    const std::string spelling = Spell(type);
    return spelling.substr(0, spelling.find('<'));
}

// From the global namespace, since the generated code stands in one of the engine's.
std::string SpellValue(CXType type)
{
    type = clang_getUnqualifiedType(type);
    return (type.kind == CXType_Record || type.kind == CXType_Enum ? "::" : "") + Spell(type);
}

bool IsDefined(CXType type)
{
    return clang_Cursor_isNull(clang_getCursorDefinition(clang_getTypeDeclaration(type))) == 0;
}

// With the names of the classes around it, since one like Type or Mode says nothing alone. Empty if it is out of reach.
std::string NamePlainType(CXType type)
{
    std::string name;
    CXCursor each = clang_getCursorDefinition(clang_getTypeDeclaration(type));
    if (clang_Location_isInSystemHeader(clang_getCursorLocation(each)) ||
        Spell(type).find_first_of("(<") != std::string::npos)
        return {};
    for (; IsRecord(each) || each.kind == CXCursor_EnumDecl; each = clang_getCursorSemanticParent(each))
    {
        const CX_CXXAccessSpecifier access = clang_getCXXAccessSpecifier(each);
        if (access == CX_CXXPrivate || access == CX_CXXProtected)
            return {};
        name.insert(0, GetName(each));
    }
    return name;
}

std::vector<CXCursor> GetFields(CXType type)
{
    std::vector<CXCursor> fields;
    clang_Type_visitFields(
        type,
        [](CXCursor field, CXClientData list) {
            static_cast<std::vector<CXCursor>*>(list)->push_back(field);
            return CXVisit_Continue;
        },
        &fields);
    return fields;
}

// An LN_STRUCT may have more members than its properties, such as a std::unique_ptr. In doubt it cannot.
bool CanBeMadeAndCopied(CXType type, int depth = 0)
{
    constexpr int Deepest = 8;
    type = clang_getCanonicalType(type);
    const std::string name = GetTemplateName(type);
    if (clang_isConstQualifiedType(type) || type.kind == CXType_LValueReference)
        return false;
    if (type.kind != CXType_Record || IsBuiltInType(Spell(type)) || depth == Deepest || name == "lantern::Handle" ||
        name == "lantern::SoftHandle" || name == "lantern::SubclassOf")
        return true;
    if (name == "std::vector" || name == "std::optional" || name == "std::array" || name == "std::map")
        return CanBeMadeAndCopied(GetArgument(type, name == "std::map" ? 1 : 0), depth + 1);
    if (Spell(type).contains('<') || name.starts_with("std::") || !IsDefined(type))
        return false;
    const std::vector<CXCursor> members = GetChildren(clang_getCursorDefinition(clang_getTypeDeclaration(type)));
    const auto isInTheWay = [](CXCursor each) {
        return each.kind == CXCursor_CXXBaseSpecifier || clang_CXXMethod_isDeleted(each) ||
               clang_CXXConstructor_isMoveConstructor(each) || clang_CXXMethod_isMoveAssignmentOperator(each);
    };
    return std::ranges::none_of(members, isInTheWay) &&
           (!std::ranges::contains(members, CXCursor_Constructor, &CXCursor::kind) ||
            std::ranges::any_of(members, clang_CXXConstructor_isDefaultConstructor)) &&
           std::ranges::all_of(GetFields(type), [&](CXCursor field) {
               return CanBeMadeAndCopied(clang_getCursorType(field), depth + 1);
           });
}
}

bool IsBuiltInType(std::string_view spelling)
{
    static constexpr std::string_view BuiltIn[] = {"bool",
                                                   "signed char",
                                                   "unsigned char",
                                                   "short",
                                                   "unsigned short",
                                                   "int",
                                                   "unsigned int",
                                                   "long",
                                                   "unsigned long",
                                                   "long long",
                                                   "unsigned long long",
                                                   "float",
                                                   "double",
                                                   "std::basic_string<char>",
                                                   "lantern::Name",
                                                   "lantern::AssetPath",
                                                   "lantern::SoftAssetPath",
                                                   "lantern::Color",
                                                   "lantern::Transform",
                                                   "glm::vec<2, float>",
                                                   "glm::vec<3, float>",
                                                   "glm::vec<4, float>",
                                                   "glm::qua<float>"};
    return std::ranges::contains(BuiltIn, spelling);
}

std::string_view PassingRules::GetMacro(CXType type) const
{
    const auto found = macrosByType_.find(Spell(clang_getUnqualifiedType(type)));
    return found == macrosByType_.end() ? std::string_view() : found->second;
}

std::optional<Passing> PassingRules::Find(CXType type)
{
    type = clang_getCanonicalType(type);
    const bool isReference = type.kind == CXType_LValueReference;
    if (!isReference && type.kind != CXType_Pointer)
        return FindForValue(clang_getUnqualifiedType(type));
    const CXType target = clang_getPointeeType(type);
    if (std::optional<Passing> object = FindForObject(type, target))
        return object;
    std::optional<Passing> value = isReference ? FindForValue(clang_getUnqualifiedType(target)) : std::nullopt;
    if (!value)
        return std::nullopt;
    value->isInOut = clang_isConstQualifiedType(target) == 0;
    if (value->isInOut && (!value->IsAsItIs() || !value->CanComeFromScript()))
        return std::nullopt;
    value->declared += value->isInOut ? "&" : " const&";
    value->isBorrowed = true;
    return value;
}

std::optional<Passing> PassingRules::FindForObject(CXType type, CXType target) const
{
    const bool isReference = type.kind == CXType_LValueReference;
    const std::string name = SpellValue(target);
    Passing passing{
        .declared = Format("{}{}{}", name, clang_isConstQualifiedType(target) ? " const" : "", isReference ? "&" : "*"),
        .isRequired = isReference,
        .isBorrowed = isReference};
    const std::string_view get = isReference ? "*@.Get()" : "@.Get()";
    passing.toDeclared = Format("static_cast<{}>({})", passing.declared, get);
    if (GetMacro(target) == "LN_CLASS")
    {
        passing.stored = Format("::lantern::Handle<{}>", name);
        passing.toStored = passing.stored + "(@)";
    }
    else if (name == "::lantern::Class" && clang_isConstQualifiedType(target) && isReference)
    {
        passing.stored = "::lantern::SubclassOf<::lantern::Object>";
        passing.toStored = passing.stored + "(@)";
    }
    else
        return std::nullopt;
    return passing;
}

std::optional<Passing> PassingRules::FindForValue(CXType type)
{
    const std::string declared = SpellValue(type);
    const std::string name = GetTemplateName(type);
    if (Spell(type) == "std::basic_string_view<char>")
        return Passing{declared, "::std::string", "::std::string_view(@)", "::std::string(@)", false, true};
    if (name == "std::vector" || name == "std::span")
        if (const CXType item = GetArgument(type, 0); item.kind == CXType_Pointer)
        {
            const CXType target = clang_getPointeeType(item);
            if (GetMacro(target) != "LN_CLASS")
                return std::nullopt;
            return Passing{declared, Format("::std::vector<::lantern::Handle<{}>>", SpellValue(target)), "",
                           Format("::lantern::detail::ToHandles<{}>(@)", SpellValue(target)), true};
        }
    if (IsValue(name == "std::optional" ? GetArgument(type, 0) : type))
        return Passing{declared, declared};
    // One that holds references can only be made in C++, and shown to a script.
    const auto isIt = [&](const PlainStructDeclaration& each) { return each.qualifiedName == Spell(type); };
    if (std::ranges::any_of(module_.plainStructs, isIt))
        return Passing{declared, declared, ""};
    return std::nullopt;
}

bool PassingRules::IsValue(CXType type)
{
    const std::string spelling = Spell(type);
    const std::string name = GetTemplateName(type);
    if (IsBuiltInType(spelling) || spelling == "char32_t")
        return true;
    if (name == "std::vector")
        return GetArgument(type, 0).kind != CXType_Bool && IsValue(GetArgument(type, 0));
    if (name == "std::map")
    {
        const std::string key = Spell(GetArgument(type, 0));
        return (key == "lantern::Name" || key == "std::basic_string<char>") && IsValue(GetArgument(type, 1));
    }
    if (name == "lantern::Handle" || name == "lantern::SoftHandle" || name == "lantern::SubclassOf")
        return !clang_isConstQualifiedType(GetArgument(type, 0)) && GetMacro(GetArgument(type, 0)) == "LN_CLASS";
    if ((type.kind != CXType_Enum && type.kind != CXType_Record) || clang_isConstQualifiedType(type) ||
        GetMacro(type) == "LN_CLASS")
        return false;
    if (!GetMacro(type).empty())
    {
        module_.declaredTypes.insert(spelling);
        return CanBeMadeAndCopied(type);
    }
    // The entry is false while it is worked out, which ends the search in a struct that holds its own kind.
    const auto [entry, isNew] = plainTypes_.try_emplace(spelling, false);
    if (isNew && spelling == TextPair) // A URL's option. The parse may not have instantiated it
    {
        const Passing text{"::std::string", "::std::string"};
        module_.plainStructs.push_back({"TextPair", spelling, {{"first", "", text}, {"second", "", text}}});
        entry->second = true;
    }
    else if (isNew && IsDefined(type))
        entry->second = type.kind == CXType_Enum ? AddPlainEnum(type) : AddPlainStruct(type);
    return entry->second;
}

bool PassingRules::AddPlainEnum(CXType type)
{
    EnumDeclaration declared{NamePlainType(type), Spell(type)};
    for (const CXCursor child : GetChildren(clang_getCursorDefinition(clang_getTypeDeclaration(type))))
        if (child.kind == CXCursor_EnumConstantDecl)
            declared.values.push_back(GetName(child));
    if (declared.name.empty() || declared.values.empty())
        return false;
    module_.plainEnums.push_back(std::move(declared));
    return true;
}

bool PassingRules::AddPlainStruct(CXType type)
{
    PlainStructDeclaration declared{NamePlainType(type), Spell(type)};
    const auto isMoreThanData = [](CXCursor child) {
        return child.kind == CXCursor_CXXBaseSpecifier || child.kind == CXCursor_Constructor ||
               child.kind == CXCursor_Destructor || clang_CXXMethod_isVirtual(child) ||
               clang_CXXMethod_isDeleted(child);
    };
    const CXCursor definition = clang_getCursorDefinition(clang_getTypeDeclaration(type));
    if (declared.name.empty() || std::ranges::any_of(GetChildren(definition), isMoreThanData))
        return false;
    bool canBeMade = true;
    for (const CXCursor field : GetFields(type))
    {
        const CXType fieldType = clang_getCanonicalType(clang_getCursorType(field));
        const std::optional<Passing> passing = Find(fieldType);
        if (!passing || clang_getCXXAccessSpecifier(field) != CX_CXXPublic || clang_Cursor_isBitField(field) ||
            clang_isConstQualifiedType(fieldType) || (passing->isBorrowed && !passing->isRequired) ||
            !passing->CanComeFromScript())
            return false;
        canBeMade &= !passing->isBorrowed;
        declared.fields.push_back({GetName(field), GetComment(field), *passing});
    }
    if (declared.fields.empty())
        return false;
    module_.plainStructs.push_back(std::move(declared));
    return canBeMade;
}
}
