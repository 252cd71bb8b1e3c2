#include "src/ValueCarrier.h"

#include <lantern/object/detail/Integers.h>

#include <algorithm>
#include <cmath>

namespace lantern::scripting
{
namespace
{
const Property* FindEarlierProperty(const Class& type, const detail::RuntimeMembers::Value& value)
{
    const Property* found = type.FindProperty(value.name);
    for (const std::string& former : value.formerNames)
        found = found ? found : type.FindProperty(former);
    return found;
}

std::optional<std::int64_t> TranslateEnum(const Type& from, std::int64_t number, const Type& to)
{
    const auto translate = [&](const Enumerator& old) {
        const auto found = std::ranges::find(to.enumerators, old.name, &Enumerator::name);
        return found == to.enumerators.end() ? std::nullopt : std::optional(found->value);
    };
    if (const auto named = std::ranges::find(from.enumerators, number, &Enumerator::value);
        named != from.enumerators.end())
        return translate(*named);
    if (!from.isFlags)
        return number;
    std::int64_t bits = 0;
    std::int64_t unnamed = number;
    for (const Enumerator& flag : from.enumerators)
        if (const auto moved = translate(flag); moved && (number & flag.value) == flag.value)
        {
            bits |= *moved;
            unnamed &= ~flag.value;
        }
    return unnamed == 0 ? std::optional(bits) : std::nullopt;
}

std::optional<long double> LoadAnyNumber(const Type& type, const void* value)
{
    switch (type.kind)
    {
    case Type::Kind::Float: return *static_cast<const float*>(value);
    case Type::Kind::Double: return *static_cast<const double*>(value);
    case Type::Kind::Integer: {
        const std::int64_t whole = LoadInteger(type, value);
        return IsUpperHalf(type, whole) ? static_cast<long double>(static_cast<std::uint64_t>(whole)) : whole;
    }
    default: return std::nullopt;
    }
}

bool StoreAnyNumber(long double number, const Type& type, void* value)
{
    if (type.kind == Type::Kind::Float)
        *static_cast<float*>(value) = static_cast<float>(number);
    else if (type.kind == Type::Kind::Double)
        *static_cast<double*>(value) = static_cast<double>(number);
    else
    {
        const auto [least, most] = GetIntegerRange(type);
        if (type.kind != Type::Kind::Integer || number != std::trunc(number) || number < least || number > most)
            return false;
        const auto whole = static_cast<std::int64_t>(number);
        std::memcpy(value, &whole, type.size);
    }
    return true;
}

/// Goes by the names of enumerators and members. False if some of it was left behind.
bool CarryValue(Wire& wire, const Type& fromType, const void* from, const Type& toType, void* to)
{
    using enum Type::Kind;
    const bool isSameKind = fromType.kind == toType.kind;
    bool isWhole = true;
    if (&fromType == &toType || (isSameKind && toType.getBaseClass))
    {
        wire.Rewind().Write(fromType, from);
        wire.Rewind().Read(toType, to);
        // A reference to an object or class of the wrong kind reads null.
        const bool hasEnded = toType.kind == Handle && !static_cast<const LifetimeId*>(from)->IsAlive();
        isWhole = &fromType == &toType || hasEnded || std::memcmp(from, to, toType.size) == 0;
    }
    else if (isSameKind && toType.kind == Enum)
    {
        const std::optional<std::int64_t> number = TranslateEnum(fromType, LoadInteger(fromType, from), toType);
        if (number)
            std::memcpy(to, &*number, toType.size);
        isWhole = number.has_value();
    }
    else if (isSameKind && toType.kind == Struct)
    {
        for (const Property& member : toType.properties)
            if (const auto old = std::ranges::find(fromType.properties, member.name, &Property::name);
                old != fromType.properties.end())
                isWhole &= CarryValue(wire, old->getType(), static_cast<const std::byte*>(from) + old->offset,
                                      member.getType(), static_cast<std::byte*>(to) + member.offset);
    }
    else if (isSameKind && toType.container)
    {
        toType.container->clear(to);
        fromType.container->forEach(from, [&](std::string_view key, const void* item) {
            isWhole &=
                CarryValue(wire, fromType.getItemType(), item, toType.getItemType(), toType.container->add(to, key));
        });
    }
    else
    {
        const std::optional<long double> number = LoadAnyNumber(fromType, from);
        isWhole = number && StoreAnyNumber(*number, toType, to);
    }
    return isWhole;
}
}

ValueCarrier::ValueCarrier(const ScriptClass& script, const detail::RuntimeMembers& members) : script_(script)
{
    const Class& type = script.GetClass();
    Wire wire;
    for (const detail::RuntimeMembers::Value& value : members.properties)
    {
        const Property* known = FindEarlierProperty(type, value);
        const bool isOwn = known && type.GetParent()->FindProperty(known->name) != known;
        if (isOwn && &known->getType() == value.type &&
            (known->name == value.name || std::ranges::contains(value.formerNames, known->name)))
            continue;
        script.ForEachObject([&](Object& object) {
            const Class& own = ScriptClass::Find(object.GetClass())->GetClass();
            if (const Property* from = FindEarlierProperty(own, value))
                movesByProperty_[value.name].push_back(
                    {&object, from,
                     own.IsAbstract() || wire.Encode(*from, object) != wire.Encode(*from, own.GetDefaults())});
        });
    }
}

void ValueCarrier::ClearNewPlaces() const
{
    for (const auto& [name, moves] : movesByProperty_)
    {
        const Property& property = *script_.GetClass().FindProperty(name);
        const Type& type = property.getType();
        for (const Move& move : moves)
        {
            void* value = reinterpret_cast<std::byte*>(move.object) + property.offset;
            if (type.destroy)
                type.destroy(value);
            type.construct(value);
        }
    }
}

void ValueCarrier::Carry() const
{
    Wire wire;
    for (const auto& [name, moves] : movesByProperty_)
    {
        const Property& property = *script_.GetClass().FindProperty(name);
        int lost = 0;
        for (const Move& move : moves)
            if (move.hasOwnValue)
                property.Change(move.object, [&](void* to) {
                    const void* from = reinterpret_cast<const std::byte*>(move.object) + move.from->offset;
                    lost += CarryValue(wire, move.from->getType(), from, property.getType(), to) ? 0 : 1;
                });
        if (lost > 0)
            LogWarning("In {} of its objects, {}.{} has lost a value that does not fit its new type", lost,
                       script_.GetClass().GetName(), name);
    }
}
}
