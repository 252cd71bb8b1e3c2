#include "src/MapWriter.h"

#include "src/MapFormat.h"
#include "src/UnreadData.h"

#include <lantern/object/detail/Serialization.h>
#include <lantern/world/detail/MapFiles.h>

#include <algorithm>

namespace lantern
{
Json MapWriter::Write(const World& world) const
{
    Json map = Json::Object();
    map.Add("FormatVersion", detail::MapFormatVersion);
    if (level_.index_ == 0)
        if (Json settings = WriteWithUnread(world.GetSettings()); !settings.GetItems().empty())
            map.Add("Settings", std::move(settings));
    if (level_.unread_)
        map = level_.unread_->ofMap.Restore(map, Json::Object());
    if (!level_.sublevels_.empty())
    {
        Json& sublevels = map.Add("Sublevels", Json::Array());
        for (const std::string& sublevel : level_.sublevels_)
            sublevels.Add(sublevel);
    }
    Json& actors = map.Add("Actors", Json::Object());
    level_.ForEachActor([&](const Actor& actor) {
        if (level_.namesByActor_.contains(&actor) && !actor.IsA<WorldSettings>())
            actors.Add(std::string(actor.GetName().GetText()), WriteWithUnread(actor));
    });
    return map;
}

Json MapWriter::WriteWithUnread(const Actor& actor) const
{
    Json entry = WriteActor(actor);
    if (level_.unread_)
        if (const auto kept = level_.unread_->ofActors.find(actor.GetName()); kept != level_.unread_->ofActors.end())
            return kept->second.unread.Restore(entry, kept->second.asLoaded);
    return entry;
}

bool MapWriter::IsSaved(const ActorComponent& component)
{
    return component.origin_ == ActorComponent::Origin::Constructor || component.origin_ == ActorComponent::Origin::Map;
}

// Empty for what the map does not hold.
std::string MapWriter::NameObject(const Object* target, const Object& holder) const
{
    const auto* component = Cast<ActorComponent>(target);
    const Actor* actor = component ? &component->GetOwner() : Cast<Actor>(target);
    if (component && !IsSaved(*component))
        return {};
    if (component && (actor == &holder || actor == holder.GetOuter()))
        return Format(".{}", component->GetName());
    if (!level_.namesByActor_.contains(actor))
        return {};
    return component ? Format("{}.{}", actor->GetName(), component->GetName()) : Format("{}", actor->GetName());
}

Json MapWriter::WriteChanges(const Object& object, const Object& defaults) const
{
    return WriteProperties(object, defaults,
                           [this](const Object& target, const Object& holder) { return NameObject(&target, holder); });
}

Json MapWriter::WriteComponent(const ActorComponent& component, const ActorComponent* declared) const
{
    Json entry = Json::Object();
    if (!declared)
        entry.Add("Class", component.GetClass().GetName());
    if (const auto* scene = Cast<SceneComponent>(&component))
    {
        const SceneComponent* root = scene->GetOwner().GetRoot();
        const std::string parent = NameObject(scene->GetParent(), component);
        const std::string usual = declared ? NameObject(Cast<SceneComponent>(declared)->GetParent(), *declared)
                                           : NameObject(scene == root ? nullptr : root, component);
        if (parent != usual)
            entry.Add("AttachTo", parent.empty() ? Json() : Json(parent));
    }
    const Json changes = WriteChanges(component, declared ? *declared : component.GetClass().GetDefaults());
    for (const Json& change : changes.GetItems())
        entry.Add(change.GetKey(), change);
    return entry;
}

Json MapWriter::WriteActor(const Actor& actor) const
{
    const Class& type = actor.GetClass();
    const auto& defaults = static_cast<const Actor&>(type.GetDefaults());
    Json entry = Json::Object();
    if (&type != &ClassOf<WorldSettings>())
        entry.Add("Class", type.GetName());

    Json components = Json::Object();
    actor.ForEachComponent([&](const ActorComponent& component) {
        if (!IsSaved(component))
            return;
        const Json values = WriteComponent(component, defaults.FindComponent(component.GetName()));
        Json own = Json::Object();
        for (const Json& value : values.GetItems())
        {
            const std::string& key = value.GetKey();
            const bool isPlace = key == "AttachTo" || std::ranges::contains(mapformat::RootKeys, key);
            (&component == actor.GetRoot() && isPlace && !type.FindProperty(key) ? entry : own).Add(key, value);
        }
        if (!own.GetItems().empty())
            components.Add(std::string(component.GetName().GetText()), std::move(own));
    });

    const Json changes = WriteChanges(actor, defaults);
    for (const Json& change : changes.GetItems())
        entry.Add(change.GetKey(), change);
    if (!components.GetItems().empty())
        entry.Add("Components", std::move(components));
    return entry;
}
}
