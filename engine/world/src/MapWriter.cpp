#include "src/MapFormat.h"

#include <lantern/object/Serialization.h>
#include <lantern/world/detail/Maps.h>

#include <algorithm>

namespace lantern
{
class MapWriter
{
public:
    explicit MapWriter(const Level& level) : level_(level) {}

    [[nodiscard]] Json Write(const World& world) const
    {
        Json map = Json::Object();
        map.Add("FormatVersion", detail::MapFormatVersion);
        if (level_.index_ == 0)
            if (Json settings = WriteActor(world.GetSettings(), &ClassOf<WorldSettings>());
                !settings.GetItems().empty())
                map.Add("Settings", std::move(settings));
        if (!level_.sublevels_.empty())
        {
            Json& sublevels = map.Add("Sublevels", Json::Array());
            for (const Level::Reference& sublevel : level_.sublevels_)
                sublevels.Add(sublevel.path);
        }
        Json& actors = map.Add("Actors", Json::Object());
        level_.ForEachActor([&](const Actor& actor) {
            if (level_.namesByActor_.contains(&actor) && !actor.IsA<WorldSettings>())
                actors.Add(std::string(actor.GetName().GetText()), WriteActor(actor, nullptr));
        });
        return map;
    }

private:
    // Empty for what the map does not hold.
    [[nodiscard]] std::string NameObject(const Object* target, const Object& holder) const
    {
        const auto* component = Cast<ActorComponent>(target);
        const Actor* actor = component ? &component->GetOwner() : Cast<Actor>(target);
        if (component && component->origin_ == ActorComponent::Origin::Game)
            return {};
        if (component && (actor == &holder || actor == holder.GetOuter()))
            return Format(".{}", component->GetName());
        if (!level_.namesByActor_.contains(actor))
            return {};
        return component ? Format("{}.{}", actor->GetName(), component->GetName()) : Format("{}", actor->GetName());
    }

    [[nodiscard]] Json WriteChanges(const Object& object, const Object& defaults) const
    {
        return WriteProperties(object, defaults, [this](const Object& target, const Object& holder) {
            return NameObject(&target, holder);
        });
    }

    [[nodiscard]] Json WriteComponent(const ActorComponent& component, const ActorComponent* declared) const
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

    [[nodiscard]] Json WriteActor(const Actor& actor, const Class* impliedClass) const
    {
        const Class& type = actor.GetClass();
        const auto& defaults = static_cast<const Actor&>(type.GetDefaults());
        Json entry = Json::Object();
        if (&type != impliedClass)
            entry.Add("Class", type.GetName());

        Json components = Json::Object();
        actor.ForEachComponent([&](const ActorComponent& component) {
            if (component.origin_ == ActorComponent::Origin::Game)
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

    const Level& level_;
};

Json detail::WriteLevel(const World& world, const Level& level)
{
    return MapWriter(level).Write(world);
}
}
