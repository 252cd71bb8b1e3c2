#include "src/Base.h"

namespace lantern
{
void FollowBase(detail::MoveRecord& record, bool turns, bool isDrawn)
{
    const BodyComponent* base = record.base.Get();
    if (!base)
        return;
    const Transform place = isDrawn ? base->GetDrawnTransform() : base->GetWorldTransform();
    record.state.feet = place.location + place.rotation * record.feetOnBase;
    const float yaw = GetYaw(place.rotation);
    const float turn = WrapAngle(yaw - std::exchange(record.baseYaw, yaw));
    if (turn == 0)
        return;
    record.state.velocity = RotationFromYaw(turn) * record.state.velocity;
    if (turns)
        record.state.yaw = WrapAngle(record.state.yaw + turn);
}

void ChooseBase(detail::MoveRecord& record, const Vec3& start, const BodyComponent* base)
{
    const BodyComponent* last = record.base.Get();
    if (last && !base && record.state.mode != MovementMode::Walking)
        record.state.velocity +=
            last->GetVelocity() + glm::cross(last->GetAngularVelocity(), record.state.feet - last->GetWorldLocation());
    record.base = base;
    if (!base)
    {
        record.feetOnBase = Vec3(0);
        record.baseYaw = 0;
        return;
    }
    const Transform place = base->GetWorldTransform();
    const Quat toBase = glm::conjugate(place.rotation);
    // Adding only the step's own way keeps rounding from creeping in while it stands still.
    record.feetOnBase = base == last ? record.feetOnBase + toBase * (record.state.feet - start)
                                     : toBase * (record.state.feet - place.location);
    record.baseYaw = GetYaw(place.rotation);
}
}
