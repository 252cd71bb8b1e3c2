#include "src/physics/BodyEvents.h"

#include <lantern/world/World.h>

namespace lantern
{
void BodyEvents::AnnounceHit(BodyComponent& first, BodyComponent& second, const physics::HitEvent& event)
{
    if (first.events_)
        first.events_->onHit.Broadcast({second, second.GetOwner(), event.point, -event.normal, event.speed});
    if (second.events_ && !second.IsDestroyed())
        second.events_->onHit.Broadcast({first, first.GetOwner(), event.point, event.normal, event.speed});
}

// Which side is told first depends on ids, so a coin that destroys itself must still be seen by whoever took it.
void BodyEvents::BeginOverlap(BodyComponent& first, BodyComponent& second)
{
    const physics::BodyId firstId = first.id_;
    const physics::BodyId secondId = second.id_;
    Begin(first, second);
    if (second.id_ == secondId)
        Begin(second, first);
    if (first.id_ != firstId || second.id_ != secondId)
        EndOverlap(first, second);
}

void BodyEvents::EndOverlap(BodyComponent& first, BodyComponent& second)
{
    End(first, second);
    End(second, first);
}

void BodyEvents::EndAllOverlaps(BodyComponent& body)
{
    while (body.events_ && !body.events_->overlaps.empty())
        EndOverlap(body, *body.events_->overlaps.back());
}

void BodyEvents::Begin(BodyComponent& body, BodyComponent& other)
{
    body.GetEvents().overlaps.push_back(&other);
    body.events_->onBeginOverlap.Broadcast(other);
}

void BodyEvents::End(BodyComponent& body, BodyComponent& other)
{
    if (body.events_ && std::erase(body.events_->overlaps, &other) > 0 && !body.GetOwner().IsDestroyed() &&
        !body.IsDestroyed() && !body.GetOwner().IsEndingWithWorld())
        body.events_->onEndOverlap.Broadcast(other);
}
}
