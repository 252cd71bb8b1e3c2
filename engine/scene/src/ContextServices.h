#pragma once

#include <lantern/world/World.h>

namespace lantern
{
/// For a world, those that its actors get; its own GetServices gives only the game's.
[[nodiscard]] inline const Services& GetContextServices(const Object& context)
{
    const World* world = Cast<World>(&context);
    return world ? world->GetWorldServices() : context.GetServices();
}
}
