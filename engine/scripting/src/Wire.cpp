#include "src/Wire.h"

#include <lantern/core/Math.h>
#include <lantern/core/detail/Memory.h>
#include <lantern/object/Handle.h>

#include <cstring>

namespace lantern::scripting
{
static_assert(offsetof(Quat, x) == 0 && offsetof(Quat, w) == 12, "A Quat crosses as a System.Numerics.Quaternion");
static_assert(sizeof(Transform) == 40, "A Transform crosses as its three members, and is read in place");

Wire::Wire()
{
    Grow(this, 1024);
}

Wire::~Wire()
{
    detail::Free(bytes);
}

void Wire::Grow(WireBuffer* wire, int size)
{
    wire->capacity = static_cast<std::int32_t>(std::min<std::int64_t>(std::int64_t{size} * 2, INT32_MAX));
    wire->bytes = static_cast<std::byte*>(detail::Reallocate(wire->bytes, wire->capacity));
}

void Wire::Put(const void* value, std::size_t size)
{
    if (size > static_cast<std::size_t>(capacity - position)) [[unlikely]]
    {
        LN_VERIFY(position + size < INT32_MAX, "A value for a script is larger than 2 GiB");
        Grow(this, static_cast<int>(position + size));
    }
    std::memcpy(bytes + position, value, size);
    position += static_cast<std::int32_t>(size);
}

void Wire::Take(void* value, std::size_t size)
{
    std::memcpy(value, bytes + position, size);
    position += static_cast<std::int32_t>(size);
}

void Wire::WriteCount(std::size_t count)
{
    const auto narrow = static_cast<std::int32_t>(count);
    Put(&narrow, sizeof(narrow));
}

void Wire::WriteText(std::string_view text)
{
    WriteCount(text.size());
    if (!text.empty())
        Put(text.data(), text.size());
}

std::string_view Wire::ReadText()
{
    const auto size = Take<std::int32_t>();
    position += size;
    return {reinterpret_cast<const char*>(bytes) + position - size, static_cast<std::size_t>(size)};
}

void Wire::Write(const Type& type, const void* value)
{
    if (type.kind == Type::Kind::String)
        WriteText(*static_cast<const std::string*>(value));
    else if (type.kind == Type::Kind::Struct)
        for (const Property& member : type.properties)
            member.Inspect(value, [&](const void* each) { Write(member.getType(), each); });
    else if (type.container)
    {
        const std::int32_t start = position;
        std::int32_t count = 0;
        WriteCount(0);
        type.container->forEach(value, [&](std::string_view key, const void* item) {
            if (type.kind == Type::Kind::Map)
                WriteText(key);
            Write(type.getItemType(), item);
            ++count;
        });
        std::memcpy(bytes + start, &count, sizeof(count));
    }
    else
        Put(value, type.size);
}

std::string Wire::Encode(const Property& property, const Object& object)
{
    property.Inspect(&object, [&](const void* value) { Rewind().Write(property.getType(), value); });
    return CopyWritten();
}

std::string Wire::CopyWritten() const
{
    return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(position)};
}

void Wire::Restore(std::string_view written)
{
    Rewind().Put(written.data(), written.size());
}

void Wire::Read(const Type& type, void* value)
{
    using enum Type::Kind;
    switch (type.kind)
    {
    case String: *static_cast<std::string*>(value) = ReadText(); return;
    case Struct:
        for (const Property& member : type.properties)
            member.Change(value, [&](void* each) { Read(member.getType(), each); });
        return;
    case Array:
    case Map:
        type.container->clear(value);
        for (auto left = Take<std::int32_t>(); left > 0; --left)
        {
            const std::string_view key = type.kind == Map ? ReadText() : std::string_view();
            void* item = type.container->add(value, key);
            LN_VERIFY(item, "'{:.60}' cannot be a key of this map", key);
            Read(type.getItemType(), item);
        }
        return;
    case Handle: {
        const auto id = Take<LifetimeId>();
        const auto* object = static_cast<const Object*>(detail::ResolveLifetime(id.index, id.generation));
        *static_cast<lantern::Handle<Object>*>(value) =
            object && object->GetClass().IsChildOf(type.getBaseClass()) ? object : nullptr;
        return;
    }
    case Class: {
        const auto* named = reinterpret_cast<const lantern::Class*>(Take<std::uintptr_t>());
        *static_cast<const lantern::Class**>(value) = named && named->IsChildOf(type.getBaseClass()) ? named : nullptr;
        return;
    }
    default: Take(value, type.size);
    }
}

void Wire::WriteEach(std::span<const Parameter> parameters, void* const* values)
{
    for (std::size_t index = 0; index < parameters.size(); ++index)
        Write(parameters[index].getType(), values[index]);
}

void Wire::ReadEach(std::span<const Parameter> parameters, std::span<void* const> values)
{
    for (std::size_t index = 0; index < parameters.size(); ++index)
        Read(parameters[index].getType(), values[index]);
}

void Wire::WriteOutputs(const detail::Method& method, void* const* arguments, const void* result)
{
    if (method.getResultType)
        Write(method.getResultType(), result);
    for (std::size_t index = 0; index < method.parameters.size(); ++index)
        if (method.parameters[index].isInOut)
            Write(method.parameters[index].getType(), arguments[index]);
}

void Wire::ReadOutputs(const detail::Method& method, void* const* arguments, void* result)
{
    if (method.getResultType)
        Read(method.getResultType(), result);
    for (std::size_t index = 0; index < method.parameters.size(); ++index)
        if (method.parameters[index].isInOut)
            Read(method.parameters[index].getType(), arguments[index]);
}
}
