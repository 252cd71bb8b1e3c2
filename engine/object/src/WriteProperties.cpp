#include <lantern/core/Math.h>
#include <lantern/object/Handle.h>
#include <lantern/object/detail/Integers.h>
#include <lantern/object/detail/Serialization.h>
#include <lantern/object/detail/WriteLiteral.h>

namespace lantern
{
namespace
{
Json WriteFloats(const void* values, std::size_t count)
{
    Json list = Json::Array();
    for (const float value : std::span(static_cast<const float*>(values), count))
        list.Add(value);
    return list;
}

// Degrees are easier to read, and are used wherever they give back the very same rotation.
Json WriteRotation(const Quat& rotation)
{
    const Vec3 degrees = glm::round(glm::dvec3(RotationToDegrees(rotation)) * 1000.0) / 1000.0;
    const Vec4 quaternion(rotation.x, rotation.y, rotation.z, rotation.w);
    return RotationFromDegrees(degrees) == rotation ? WriteFloats(&degrees, 3) : WriteFloats(&quaternion, 4);
}

Json WriteInteger(const Type& type, const void* value)
{
    const std::int64_t number = LoadInteger(type, value);
    return IsUpperHalf(type, number) ? Json(Format("{}", static_cast<std::uint64_t>(number))) : Json(number);
}

Json WriteEnum(const Type& type, const void* value)
{
    const std::int64_t number = LoadInteger(type, value);
    for (const Enumerator& each : type.enumerators)
        if (each.value == number)
            return each.name;
    Json unnamed = Json::Object();
    unnamed.Add("Number", WriteInteger(type, value));
    return unnamed;
}

Json TextOrNull(std::string_view text)
{
    return text.empty() ? Json() : Json(text);
}

struct ValueWriter
{
    [[nodiscard]] Json WriteMember(const Property& property, const void* values) const
    {
        Json json;
        property.Inspect(values, [&](const void* value) { json = Write(property.getType(), value); });
        return json;
    }

    [[nodiscard]] Json Write(const Type& type, const void* value) const
    {
        using enum Type::Kind;
        switch (type.kind)
        {
        case Bool: return *static_cast<const bool*>(value);
        case Integer: return WriteInteger(type, value);
        case Float: return *static_cast<const float*>(value);
        case Double: return *static_cast<const double*>(value);
        case String: return *static_cast<const std::string*>(value);
        case Name: return static_cast<const lantern::Name*>(value)->GetText();
        case Vector: return WriteFloats(value, type.size / sizeof(float));
        case Rotation: return WriteRotation(*static_cast<const Quat*>(value));
        case Color: return WriteFloats(value, static_cast<const lantern::Color*>(value)->a == 1 ? 3 : 4);
        case Enum: return WriteEnum(type, value);
        case Struct: return WriteStruct(type, value);
        case Array:
        case Map: return WriteContainer(type, value);
        case Class: {
            const lantern::Class* named = *static_cast<const lantern::Class* const*>(value);
            return TextOrNull(named ? named->GetName() : "");
        }
        case Handle: {
            const auto& id = *static_cast<const LifetimeId*>(value);
            const auto* target = static_cast<const Object*>(detail::ResolveLifetime(id.index, id.generation));
            return TextOrNull(target && holder ? nameObject(*target, *holder) : "");
        }
        case Asset:
        case SoftHandle:
        case SoftAsset: return TextOrNull(static_cast<const lantern::Name*>(value)->GetText());
        }
        std::unreachable();
    }

    [[nodiscard]] Json WriteStruct(const Type& type, const void* value) const
    {
        Json members = Json::Object();
        for (const Property& member : type.properties)
            if (!member.isTransient)
                members.Add(std::string(member.name), WriteMember(member, value));
        return members;
    }

    [[nodiscard]] Json WriteContainer(const Type& type, const void* value) const
    {
        const bool isMap = type.kind == Type::Kind::Map;
        Json items = isMap ? Json::Object() : Json::Array();
        type.container->forEach(value, [&](std::string_view key, const void* item) {
            Json json = Write(type.getItemType(), item);
            isMap ? items.Add(std::string(key), std::move(json)) : items.Add(std::move(json));
        });
        return items;
    }

    const Object* holder; ///< Null for a value of no object.
    ObjectNamer nameObject;
};

// A struct is read member by member, so it too keeps only the members that differ.
void AddIfDifferent(Json& changes, const Property& property, const Json& value, const Json& defaultValue)
{
    if (value.ToText() == defaultValue.ToText())
        return;
    if (property.getType().kind != Type::Kind::Struct)
    {
        changes.Add(std::string(property.name), value);
        return;
    }
    Json& members = changes.Add(std::string(property.name), Json::Object());
    for (const Property& member : property.getType().properties)
        if (!member.isTransient)
            AddIfDifferent(members, member, *value.Find(member.name), *defaultValue.Find(member.name));
}
}

Json detail::WriteLiteral(const Type& type, const void* value)
{
    return ValueWriter{nullptr, [](const Object&, const Object&) { return std::string(); }}.Write(type, value);
}

Json WriteAllProperties(const Object& object, ObjectNamer nameObject)
{
    Json values = Json::Object();
    for (const Property* property : object.GetClass().GetProperties())
        if (!property->isTransient)
            values.Add(std::string(property->name), ValueWriter{&object, nameObject}.WriteMember(*property, &object));
    return values;
}

Json WriteProperties(const Object& object, const Object& defaults, ObjectNamer nameObject)
{
    LN_VERIFY(&object.GetClass() == &defaults.GetClass(), "A {} cannot be compared with a {}",
              object.GetClass().GetName(), defaults.GetClass().GetName());
    Json changes = Json::Object();
    for (const Property* property : object.GetClass().GetProperties())
        if (!property->isTransient)
            AddIfDifferent(changes, *property, ValueWriter{&object, nameObject}.WriteMember(*property, &object),
                           ValueWriter{&defaults, nameObject}.WriteMember(*property, &defaults));
    return changes;
}
}
