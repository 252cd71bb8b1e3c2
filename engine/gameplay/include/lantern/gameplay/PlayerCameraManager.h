#pragma once

#include <lantern/scene/CameraComponent.h>
#include <lantern/world/Actor.h>

#include <vector>

namespace lantern
{
class PlayerController;

namespace detail
{
struct CameraStage;
}

/// The pace of a blend.
LN_ENUM()
enum class BlendCurve : std::uint8_t
{
    Linear,
    EaseIn,
    EaseOut,
    EaseInOut,
};

/// How the view passes to a new target. It runs on the frame's real time, also in a pause.
struct ViewBlend
{
    float seconds = 0; ///< 0 is a cut.
    BlendCurve curve = BlendCurve::EaseInOut;
};

/// Works out what one player sees, after the last tick of each frame. Its PlayerController spawns it.
LN_CLASS()
class GAMEPLAY_API PlayerCameraManager : public Actor
{
    LN_BODY(PlayerCameraManager)
public:
    /// Null only while one of the two is being destroyed.
    [[nodiscard]] PlayerController* GetController() const;

    /// Null is the pawn, as is a target that has been destroyed. During a blend both ends go on following their
    /// targets, and one that interrupts another starts from the mix. A server's call reaches that player's client.
    void SetViewTarget(Actor* target, const ViewBlend& blend = {});
    /// The chosen one, else the pawn, else the last pawn for as long as it is there.
    [[nodiscard]] Actor* GetViewTarget() const;
    [[nodiscard]] bool IsBlending() const { return !fading_.empty(); }

    /// As of the end of the last frame. With no target it stays where it was, or else shows the start spot.
    [[nodiscard]] CameraView GetView() const;

    /// By default the target's first active camera; else its place, aimed as its controller is, or as it faces.
    [[nodiscard]] virtual CameraView ComputeView(const Actor& target) const;
    /// The last word on the frame's view, for a shake or a zoom. The change is not carried into the next frame.
    virtual void ModifyView(CameraView& /*view*/, float /*dt*/) {}

private:
    friend class Controller;
    friend class PlayerController;
    friend struct detail::CameraStage;

    /// A target that is giving way to whatever came after it.
    struct Fading
    {
        Handle<Actor> target;
        CameraView view;
        ViewBlend blend;
        float seconds = 0;
    };

    void Update(float dt);
    [[nodiscard]] CameraView ComputeTargetView() const;

    Handle<PlayerController> controller_;
    Handle<Actor> chosen_;
    Handle<Actor> lastPawn_;
    std::vector<Fading> fading_; ///< Oldest first.
    std::optional<CameraView> lastTargetView_;
    std::optional<CameraView> view_;
};
}
