#include <lantern/core/Text.h>
#include <lantern/object/detail/Generated.h>

#include <cstddef>

namespace lantern
{
std::vector<const Property*> Class::GetProperties() const
{
    std::vector<const Property*> all = GetParent() ? GetParent()->GetProperties() : std::vector<const Property*>();
    for (const Property& property : description_.properties)
        all.push_back(&property);
    return all;
}

const Property* Class::FindProperty(std::string_view name) const
{
    for (const Property& property : description_.properties)
        if (EqualsIgnoringCase(property.name, name))
            return &property;
    return GetParent() ? GetParent()->FindProperty(name) : nullptr;
}

const Function* Class::FindFunction(std::string_view name) const
{
    for (const Function& function : description_.functions)
        if (EqualsIgnoringCase(function.name, name))
            return &function;
    return GetParent() ? GetParent()->FindFunction(name) : nullptr;
}

template <>
const Type& detail::GetDeclaredType<Transform>()
{
    static constexpr Property Members[] = {
        {"Location", "", GetType<Vec3>, offsetof(Transform, location), true},
        {"Rotation", "", GetType<Quat>, offsetof(Transform, rotation), true},
        {"Scale", "", GetType<Vec3>, offsetof(Transform, scale), true},
    };
    static constexpr Type Described{Type::Kind::Struct, "Transform", sizeof(Transform), false, {}, Members};
    return Described;
}
}
