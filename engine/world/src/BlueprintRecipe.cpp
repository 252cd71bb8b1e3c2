#include "src/BlueprintRecipe.h"

#include <lantern/object/detail/Methods.h>
#include <lantern/object/detail/Serialization.h>
#include <lantern/world/Actor.h>

#include <unordered_map>

namespace lantern
{
namespace
{
Json TakeSnapshot(const Object& object)
{
    return WriteAllProperties(
        object, [](const Object& target, const Object&) { return Format("{}", target.GetLifetime().index); });
}

void ForEachPart(const Object& object, FunctionRef<void(const Object&)> visit)
{
    visit(object);
    if (const auto* actor = Cast<Actor>(&object))
        actor->ForEachComponent([&](const ActorComponent& each) { visit(each); });
}

const SceneComponent* GetSceneParent(const Object& object)
{
    const auto* scene = Cast<SceneComponent>(&object);
    return scene ? scene->GetParent() : nullptr;
}
}

Result<> BlueprintRecipe::Learn(Object& defaults, FunctionRef<Result<>()> change)
{
    std::unordered_map<const Object*, std::pair<Json, const SceneComponent*>> before;
    ForEachPart(defaults, [&](const Object& part) { before[&part] = {TakeSnapshot(part), GetSceneParent(part)}; });
    LN_TRY(change());

    defaults_ = &defaults;
    ForEachPart(defaults, [&](const Object& part) {
        const auto old = before.find(&part);
        const bool isAdded = old == before.end();
        if (isAdded)
            added_.push_back(static_cast<const ActorComponent*>(&part));
        if (part.IsA<SceneComponent>() && (isAdded || old->second.second != GetSceneParent(part)))
            reattached_.push_back(static_cast<const SceneComponent*>(&part));
        const Json was = isAdded ? TakeSnapshot(part.GetClass().GetDefaults()) : old->second.first;
        const Json now = TakeSnapshot(part);
        for (const Property* property : part.GetClass().GetProperties())
            if (!property->isTransient && now.Find(property->name)->ToText() != was.Find(property->name)->ToText())
                changes_.push_back(
                    {&part, property, !detail::GetNativeClass(part.GetClass()).FindProperty(property->name)});
    });
    return {};
}

void BlueprintRecipe::Apply(Object& object) const
{
    if (parent_)
        parent_->Apply(object);
    const auto findOwn = [&](const Object& model) -> Object* {
        if (&model == defaults_)
            return &object;
        if (model.GetOuter() != defaults_)
            return nullptr;
        return static_cast<Actor&>(object).FindComponent(static_cast<const ActorComponent&>(model).GetName());
    };
    for (const ActorComponent* model : added_)
        if (!findOwn(*model))
            static_cast<Actor&>(object).AddComponent(model->GetClass(), model->GetName(), [](ActorComponent&) {});
    // All are taken off first, since two that change places would make a loop on the way.
    for (const SceneComponent* model : reattached_)
        if (auto* own = Cast<SceneComponent>(findOwn(*model)))
            own->Detach(SceneComponent::Keep::RelativeTransform);
    for (const SceneComponent* model : reattached_)
    {
        auto* own = Cast<SceneComponent>(findOwn(*model));
        if (auto* parent = model->GetParent() ? Cast<SceneComponent>(findOwn(*model->GetParent())) : nullptr;
            own && parent)
            static_cast<void>(own->AttachTo(*parent));
    }
    for (const Change& change : changes_)
        if (Object* own = findOwn(*change.holder); own && own->GetClass().IsChildOf(change.holder->GetClass()))
        {
            const Property* moved =
                change.mayMove ? change.holder->GetClass().FindProperty(change.property->name) : nullptr;
            CopyProperty(moved ? *moved : *change.property, *change.holder, *own, findOwn);
        }
}
}
