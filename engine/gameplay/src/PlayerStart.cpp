#include <lantern/gameplay/Pawn.h>
#include <lantern/gameplay/PlayerStart.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
float PlayerStart::MeasureRoom() const
{
    const Vec3 place = GetLocation();
    float room = clearance;
    GetWorld().ForEach<Pawn>([&](const Pawn& pawn) {
        if (!pawn.IsA<SpectatorPawn>() && !pawn.IsDestroyed() && pawn.GetRoot())
            room = std::min(room, glm::distance(pawn.GetLocation(), place));
    });
    // Scenery does not count: the floor is always near, and whoever placed the spot saw the rest.
    constexpr float BodyRadius = 0.4F;
    for (const BodyComponent* body : PhysicsScene::Of(*this).FindOverlapsInSphere(BodyRadius, place))
        if (body->GetMotion() == BodyMotion::Dynamic && !body->GetOwner().IsA<Pawn>())
            room = std::min(room, BodyRadius);
    return room;
}
}
