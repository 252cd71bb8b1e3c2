#include "src/bindings/Catalog.h"

#include <lantern/core/Format.h>
#include <lantern/object/detail/Methods.h>

#include <algorithm>

namespace lantern::scripting
{
namespace
{
// Each module that uses a type without an annotation describes it again.
bool IsSameDeclaration(const Type& first, const Type& second)
{
    return first.kind == second.kind && first.size == second.size &&
           std::ranges::equal(first.properties, second.properties, {}, &Property::name, &Property::name) &&
           std::ranges::equal(first.enumerators, second.enumerators, {}, &Enumerator::name, &Enumerator::name);
}
}

Catalog::Catalog(std::span<const Class* const> classes) : classes_(std::from_range, classes)
{
    // The order must not depend on that of loading, or a client and its editor would each compile their own bindings.
    std::ranges::sort(classes_, {}, [](const Class* type) { return std::pair(GetSpace(*type), type->GetName()); });
    for (const Class* type : classes_)
    {
        const std::string space = GetSpace(*type);
        const detail::ClassDescription& own = type->GetDescription();
        for (const Property& property : own.properties)
            if (property.isPublic)
                Add(property.getType(), space);
        for (const detail::Method& method : own.methods->methods)
        {
            for (const Parameter& parameter : method.parameters)
                Add(parameter.getType(), space);
            if (method.getResultType)
                Add(method.getResultType(), space);
        }
        for (const detail::Event& event : own.methods->events)
            for (const Parameter& parameter : event.parameters)
                Add(parameter.getType(), space);
    }
}

void Catalog::Add(const Type& type, const std::string& space)
{
    if (type.container)
        return Add(type.getItemType(), space);
    const bool isHandWritten = type.name == "Transform" || type.name == "TickStage";
    if ((type.kind != Type::Kind::Struct && type.kind != Type::Kind::Enum) || isHandWritten || entries_.contains(&type))
        return;
    const auto isTaken = [&](const std::string& name) {
        const auto known = types_.find(name);
        return known != types_.end() ? !IsSameDeclaration(*known->second.type, type)
                                     : std::ranges::contains(classes_, name, &Class::GetName);
    };
    std::string name(type.name);
    for (int number = 2; isTaken(name); ++number)
        name = Format("{}{}", type.name, number);
    entries_[&type] = &types_.try_emplace(name, &type, name, space).first->second;
    for (const Property& member : type.properties)
        Add(member.getType(), space);
}

const Type* Catalog::FindType(std::string_view name) const
{
    const auto found = types_.find(name);
    return found == types_.end() ? nullptr : found->second.type;
}

std::string Catalog::GetName(const Class& type)
{
    return std::string(type.GetParent() ? type.GetName() : "EngineObject");
}

std::string Catalog::GetSpace(const Class& type)
{
    static constexpr std::string_view Own[] = {"Object", "World", "Scene", "Gameplay", "Character", "Engine"};
    return std::ranges::contains(Own, type.GetModuleName()) ? "Lantern" : "Lantern.Modules";
}

std::string Catalog::GetFullName(const Class& type) const
{
    return std::ranges::contains(classes_, &type) ? Format("global::{}.@{}", GetSpace(type), GetName(type))
                                                  : GetFullName(*type.GetParent());
}

std::string Catalog::GetFullName(const Type& type) const
{
    const auto found = entries_.find(&type);
    return found == entries_.end() ? Format("global::Lantern.{}", type.name)
                                   : Format("global::{}.@{}", found->second->space, found->second->name);
}
}
