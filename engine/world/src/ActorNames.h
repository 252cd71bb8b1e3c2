#pragma once

#include <lantern/world/Level.h>

namespace lantern
{
struct ActorNames
{
    /// For a detail::Activity whose subject is an actor or a component: the actor's name in its map, if it has one.
    static std::string_view Find(const void* subject)
    {
        const auto* object = static_cast<const Object*>(subject);
        const auto* actor = static_cast<const Actor*>(object->GetOuter() ? object->GetOuter() : object);
        return actor->isNamed_ ? actor->GetName().GetText() : std::string_view();
    }
};
}
