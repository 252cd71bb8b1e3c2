#include <lantern/gameplay/PlayerCameraManager.h>
#include <lantern/gameplay/SpringArmComponent.h>
#include <lantern/gameplay/detail/CameraStage.h>
#include <lantern/gameplay/detail/LateMover.h>
#include <lantern/world/World.h>

namespace lantern
{
void detail::CameraStage::Run(World& world, float dt)
{
    world.ForEach<LateMover>([](LateMover& mover) { mover.PlaceForFrame(); });
    // Marked first, since an arm that hangs from another places that one before itself.
    world.ForEach<SpringArmComponent>([](SpringArmComponent& arm) { arm.isDue_ = arm.IsActive(); });
    world.ForEach<SpringArmComponent>([dt](SpringArmComponent& arm) { arm.Place(dt); });
    world.ForEach<PlayerCameraManager>([dt](PlayerCameraManager& camera) { camera.Update(dt); });
    world.FlushMoves();
}
}
