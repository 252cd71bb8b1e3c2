#include "src/Scope.h"

#include <lantern/core/Json.h>
#include <lantern/core/Text.h>
#include <lantern/object/detail/Methods.h>
#include <lantern/world/Actor.h>

#include <algorithm>

namespace lantern::graphs
{
namespace
{
/// The T of "Outer<T>".
std::optional<std::string_view> FindWithin(std::string_view name, std::string_view outer)
{
    const std::size_t open = name.find('<');
    if (open == std::string_view::npos || !name.ends_with('>') ||
        !EqualsIgnoringCase(Trim(name.substr(0, open)), outer))
        return std::nullopt;
    return Trim(name.substr(open + 1, name.size() - open - 2));
}
}

Result<const Class*> Scope::FindClass(std::string_view name) const
{
    if (EqualsIgnoringCase(name, self_.GetName()))
        return &self_;
    const Class* known = classes_.Find(name);
    return known ? known : classes_.Resolve(name, ClassOf<Object>());
}

const Class& Scope::GetClassOf(const Type& handle) const
{
    return handle.getBaseClass().GetName() == self_.GetName() ? self_ : handle.getBaseClass();
}

std::span<const std::string_view> Scope::ListBuiltInTypes()
{
    static constexpr std::string_view Names[] = {"bool",          "int",    "float", "string", "Name",      "Vec2",
                                                 "Vec3",          "Vec4",   "Quat",  "Color",  "Transform", "AssetPath",
                                                 "SoftAssetPath", "double", "int8",  "int16",  "int64",     "uint8",
                                                 "uint16",        "uint32", "uint64"};
    return Names;
}

Result<const Type*> Scope::ParseType(std::string_view name)
{
    name = Trim(name);
    const std::optional<std::string_view> item = FindWithin(name, "List");
    if (item && FindWithin(*item, "List"))
        return BadInput("a list cannot hold lists");
    const Type* type = LN_TRY(ParseItemType(item.value_or(name)));
    return item ? &GetList(*type) : type;
}

Result<const Type*> Scope::ParseItemType(std::string_view name)
{
    if (EqualsIgnoringCase(name, "int") || EqualsIgnoringCase(name, "int32"))
        return &GetType<std::int32_t>();
    for (const std::string_view each : ListBuiltInTypes())
        if (EqualsIgnoringCase(each, name))
            return detail::RuntimeTypes::FindBuiltIn(each);
    if (const auto base = FindWithin(name, "SubclassOf"))
        return &GetReference(Type::Kind::Class, *LN_TRY(FindClass(*base)));
    if (const auto base = FindWithin(name, "SoftHandle"))
        return &GetReference(Type::Kind::SoftHandle, *LN_TRY(FindClass(*base)));
    if (const auto named = GetNamedTypes().find(ToLower(name)); named != namedTypes_.end() && !classes_.Find(name))
        return named->second;

    const Result<const Class*> type = FindClass(name);
    if (type)
        return &GetHandle(**type);
    if (!classes_.IsMissing(name))
        return std::unexpected(type.error());
    std::vector<std::string_view> known(std::from_range, ListBuiltInTypes());
    for (const auto& [lowerName, each] : namedTypes_)
        known.push_back(each->name);
    for (const Class* each : classes_.GetClasses())
        known.push_back(each->GetName());
    return BadInput("there is no type or class named '{:.60}'{}", name, Suggest(name, known));
}

const Type& Scope::GetReference(Type::Kind kind, const Class& base)
{
    const Type*& known = made_[{kind, &base}];
    return *(known = known ? known : &types_.AddReference(kind, base));
}

const Type& Scope::GetList(const Type& item)
{
    const Type*& known = made_[{Type::Kind::Array, &item}];
    return *(known = known ? known : &types_.AddArray(item));
}

void Scope::AddNamedType(const Type& type)
{
    if (type.container)
        return AddNamedType(type.getItemType());
    const bool isNamed = type.kind == Type::Kind::Struct || type.kind == Type::Kind::Enum;
    if (isNamed && type.construct && namedTypes_.emplace(ToLower(type.name), &type).second)
        for (const Property& member : type.properties)
            AddNamedType(member.getType());
}

const std::map<std::string, const Type*>& Scope::GetNamedTypes()
{
    if (!namedTypes_.empty())
        return namedTypes_;
    const auto addCall = [this](const auto& call) {
        for (const Parameter& parameter : call.parameters)
            AddNamedType(parameter.getType());
        if (call.getResultType)
            AddNamedType(call.getResultType());
    };
    for (const Class* type : classes_.GetClasses())
    {
        const detail::ClassDescription& own = type->GetDescription();
        for (const Property& property : own.properties)
            if (property.isPublic)
                AddNamedType(property.getType());
        std::ranges::for_each(own.functions, addCall);
        if (own.methods)
            std::ranges::for_each(own.methods->methods, addCall);
    }
    return namedTypes_;
}

void Scope::FindComponents(const Json& document)
{
    const auto* actor = Cast<Actor>(&self_.GetDefaults());
    if (!actor)
        return;
    actor->ForEachComponent(
        [&](const ActorComponent& each) { components_.push_back({each.GetName(), &each.GetClass()}); });
    const Json* added = document.Find("Components");
    for (const Json& entry : added ? added->GetItems() : std::span<const Json>())
    {
        const Json* name = entry.Find("Class");
        if (!name || FindComponent(entry.GetKey()))
            continue;
        if (const Result<const Class*> type = classes_.Resolve(name->AsString(), ClassOf<ActorComponent>()))
            components_.push_back({entry.GetKey(), *type});
    }
}

bool Scope::NamesComponent(std::string_view literal)
{
    const std::size_t dot = literal.find('.');
    return dot == 0 || (dot != std::string_view::npos && EqualsIgnoringCase(literal.substr(0, dot), "Self"));
}

Result<Scope::Component> Scope::FindComponent(std::string_view name) const
{
    if (NamesComponent(name))
        name.remove_prefix(name.find('.') + 1);
    std::vector<std::string_view> known;
    for (const Component& each : components_)
        if (EqualsIgnoringCase(known.emplace_back(each.name.GetText()), name))
            return each;
    return BadInput("{} has no component '{:.60}'{}", self_.GetName(), name, Suggest(name, known));
}
}
