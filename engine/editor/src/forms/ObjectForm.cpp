#include "src/forms/ObjectForm.h"

#include "src/forms/WrittenValues.h"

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

/// Where a default object refers to itself, one that is made from it does too.
Json WriteDefaults(const ObjectForm& form)
{
    const auto* component = Cast<ActorComponent>(&form.shown);
    const Object& self = component && component->GetOuter() ? *component->GetOuter() : form.shown;
    return WriteAllProperties(form.defaults, [&](const Object& target, const Object& holder) {
        return NameForForm(target.IsA<Actor>() ? self : target, holder);
    });
}

/// The file's own words count for more than the object's value, which lacks what names a missing class, and has what a
/// construction script made.
Json GetValueToEdit(const Type& type, const Json* written, const Json& usual, const Json& live)
{
    return written ? LayOver(type, usual, *written) : HasParts(type) ? usual : live;
}
}

std::optional<Json> ObjectForm::Repeat(const PropertyChange& change) const
{
    if (!change.after)
        return std::nullopt;
    const Type& type = change.property->getType();
    const JsonPath path{std::string(change.property->name)};
    const Json usual = GetAt(WriteDefaults(*this), path);
    const Json own = GetValueToEdit(type, findWritten(*change.property), usual,
                                    GetAt(WriteAllProperties(shown, &NameForForm), path));
    return KeepDifference(type, MergeChange(type, own, change.before, *change.after), usual);
}

void ObjectForm::Draw(Session& session) const
{
    const Json values = WriteAllProperties(shown, &NameForForm);
    const Json usualValues = findWritten ? WriteDefaults(*this) : values;
    Form form(session, "Properties");
    for (const Class* type = &shown.GetClass(); type; type = type->GetParent())
        for (const Property& property : type->GetDescription().properties)
        {
            const Json* now = values.Find(property.name);
            if (!now || (!property.isEditable && (findWritten || !property.isPublic)) || !includes(property))
                continue;
            const Type& kind = property.getType();
            const Json& usual = GetAt(usualValues, {std::string(property.name)});
            const Json* written = findWritten ? findWritten(property) : nullptr;
            const Json before = GetValueToEdit(kind, written, usual, *now);
            const Json completed = &shown == &defaults ? before : CompleteItems(kind, before, *now);
            Json value = completed;
            ImGui::BeginDisabled(!property.isEditable);
            const Form::Change change = form.Row(Field::Of(property, type->GetName()), value, written != nullptr);
            ImGui::EndDisabled();
            if (change == Form::Change::Reset)
                apply({&property, before, std::nullopt}, std::nullopt);
            if (change != Form::Change::Edited)
                continue;
            const Json after = StripItems(kind, before, completed, value);
            apply({&property, before, after}, KeepDifference(kind, after, usual));
        }
}
}
