#include "src/forms/ObjectForm.h"

#include <lantern/object/detail/Serialization.h>

namespace lantern::editor
{
namespace
{
std::string NameForForm(const Object& target, const Object& holder)
{
    const auto* component = Cast<ActorComponent>(&target);
    const Object* owner = component ? component->GetOuter() : &target;
    if (component && (owner == &holder || owner == holder.GetOuter()))
        return Format(".{}", component->GetName());
    const auto* actor = Cast<Actor>(owner);
    const std::string name(actor ? actor->GetName().GetText() : target.GetClass().GetName());
    return component ? Format("{}.{}", name, component->GetName()) : name;
}

std::optional<Json> KeepDifference(const Type& type, const Json& value, const Json& usual)
{
    if (AreEqual(value, usual))
        return std::nullopt;
    if (type.kind != Type::Kind::Struct)
        return value;
    Json members = Json::Object();
    for (const Property& member : type.properties)
        if (const Json* own = value.Find(member.name))
            if (const std::optional<Json> kept = KeepDifference(member.getType(), *own, GetAt(usual, {own->GetKey()})))
                members.Add(own->GetKey(), *kept);
    return members;
}
}

void ObjectForm::Draw(Session& session) const
{
    const Json values = WriteAllProperties(shown, &NameForForm);
    Form form(session, "Properties");
    for (const Class* type = &shown.GetClass(); type; type = type->GetParent())
        for (const Property& property : type->GetDescription().properties)
        {
            const Json* now = values.Find(property.name);
            if (!now || (!property.isEditable && (findWritten || !property.isPublic)) || !includes(property))
                continue;
            // The file's own words count for more than what a construction script made of them.
            const Json* written = findWritten ? findWritten(property) : nullptr;
            const bool showsWritten = written && (!HasParts(property.getType()) || &shown == &defaults);
            const Json& before = showsWritten ? *written : *now;
            Json value = before;
            ImGui::BeginDisabled(!property.isEditable);
            const Form::Change change = form.Row(Field::Of(property, type->GetName()), value, written != nullptr);
            ImGui::EndDisabled();
            if (change == Form::Change::Reset)
                apply(property, before, std::nullopt);
            else if (change == Form::Change::Edited)
                apply(property, before,
                      !findWritten ? value
                                   : KeepDifference(property.getType(), value,
                                                    GetAt(WriteAllProperties(defaults, &NameForForm),
                                                          {std::string(property.name)})));
        }
}
}
