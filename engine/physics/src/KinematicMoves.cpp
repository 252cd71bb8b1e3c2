#include "src/KinematicMoves.h"

namespace lantern::physics
{
void KinematicMoves::NoteStart(const BodyTable& bodies, const JPH::Body& body)
{
    const std::uint32_t index = body.GetID().GetIndex();
    if (pending_.Contains(index))
        return;
    pending_.Add(index);
    ways_.resize(bodies.CountSlots());
    ways_[index].from = BodyTable::GetPose(body);
}

void KinematicMoves::Release(JPH::Body& body)
{
    const std::uint32_t index = body.GetID().GetIndex();
    if (driven_.Contains(index) && body.IsKinematic())
    {
        body.SetLinearVelocity(JPH::Vec3::sZero());
        body.SetAngularVelocity(JPH::Vec3::sZero());
    }
    driven_.Remove(index);
    pending_.Remove(index);
}

void KinematicMoves::BeforeStep(BodyTable& bodies, float seconds)
{
    const auto findKinematic = [&](std::uint32_t index) {
        JPH::Body* body = bodies.At(index);
        return body && body->IsKinematic() ? body : nullptr;
    };
    driven_.ForEach([&](std::uint32_t index) {
        if (JPH::Body* body = findKinematic(index))
        {
            body->SetLinearVelocity(JPH::Vec3::sZero());
            body->SetAngularVelocity(JPH::Vec3::sZero());
        }
    });
    driven_.Clear();

    pending_.ForEach([&](std::uint32_t index) {
        JPH::Body* body = findKinematic(index);
        if (!body)
            return;
        Way& way = ways_[index];
        way.to = BodyTable::GetPose(*body);
        bodies.SetPose(*body, way.from);
        bodies.Wake(*body);
        if (glm::distance(way.from.location, way.to.location) > Simulation::MaxMoveSpeed * seconds)
        {
            bodies.Jump(*body, way.to);
            return;
        }
        body->SetAllowSleeping(true);
        body->MoveKinematic(ToJolt(way.to.location), ToJolt(way.to.rotation), seconds);
        driven_.Add(index);
    });
    pending_.Clear();
}

void KinematicMoves::AfterStep(BodyTable& bodies)
{
    // Integration ends a rounding error away.
    driven_.ForEach([&](std::uint32_t index) { bodies.SetPose(*bodies.At(index), ways_[index].to); });
}
}
