#pragma once

#include <lantern/object/Subsystem.h>
#include <lantern/world/World.h>

namespace lantern
{
/// One for each world: from InitWorld, before any actor's hook, until its actors have ended.
LN_CLASS(Abstract)
class WORLD_API WorldSubsystem : public Subsystem
{
    LN_BODY(WorldSubsystem)
public:
    [[nodiscard]] World& GetWorld() const { return static_cast<World&>(GetOwner()); }

    /// Just before the first actor's BeginPlay.
    virtual void OnWorldBeginPlay() {}
};
}
