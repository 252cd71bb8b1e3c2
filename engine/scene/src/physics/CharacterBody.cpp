#include <lantern/scene/detail/CharacterBody.h>

namespace lantern::detail
{
CharacterBody::Moved CharacterBody::Move(BodyComponent& capsule, const physics::CharacterMove& move)
{
    PhysicsScene& scene = *capsule.scene_;
    const physics::CharacterMoveResult result = scene.Synchronize().MoveCharacter(capsule.id_, move);
    return {result.feet, result.velocity, scene.Resolve(result.ground), scene.Resolve(result.obstacle)};
}

bool CharacterBody::HasRoom(BodyComponent& capsule, const physics::CharacterMove& move)
{
    return capsule.scene_->Synchronize().HasRoomForCharacter(capsule.id_, move);
}

void CharacterBody::Place(BodyComponent& capsule, const physics::Pose& pose)
{
    capsule.isCharacter_ = true;
    capsule.scene_->Synchronize().PlaceCharacter(capsule.id_, pose);
    capsule.SetSimulatedTransform(pose.location, pose.rotation);
}

void CharacterBody::Draw(BodyComponent& capsule, const physics::Pose& pose)
{
    capsule.SetDrawnPlace(pose.location, pose.rotation);
}
}
