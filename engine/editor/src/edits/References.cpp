#include "src/edits/References.h"

#include <lantern/core/Text.h>
#include <lantern/world/World.h>

namespace lantern::editor
{
namespace
{
Json ChangeReferencesIn(const Json& value, const Type& type, ReferenceChange change)
{
    if (type.kind == Type::Kind::Handle || type.kind == Type::Kind::SoftHandle)
        return value.AsString().empty() ? value : change(value.AsString());
    return MapItems(value, [&](const Json& item) {
        for (const Property& member : type.properties)
            if (EqualsIgnoringCase(member.name, item.GetKey()))
                return ChangeReferencesIn(item, member.getType(), change);
        return type.container ? ChangeReferencesIn(item, type.getItemType(), change) : item;
    });
}

Json ChangeReferencesOf(const Json& entry, const Class* declared, const ClassRegistry& classes, ReferenceChange change,
                        ReferenceChange guess)
{
    const std::string& className = GetAt(entry, {"Class"}).AsString();
    const Class* type = className.empty() ? declared : classes.Resolve(className, ClassOf<Object>()).value_or(nullptr);
    return MapItems(entry, [&](const Json& member) {
        if (EqualsIgnoringCase(member.GetKey(), "AttachTo"))
            return member.AsString().empty() ? member : change(member.AsString());
        if (const Property* property = type ? type->FindProperty(member.GetKey()) : nullptr)
            return ChangeReferencesIn(member, property->getType(), change);
        if (!EqualsIgnoringCase(member.GetKey(), "Components"))
            return type || EqualsIgnoringCase(member.GetKey(), "Class")
                       ? member
                       : MapTexts(member, [&](const Json& text) {
                             return text.AsString().empty() ? text : guess(text.AsString());
                         });
        return MapItems(member, [&](const Json& component) {
            const Class* own = nullptr;
            if (const Actor* defaults = type ? Cast<Actor>(&type->GetDefaults()) : nullptr)
                defaults->ForEachComponent([&](const ActorComponent& each) {
                    own = EqualsIgnoringCase(each.GetName().GetText(), component.GetKey()) ? &each.GetClass() : own;
                });
            return ChangeReferencesOf(component, own, classes, change, guess);
        });
    });
}
}

Json ChangeReferences(const Json& entry, const ClassRegistry& classes, ReferenceChange change)
{
    return ChangeReferences(entry, classes, change, [](const std::string& text) { return Json(text); });
}

Json ChangeReferences(const Json& entry, const ClassRegistry& classes, ReferenceChange change, ReferenceChange guess)
{
    // Only a map's settings need name no class.
    return ChangeReferencesOf(entry, &ClassOf<WorldSettings>(), classes, change, guess);
}
}
