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

void Class::ListNetMembers(const Class& from) const
{
    if (from.GetParent())
        ListNetMembers(*from.GetParent());
    for (const Property& property : from.description_.properties)
        if (property.replication.tagOffset != 0)
            replicated_.push_back(&property);
    for (const Function& function : from.description_.functions)
        if (function.target != NetTarget::Local)
            remote_.push_back(&function);
    hasNetMembers_ = !replicated_.empty() || !remote_.empty();
    LN_VERIFY(replicated_.size() <= UINT8_MAX, "{} has more than {} replicated properties; gather some in a struct",
              GetName(), UINT8_MAX);
}

template <>
const Type& detail::GetDeclaredType<Transform>()
{
    static constexpr Property Members[] = {
        {"Location", "", GetType<Vec3>, offsetof(Transform, location), true},
        {"Rotation", "", GetType<Quat>, offsetof(Transform, rotation), true},
        {"Scale", "", GetType<Vec3>, offsetof(Transform, scale), true},
    };
    static constexpr Type Described =
        WithLifecycle<Transform>({Type::Kind::Struct, "Transform", sizeof(Transform), false, {}, Members});
    return Described;
}
}
