#pragma once

#include <lantern/physics/detail/Events.h>
#include <lantern/scene/BodyComponent.h>

#include <vector>

namespace lantern
{
/// A body's subscribers and overlaps, which most bodies never need. Any callback may destroy either body, whose
/// memory then lasts to the end of the stage.
class BodyEvents
{
public:
    static void AnnounceHit(BodyComponent& first, BodyComponent& second, const physics::HitEvent& event);
    static void BeginOverlap(BodyComponent& first, BodyComponent& second);
    static void EndOverlap(BodyComponent& first, BodyComponent& second);
    static void EndAllOverlaps(BodyComponent& body);

    Delegate<const BodyHit&> onHit;
    Delegate<BodyComponent&> onBeginOverlap;
    Delegate<BodyComponent&> onEndOverlap;
    std::vector<BodyComponent*> overlaps; ///< Those whose beginning this body was told of.

private:
    static void Begin(BodyComponent& body, BodyComponent& other);
    static void End(BodyComponent& body, BodyComponent& other);
};
}
