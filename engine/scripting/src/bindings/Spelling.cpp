#include "src/bindings/Spelling.h"

#include <lantern/core/Format.h>

#include <bit>

namespace lantern::scripting
{
namespace
{
bool IsValueInCSharp(const Type& type)
{
    return type.kind != Type::Kind::String && type.kind != Type::Kind::Handle && !type.container;
}

bool IsGeneratedStruct(const Type& type)
{
    return type.kind == Type::Kind::Struct && type.name != "Transform";
}
}

std::string Spelling::NameInteger(const Type& type)
{
    static constexpr std::string_view Names[2][4] = {{"byte", "ushort", "uint", "ulong"},
                                                     {"sbyte", "short", "int", "long"}};
    return std::string(Names[type.isSigned ? 1 : 0][std::countr_zero(type.size)]);
}

std::string Spelling::Document(std::string_view comment)
{
    std::string text;
    for (const char letter : comment)
        text += letter == '<' ? "&lt;" : (letter == '&' ? "&amp;" : (letter == '>' ? "&gt;" : std::string(1, letter)));
    return text.empty() ? "" : Format("/// <summary>{}</summary>\n", text);
}

std::string Spelling::NameType(const Type& type, bool isRequired) const
{
    using enum Type::Kind;
    switch (type.kind)
    {
    case Bool: return "bool";
    case Integer: return NameInteger(type);
    case Float: return "float";
    case Double: return "double";
    case String: return "string";
    case Vector: return Format("global::System.Numerics.Vector{}", type.size / sizeof(float));
    case Rotation: return "global::System.Numerics.Quaternion";
    case Handle: return catalog_.GetFullName(type.getBaseClass()) + (isRequired ? "" : "?");
    case SoftHandle: return Format("global::Lantern.SoftHandle<{}>", catalog_.GetFullName(type.getBaseClass()));
    case Class:
        return type.getBaseClass().GetParent()
                   ? Format("global::Lantern.SubclassOf<{}>", catalog_.GetFullName(type.getBaseClass()))
                   : "global::Lantern.Class";
    case Array:
        if (type.isOptional)
            return NameType(type.getItemType(), true) + "?";
        return Format("global::System.Collections.Generic.IReadOnlyList<{}>", NameType(type.getItemType(), isRequired));
    case Map:
        return Format("global::System.Collections.Generic.IReadOnlyDictionary<string, {}>",
                      NameType(type.getItemType()));
    default: return catalog_.GetFullName(type);
    }
}

std::string Spelling::Read(const Type& type, bool isRequired) const
{
    if (type.kind == Type::Kind::String)
        return Format("{}.ReadString()", WireClass);
    if (type.kind == Type::Kind::Handle)
        return Format("{}.Read{}<{}>()", WireClass, isRequired ? "Reference" : "Object", NameType(type, true));
    if (type.isOptional)
        return Format("({}.Read<int>() != 0 ? {} : default({}))", WireClass, Read(type.getItemType()), NameType(type));
    if (type.kind == Type::Kind::Array)
        return Format("{}.ReadList(static () => {})", WireClass, Read(type.getItemType(), isRequired));
    if (type.kind == Type::Kind::Map)
        return Format("{}.ReadMap(static () => {})", WireClass, Read(type.getItemType()));
    return Format("{}.Read{}<{}>()", WireClass, IsGeneratedStruct(type) ? "Struct" : "", NameType(type));
}

std::string Spelling::Write(const Type& type, std::string_view value) const
{
    if (type.kind == Type::Kind::String || type.kind == Type::Kind::Handle)
        return Format("{}.Write{}({});", WireClass, type.kind == Type::Kind::String ? "String" : "Object", value);
    if (type.isOptional)
        return Format(
            "if ({}.WritePresence({} is not null)) {{ {} }}", WireClass, value,
            Write(type.getItemType(), Format("{}{}", value, IsValueInCSharp(type.getItemType()) ? ".Value" : "")));
    if (type.container)
        return Format("{}.Write{}({}, static item => {{ {} }});", WireClass,
                      type.kind == Type::Kind::Map ? "Map" : "List", value, Write(type.getItemType(), "item"));
    return IsGeneratedStruct(type) ? Format("{}.WriteStruct({});", WireClass, value)
                                   : Format("{}.Write({});", WireClass, value);
}
}
