#include <lantern/world/World.h>

#include <entt/entity/registry.hpp>

namespace lantern
{
entt::registry& World::GetEntities()
{
    detail::CheckNotInParallelTick("use the entity registry");
    if (!entities_)
        entities_ = std::make_shared<entt::registry>();
    return *entities_;
}

void World::ClearEntities()
{
    if (entities_)
        entities_->clear();
}
}
