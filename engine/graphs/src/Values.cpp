#include "src/Values.h"

#include "src/Run.h"

#include <lantern/core/detail/Memory.h>
#include <lantern/world/Actor.h>

#include <algorithm>
#include <cstring>

namespace lantern::graphs
{
namespace
{
/// Holds every integer of every size and sign.
using AnyInteger = __int128;

AnyInteger LoadWhole(const Type& type, const void* value)
{
    std::uint64_t bits = 0;
    std::memcpy(&bits, value, type.size);
    const std::size_t spare = 64 - type.size * 8;
    return type.isSigned ? AnyInteger{static_cast<std::int64_t>(bits << spare) >> spare} : AnyInteger{bits};
}

void StoreWhole(const Type& type, AnyInteger number, void* value)
{
    const AnyInteger max = (AnyInteger{1} << (type.size * 8 - (type.isSigned ? 1 : 0))) - 1;
    const auto bits = static_cast<std::uint64_t>(std::clamp<AnyInteger>(number, type.isSigned ? -max - 1 : 0, max));
    std::memcpy(value, &bits, type.size);
}

double LoadReal(const Type& type, const void* value)
{
    if (type.kind == Type::Kind::Float)
        return *static_cast<const float*>(value);
    return type.kind == Type::Kind::Double ? *static_cast<const double*>(value)
                                           : static_cast<double>(LoadWhole(type, value));
}

std::span<const float> ViewFloats(const void* values, std::size_t size)
{
    return {static_cast<const float*>(values), size / sizeof(float)};
}

std::string ListFloats(const void* values, std::size_t size)
{
    std::string text;
    for (const float each : ViewFloats(values, size))
        text += Format("{}{}", text.empty() ? "(" : ", ", each);
    return text + ")";
}

std::string SpellWhole(const Type& type, const void* value)
{
    const AnyInteger number = LoadWhole(type, value);
    for (const Enumerator& each : type.enumerators)
        if (each.value == number)
            return std::string(each.name);
    return type.isSigned ? Format("{}", static_cast<std::int64_t>(number))
                         : Format("{}", static_cast<std::uint64_t>(number));
}

std::string Spell(const Type& type, const void* value)
{
    switch (type.kind)
    {
    case Type::Kind::Bool: return *static_cast<const bool*>(value) ? "true" : "false";
    case Type::Kind::Integer:
    case Type::Kind::Enum: return SpellWhole(type, value);
    case Type::Kind::Float: return Format("{}", *static_cast<const float*>(value));
    case Type::Kind::Double: return Format("{}", *static_cast<const double*>(value));
    case Type::Kind::String: return *static_cast<const std::string*>(value);
    case Type::Kind::Vector:
    case Type::Kind::Color: return ListFloats(value, type.size);
    case Type::Kind::Rotation: {
        const Vec3 degrees = glm::round(RotationToDegrees(*static_cast<const Quat*>(value)) * 100.0F) / 100.0F + 0.0F;
        return ListFloats(&degrees, sizeof(degrees));
    }
    case Type::Kind::Class: {
        const Class* named = *static_cast<const Class* const*>(value);
        return std::string(named ? named->GetName() : "null");
    }
    case Type::Kind::Handle: return NameObject(ResolveHandle(value));
    default: return std::string(static_cast<const Name*>(value)->GetText());
    }
}

void ConvertItems(const Type& fromType, const void* from, const Type& toType, void* to)
{
    const Type& item = toType.getItemType();
    toType.container->clear(to);
    if (toType.isOptional && !fromType.isOptional)
        return Convert(fromType, from, item, toType.container->add(to, {}));
    fromType.container->forEach(from, [&](std::string_view key, const void* each) {
        SpendOnItems(1);
        void* added = toType.container->add(to, key);
        if (!added)
            throw Fault{Format("'{:.60}' cannot be a key of this map", key)};
        Convert(fromType.getItemType(), each, item, added);
    });
}

std::vector<std::pair<std::string, const void*>> ListItems(const Type& type, const void* container)
{
    std::vector<std::pair<std::string, const void*>> items;
    type.container->forEach(container, [&](std::string_view key, const void* item) { items.emplace_back(key, item); });
    SpendOnItems(items.size());
    return items;
}
}

BoxedValue::BoxedValue(const Type& type) : type_(type), value_(detail::Allocate(type.size))
{
    type.construct(value_);
}

BoxedValue::~BoxedValue()
{
    if (type_.destroy)
        type_.destroy(value_);
    detail::Free(value_);
}

std::string NameObject(const Object* object)
{
    if (const auto* actor = Cast<Actor>(object))
        return std::string(actor->GetName().GetText());
    if (const auto* component = Cast<ActorComponent>(object))
        return std::string(component->GetName().GetText());
    return std::string(object ? object->GetClass().GetName() : "null");
}

void Convert(const Type& fromType, const void* from, const Type& toType, void* to)
{
    if (from == to)
        return;
    switch (toType.kind)
    {
    case Type::Kind::Integer: return StoreWhole(toType, LoadWhole(fromType, from), to);
    case Type::Kind::Float: *static_cast<float*>(to) = static_cast<float>(LoadReal(fromType, from)); return;
    case Type::Kind::Double: *static_cast<double*>(to) = LoadReal(fromType, from); return;
    case Type::Kind::String: return SpendOnItems((*static_cast<std::string*>(to) = Spell(fromType, from)).size());
    case Type::Kind::Name:
    case Type::Kind::Asset:
    case Type::Kind::SoftAsset:
        *static_cast<Name*>(to) = fromType.kind == Type::Kind::String ? Name(*static_cast<const std::string*>(from))
                                                                      : *static_cast<const Name*>(from);
        return;
    case Type::Kind::Struct:
        for (const Property& member : toType.properties)
            member.Inspect(from, [&](const void* value) {
                member.Change(to, [&](void* target) { Convert(member.getType(), value, member.getType(), target); });
            });
        return;
    case Type::Kind::Array:
    case Type::Kind::Map: return ConvertItems(fromType, from, toType, to);
    case Type::Kind::Class: {
        const Class* named = *static_cast<const Class* const*>(from);
        *static_cast<const Class**>(to) = named && named->IsChildOf(toType.getBaseClass()) ? named : nullptr;
        return;
    }
    case Type::Kind::Handle: {
        const Object* object = ResolveHandle(from);
        *static_cast<Handle<Object>*>(to) =
            object && object->GetClass().IsChildOf(toType.getBaseClass()) ? object : nullptr;
        return;
    }
    default: std::memcpy(to, from, toType.size);
    }
}

bool AreEqual(const Type& type, const void* first, const void* second)
{
    switch (type.kind)
    {
    case Type::Kind::Double: return *static_cast<const double*>(first) == *static_cast<const double*>(second);
    case Type::Kind::Float:
    case Type::Kind::Vector:
    case Type::Kind::Rotation:
    case Type::Kind::Color: return std::ranges::equal(ViewFloats(first, type.size), ViewFloats(second, type.size));
    case Type::Kind::String: return *static_cast<const std::string*>(first) == *static_cast<const std::string*>(second);
    case Type::Kind::Handle: return ResolveHandle(first) == ResolveHandle(second);
    case Type::Kind::Struct:
        return std::ranges::all_of(type.properties, [&](const Property& member) {
            bool isEqual = false;
            member.Inspect(first, [&](const void* one) {
                member.Inspect(second, [&](const void* other) { isEqual = AreEqual(member.getType(), one, other); });
            });
            return isEqual;
        });
    case Type::Kind::Array:
    case Type::Kind::Map:
        return std::ranges::equal(
            ListItems(type, first), ListItems(type, second), [&](const auto& one, const auto& other) {
                return one.first == other.first && AreEqual(type.getItemType(), one.second, other.second);
            });
    default: return std::memcmp(first, second, type.size) == 0;
    }
}
}
