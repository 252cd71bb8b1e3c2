#include "src/ValueCodec.h"

#include "src/Protocol.h"

#include <lantern/object/detail/Integers.h>
#include <lantern/world/Actor.h>

#include <algorithm>
#include <cmath>

namespace lantern::net
{
namespace
{
constexpr std::size_t MaxNameLength = 1024;

std::uint32_t HashComponent(const ActorComponent& component)
{
    return static_cast<std::uint32_t>(HashText(component.GetName().GetText()));
}

template <class Real>
void WriteReal(const ValueWriter& writer, Real value)
{
    if (std::isnan(value) || (writer.isForServer && std::isinf(value)))
        value = 0;
    if (writer.step > 0)
        writer.out.Signed(std::llround(std::clamp(value / writer.step, -0x1p53, 0x1p53)));
    else
        writer.out.Fixed(value);
}

template <class Real>
Real ReadReal(const ValueReader& reader)
{
    const Real value = reader.step > 0 ? static_cast<Real>(static_cast<double>(reader.in.Signed()) * reader.step)
                                       : reader.in.Fixed<Real>();
    if (!std::isnan(value) && (!reader.isFromClient || std::isfinite(value)))
        return value;
    reader.in.Fail();
    return 0;
}

void ReadWhole(const ValueReader& reader, const Type& type, void* value)
{
    Reader& in = reader.in;
    const std::int64_t number = type.isSigned ? in.Signed() : static_cast<std::int64_t>(in.Number());
    const bool isAllowed = !reader.isFromClient || type.kind != Type::Kind::Enum || type.isFlags ||
                           std::ranges::contains(type.enumerators, number, &Enumerator::value);
    if (isAllowed && LoadInteger(type, &number) == number)
        std::memcpy(value, &number, type.size);
    else
        in.Fail();
}

void ReadRotation(const ValueReader& reader, Quat& rotation)
{
    for (int axis = 0; axis < 4; ++axis)
        rotation[axis] = ReadReal<float>(reader);
    const float length = glm::length(rotation);
    if (!std::isnormal(length))
        rotation = Quat(1, 0, 0, 0);
    else if (std::abs(length - 1) > 1e-5F)
        rotation /= length;
}

void ReadClass(ValueReader& reader, const Type& type, const Class*& value)
{
    const std::string_view name = reader.in.Block(MaxNameLength);
    const Class* native = reader.classes.Find(name);
    // Resolve refuses an abstract class, which a property may well hold.
    if (name.empty() || (native && native->IsChildOf(type.getBaseClass())))
        value = native;
    else if (const Result<const Class*> found = reader.classes.Resolve(name, type.getBaseClass()))
        value = *found;
    else
    {
        reader.missingClass = name;
        reader.in.Fail();
    }
}

void ReadContainer(ValueReader& reader, const Type& type, void* value)
{
    type.container->clear(value);
    for (std::size_t left = reader.in.Count(); left > 0 && reader.in.IsValid(); --left)
    {
        std::string_view key = type.kind == Type::Kind::Map ? reader.in.Block() : "";
        if (type.isKeyedByName && reader.isFromClient)
            key = Name::FindExisting(key).GetText();
        if (void* item = type.container->add(value, key))
            reader.Read(type.getItemType(), item);
        else
            reader.in.Fail();
    }
}
}

// The low two bits say whether a placement and a component follow.
void ValueWriter::WriteObject(const Object* object)
{
    const auto* component = Cast<ActorComponent>(object);
    const Actor* actor = component ? &component->GetOwner() : Cast<Actor>(object);
    const ActorRef name = actor ? nameActor(*actor) : ActorRef();
    const bool isByPlacement = name.id == 0 && name.placement != 0;
    const bool hasComponent = component && (name.id != 0 || isByPlacement);
    out.Number((std::uint64_t{name.id} << 2U) | (isByPlacement ? 1U : 0U) | (hasComponent ? 2U : 0U));
    if (isByPlacement)
        out.Fixed(name.placement);
    if (hasComponent)
        out.Fixed(HashComponent(*component));
}

Object* ValueReader::ReadObject()
{
    const std::uint64_t head = in.Number((std::uint64_t{UINT32_MAX} << 2U) | 3U);
    const ActorRef name{static_cast<NetId>(head >> 2U), (head & 1U) != 0 ? in.Fixed<std::uint64_t>() : 0};
    const std::uint32_t component = (head & 2U) != 0 ? in.Fixed<std::uint32_t>() : 0;
    Actor* actor = name.id != 0 || name.placement != 0 ? findActor(name) : nullptr;
    Object* found = (head & 2U) == 0 ? actor : nullptr;
    if (actor && !found)
        actor->ForEachComponent(
            [&](ActorComponent& each) { found = HashComponent(each) == component ? &each : found; });
    if (digest && found)
        *digest = *digest * 0x100000001B3 + std::bit_cast<std::uint64_t>(found->GetLifetime());
    return found;
}

void ValueWriter::Write(const Type& type, const void* value)
{
    isTooDeep |= depth == MaxValueDepth;
    if (isTooDeep)
        return;
    ++depth;
    WriteByKind(type, value);
    --depth;
}

void ValueWriter::WriteByKind(const Type& type, const void* value)
{
    using enum Type::Kind;
    switch (type.kind)
    {
    case Bool: return out.Number(*static_cast<const bool*>(value) ? 1 : 0);
    case Integer:
    case Enum:
        return type.isSigned ? out.Signed(LoadInteger(type, value))
                             : out.Number(static_cast<std::uint64_t>(LoadInteger(type, value)));
    case Double: return WriteReal(*this, *static_cast<const double*>(value));
    case Float:
    case Vector:
    case Rotation:
    case Color:
        for (const float each : std::span(static_cast<const float*>(value), type.size / sizeof(float)))
            WriteReal(*this, each);
        return;
    case String: return out.Block(*static_cast<const std::string*>(value));
    case Name:
    case Asset:
    case SoftAsset:
    case SoftHandle: return out.Block(static_cast<const lantern::Name*>(value)->GetText().substr(0, MaxNameLength));
    case Struct:
        for (const Property& member : type.properties)
            member.Inspect(value, [&](const void* each) { Write(member.getType(), each); });
        // So that every item of a list takes a byte.
        if (type.properties.empty())
            out.Number(0);
        return;
    case Array:
    case Map: {
        std::size_t count = 0;
        type.container->forEach(value, [&](std::string_view, const void*) { ++count; });
        out.Number(count);
        return type.container->forEach(value, [&](std::string_view key, const void* item) {
            if (type.kind == Map)
                out.Block(key);
            Write(type.getItemType(), item);
        });
    }
    case Class: {
        const lantern::Class* named = *static_cast<const lantern::Class* const*>(value);
        return out.Block(named ? named->GetName() : "");
    }
    case Handle: return WriteObject(static_cast<const lantern::Handle<Object>*>(value)->Get());
    }
}

void ValueReader::Read(const Type& type, void* value)
{
    if (depth == MaxValueDepth)
        return in.Fail();
    ++depth;
    using enum Type::Kind;
    switch (type.kind)
    {
    case Bool: *static_cast<bool*>(value) = in.Number(1) == 1; break;
    case Integer:
    case Enum: ReadWhole(*this, type, value); break;
    case Double: *static_cast<double*>(value) = ReadReal<double>(*this); break;
    case Float:
    case Vector:
    case Color:
        for (float& each : std::span(static_cast<float*>(value), type.size / sizeof(float)))
            each = ReadReal<float>(*this);
        break;
    case Rotation: ReadRotation(*this, *static_cast<Quat*>(value)); break;
    case String: *static_cast<std::string*>(value) = in.Block(); break;
    case Name:
    case Asset:
    case SoftAsset:
    case SoftHandle: {
        const std::string_view text = in.Block(MaxNameLength);
        *static_cast<lantern::Name*>(value) = isFromClient ? lantern::Name::FindExisting(text) : lantern::Name(text);
        break;
    }
    case Struct:
        for (const Property& member : type.properties)
            member.Change(value, [&](void* each) { Read(member.getType(), each); });
        if (type.properties.empty())
            static_cast<void>(in.Number(0));
        break;
    case Array:
    case Map: ReadContainer(*this, type, value); break;
    case Class: ReadClass(*this, type, *static_cast<const lantern::Class**>(value)); break;
    case Handle: {
        const Object* object = ReadObject();
        *static_cast<lantern::Handle<Object>*>(value) =
            object && object->GetClass().IsChildOf(type.getBaseClass()) ? object : nullptr;
        break;
    }
    }
    --depth;
}
}
