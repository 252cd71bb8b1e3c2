#pragma once

#include <lantern/assets/Model.h>
#include <lantern/gameplay/Pawn.h>
#include <lantern/scene/CameraComponent.h>
#include <lantern/scene/SkeletalMeshComponent.h>
#include <lantern/scene/Sun.h>

namespace lantern
{
/// Circles a model of radius 1 at the origin, and carries the sun round with it.
LN_CLASS()
class OrbitPawn : public Pawn
{
    LN_BODY(OrbitPawn)
public:
    OrbitPawn();

    /// Goes to where the model, so placed, fills the picture. F does it again.
    void Show(std::shared_ptr<const Model> model, SkeletalMeshComponent& mesh);
    void Tick(float dt) override;

private:
    [[nodiscard]] Quat GetAim() const { return RotationFromDegrees({pitch_, yaw_, 0}); }
    [[nodiscard]] Vec2 GetPictureSize() const;
    void Frame();
    void Place();

    Handle<Sun> sun_;
    std::shared_ptr<const Model> model_;
    Handle<SkeletalMeshComponent> mesh_;
    Vec3 pivot_{0};
    float yaw_ = 0;
    float pitch_ = 0;
    float distance_ = 3;
};
}
