#include "src/animation/AnimationScene.h"

#include <lantern/scene/PhysicsScene.h>
#include <lantern/scene/detail/ChangedContent.h>
#include <lantern/scene/detail/VisualScene.h>
#include <lantern/world/World.h>

namespace lantern
{
void detail::FollowChangedContent(World& world, Name path)
{
    const Services& services = world.GetWorldServices();
    if (auto* animation = services.Find<AnimationScene>())
        animation->NoteFileChanged(path);
    if (auto* physics = services.Find<PhysicsScene>())
        physics->NoteModelChanged(path);
    if (auto* visuals = services.Find<VisualScene>())
        visuals->NoteModelChanged(path);
}
}
