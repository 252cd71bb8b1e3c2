#pragma once

#include <lantern/character/MoveStep.h>

namespace lantern::detail
{
/// All that one step hands to the next, but for the game's Predicted properties.
LN_STRUCT()
struct MoveRecord
{
    LN_PROPERTY()
    MoveState state;
    /// The moving body that carries it. A client shows that body in the past, so the two sides agree only on the
    /// place relative to it.
    LN_PROPERTY()
    Handle<BodyComponent> base;
    LN_PROPERTY()
    Vec3 feetOnBase{0};
    LN_PROPERTY()
    float baseYaw = 0;
    /// Since it was last on the ground. Both stop at 255.
    LN_PROPERTY()
    std::uint8_t jumps = 0;
    LN_PROPERTY()
    std::uint8_t airSteps = 0;
    /// For which a jump that was asked for too early still stands.
    LN_PROPERTY()
    std::uint8_t jumpWishSteps = 0;
    /// The clip whose root motion moves it, or -1; how far that has come; and a count that tells one play from the
    /// next.
    LN_PROPERTY()
    int clip = -1;
    LN_PROPERTY()
    int clipSteps = 0;
    LN_PROPERTY()
    std::uint8_t clipCount = 0;
};

/// What the server tells the client that predicts.
LN_STRUCT()
struct MoveReport
{
    LN_PROPERTY()
    bool wantsPrediction = false;
    /// Of the last input that the server has run.
    LN_PROPERTY()
    std::uint32_t sequence = 0;
    LN_PROPERTY()
    MoveRecord record;
    LN_PROPERTY()
    std::string predicted;
};

/// What the other clients need beside its place.
LN_STRUCT()
struct MoveLook
{
    LN_PROPERTY()
    Vec3 velocity{0};
    LN_PROPERTY()
    MovementMode mode = MovementMode::Walking;
    LN_PROPERTY()
    bool isCrouching = false;
    LN_PROPERTY()
    int clip = -1;
    LN_PROPERTY()
    std::uint8_t clipCount = 0;

    bool operator==(const MoveLook&) const = default;
};
}
