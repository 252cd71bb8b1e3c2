#pragma once

#include <lantern/object/SoftHandle.h>
#include <lantern/world/World.h>

namespace lantern
{
/// Answers a world's soft handles.
class PlacedObjectPaths final : public detail::ObjectPaths
{
public:
    explicit PlacedObjectPaths(const World& world) : world_(world) {}

    [[nodiscard]] Object* Find(std::string_view path) const override
    {
        detail::CheckNotInParallelTick("find another actor");
        const std::size_t colon = path.find(':');
        const Level* level = colon == std::string_view::npos ? nullptr : world_.FindLevel(path.substr(0, colon));
        const std::string_view name = path.substr(colon + 1);
        const std::size_t dot = name.find('.');
        Actor* actor = level ? level->FindActor(name.substr(0, dot)) : nullptr;
        if (!actor || dot == std::string_view::npos)
            return actor;
        return actor->FindComponent(Name(name.substr(dot + 1)));
    }

    [[nodiscard]] std::string GetPath(const Object& object) const override
    {
        const auto* component = Cast<ActorComponent>(&object);
        const Actor* actor = component ? &component->GetOwner() : Cast<Actor>(&object);
        if (!actor || actor->GetLevel().FindActor(actor->GetName()) != actor)
            return {};
        const std::string path = Format("{}:{}", actor->GetLevel().GetPath(), actor->GetName());
        return component ? Format("{}.{}", path, component->GetName()) : path;
    }

private:
    const World& world_;
};
}
