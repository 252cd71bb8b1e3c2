#include <lantern/object/Handle.h>
#include <lantern/object/detail/Serialization.h>

#include <cstring>

namespace lantern
{
namespace
{
void CopyMember(const Property& property, const void* from, void* to, ObjectMapper mapObject);

void CopyValue(const Type& type, const void* from, void* to, ObjectMapper mapObject)
{
    using enum Type::Kind;
    switch (type.kind)
    {
    case String: *static_cast<std::string*>(to) = *static_cast<const std::string*>(from); return;
    case Struct:
        for (const Property& member : type.properties)
            CopyMember(member, from, to, mapObject);
        return;
    case Array:
    case Map:
        type.container->clear(to);
        type.container->forEach(from, [&](std::string_view key, const void* item) {
            CopyValue(type.getItemType(), item, type.container->add(to, key), mapObject);
        });
        return;
    case Handle: {
        const auto& id = *static_cast<const LifetimeId*>(from);
        const auto* target = static_cast<const Object*>(detail::ResolveLifetime(id.index, id.generation));
        *static_cast<LifetimeId*>(to) = lantern::Handle<Object>(target ? mapObject(*target) : nullptr).GetLifetime();
        return;
    }
    default: std::memcpy(to, from, type.size);
    }
}

void CopyMember(const Property& property, const void* from, void* to, ObjectMapper mapObject)
{
    property.Inspect(from, [&](const void* value) {
        property.Change(to, [&](void* target) { CopyValue(property.getType(), value, target, mapObject); });
    });
}
}

void CopyProperty(const Property& property, const Object& from, Object& to, ObjectMapper mapObject)
{
    if (&from != &to)
        CopyMember(property, &from, &to, mapObject);
}
}
