#pragma once

#include "src/Stepper.h"

namespace lantern
{
/// Makes a Character's capsule, picture and animation show its movement.
class Presenter
{
public:
    explicit Presenter(Character& character);

    /// Puts the capsule where the record says.
    void Place(const MoveState& state);
    /// Takes into the record a move that the game has made since. True if there was one.
    bool AdoptMove(detail::MoveRecord& record);
    void FitCapsule(bool isCrouching);

    /// Before each fixed step.
    void BeginStep(const detail::MoveRecord& record) { previous_ = record; }
    /// After one: spreads a stair's sudden rise over a few frames.
    void EndStep(const detail::MoveRecord& record);
    /// The record has jumped from `wrong`. The picture follows gradually, unless it is too far.
    void Correct(detail::MoveRecord wrong, detail::MoveRecord right, const PredictionSettings& settings);
    /// Between the last two steps. Returns the radians by which the base has been seen to turn.
    float Draw(detail::MoveRecord record);

    void Animate(const detail::MoveLook& look, float clipSeconds);

private:
    [[nodiscard]] physics::Pose GetPose(const Vec3& feet, float yaw) const;

    Character& character_;
    physics::Pose placed_;
    float meshDrop_;
    detail::MoveRecord previous_;
    Vec3 error_{0};
    float yawError_ = 0;
    float fadeSeconds_ = PredictionSettings().fadeSeconds;
    bool isDrawnAtRest_ = true;
    Handle<BodyComponent> drawnBase_;
    float drawnBaseYaw_ = 0;
    std::optional<detail::MoveLook> animated_;
};
}
