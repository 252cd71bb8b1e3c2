#pragma once

#include <lantern/physics/LayerMask.h>
#include <lantern/physics/Pose.h>
#include <lantern/world/SceneComponent.h>

namespace lantern
{
namespace detail
{
struct CameraStage;
}

/// Holds a camera behind its parent, and pulls it in rather than let it pass through a wall. The component itself is
/// the arm's end: hang the camera from it, and leave its transform alone. While it is active it is placed after the
/// last tick of each frame, from where its parent is drawn, so it never trails.
LN_CLASS()
class GAMEPLAY_API SpringArmComponent : public SceneComponent
{
    LN_BODY(SpringArmComponent)
public:
    /// Whether something is in its way.
    [[nodiscard]] bool IsPulledIn() const { return isPulledIn_; }
    /// Drops the smoothing that is under way, as after a teleport.
    void Snap() { smoothed_.reset(); }

    /// In metres.
    LN_PROPERTY(Edit, Min = 0)
    float armLength = 4;
    /// From the parent to the point that the arm turns about, along the world's axes.
    LN_PROPERTY(Edit)
    Vec3 pivotOffset{0};
    /// Moves the end along the arm's own axes, as for a view over the shoulder.
    LN_PROPERTY(Edit)
    Vec3 endOffset{0};
    /// Turns with the pawn's controller instead of with its parent, and keeps that aim when the controller goes.
    LN_PROPERTY(Edit)
    bool usesControlRotation = true;
    /// Goes on top of that rotation.
    LN_PROPERTY(Edit)
    Quat armRotation{1, 0, 0, 0};
    /// Of the ball that feels for walls. 0 passes through everything.
    LN_PROPERTY(Edit, Min = 0, Max = 1000)
    float probeRadius = 0.2F;
    /// Bit N stands for layer N. Its own actor never blocks it.
    LN_PROPERTY(Edit)
    std::uint32_t probeLayers = physics::AllLayers;
    /// The seconds in which the pivot makes up half of the way that it is behind. 0 keeps it on its parent.
    LN_PROPERTY(Edit, Min = 0)
    float locationSmoothing = 0;
    /// The same for turning.
    LN_PROPERTY(Edit, Min = 0)
    float rotationSmoothing = 0;

private:
    friend struct detail::CameraStage;

    void Place(float dt);
    [[nodiscard]] physics::Pose FindPivot(const Transform& parent, float dt);

    std::optional<Quat> controlRotation_;
    std::optional<physics::Pose> smoothed_;
    bool isDue_ = false;
    bool isPulledIn_ = false;
};
}
