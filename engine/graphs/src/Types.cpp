#include "src/Types.h"

#include <lantern/core/Format.h>

#include <algorithm>

namespace lantern::graphs
{
namespace
{
bool IsText(const Type& type)
{
    using enum Type::Kind;
    return type.kind == String || type.kind == Name || type.kind == Asset || type.kind == SoftAsset;
}

bool IsWhole(const Type& type)
{
    return type.kind == Type::Kind::Integer || type.kind == Type::Kind::Enum;
}

int GetNumberCost(const Type& from, const Type& to)
{
    if (!IsWhole(from))
        return to.size > from.size ? 1 : 7;
    if (to.kind == Type::Kind::Integer)
        return to.size > from.size || (to.size == from.size && to.isSigned == from.isSigned) ? 1 : 8;
    return to.kind == Type::Kind::Float ? 4 : 5;
}
}

std::string NameType(const Type* type)
{
    if (!type)
        return "any";
    switch (type->kind)
    {
    case Type::Kind::Integer:
        return type->size == 4 && type->isSigned ? "int" : Format("{}int{}", type->isSigned ? "" : "u", type->size * 8);
    case Type::Kind::Float: return "float";
    case Type::Kind::Double: return "double";
    case Type::Kind::Array:
        return Format("{}<{}>", type->isOptional ? "Optional" : "List", NameType(&type->getItemType()));
    case Type::Kind::Map: return Format("Map<{}>", NameType(&type->getItemType()));
    case Type::Kind::Handle: return std::string(type->getBaseClass().GetName());
    case Type::Kind::Class:
    case Type::Kind::SoftHandle: return Format("{}<{}>", type->name, type->getBaseClass().GetName());
    default: return std::string(type->name);
    }
}

bool IsKindOf(const Class& type, const Class& base)
{
    for (const Class* each = &type; each; each = each->GetParent())
        if (each == &base || (base.GetDescription().recipe && each->GetName() == base.GetName()))
            return true;
    return false;
}

bool IsNumber(const Type& type)
{
    return type.kind == Type::Kind::Integer || type.kind == Type::Kind::Float || type.kind == Type::Kind::Double;
}

bool IsPlain(const Type& type)
{
    using enum Type::Kind;
    return type.kind != String && type.kind != Struct && type.kind != Handle && !type.container;
}

bool NeedsNoConversion(const Type& from, const Type& to)
{
    if (&from == &to)
        return true;
    // A list of C++ and one of a variable hold their items differently.
    if (from.kind != to.kind || from.size != to.size || from.container)
        return false;
    if (from.getBaseClass)
        return IsKindOf(from.getBaseClass(), to.getBaseClass());
    // Each module describes the types that it uses anew.
    const auto isSameMember = [](const Property& first, const Property& second) {
        return first.name == second.name && first.offset == second.offset &&
               NameType(&first.getType()) == NameType(&second.getType());
    };
    return from.name == to.name && from.isSigned == to.isSigned &&
           std::ranges::equal(from.properties, to.properties, isSameMember);
}

std::optional<int> GetConversionCost(const Type& from, const Type& to)
{
    if (NeedsNoConversion(from, to))
        return 0;
    if (IsNumber(to) && (IsWhole(from) || (IsNumber(from) && !IsWhole(to))))
        return GetNumberCost(from, to);
    if (IsText(from) && IsText(to))
        return 1;
    if (to.kind == Type::Kind::String && from.kind != Type::Kind::Struct && !from.container)
        return CostOfText;
    if (to.isOptional && !from.isOptional)
        return GetConversionCost(from, to.getItemType());
    if (to.container && from.kind == to.kind)
        return GetConversionCost(from.getItemType(), to.getItemType());
    return std::nullopt;
}

std::span<const Property> GetMembers(const Type& type)
{
    static constexpr Property Axes[] = {{"X", "", GetType<float>, 0},
                                        {"Y", "", GetType<float>, 4},
                                        {"Z", "", GetType<float>, 8},
                                        {"W", "", GetType<float>, 12}};
    static constexpr Property Channels[] = {{"R", "", GetType<float>, 0},
                                            {"G", "", GetType<float>, 4},
                                            {"B", "", GetType<float>, 8},
                                            {"A", "", GetType<float>, 12}};
    if (type.kind == Type::Kind::Vector)
        return std::span(Axes).first(type.size / sizeof(float));
    return type.kind == Type::Kind::Color ? Channels : type.properties;
}
}
