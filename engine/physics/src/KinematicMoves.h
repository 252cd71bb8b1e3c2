#pragma once

#include "src/BodyTable.h"

namespace lantern::physics
{
/// A moved kinematic body stands at its goal at once, for queries. The next step puts it back and drives it there,
/// so that the solver sees its velocity.
class KinematicMoves
{
public:
    /// Before the body's pose changes.
    void NoteStart(const BodyTable& bodies, const JPH::Body& body);
    /// The body was teleported, so it has no way to make.
    void CancelMove(BodyId id) { pending_.Remove(id.index); }
    /// The body was given a velocity of its own, which no step may take away.
    void KeepVelocity(BodyId id) { driven_.Remove(id.index); }

    void BeforeStep(BodyTable& bodies, float seconds);
    void AfterStep(BodyTable& bodies);

private:
    struct Way
    {
        Pose from;
        Pose to;
    };

    std::vector<Way> ways_; ///< By body index.
    IndexSet pending_;
    IndexSet driven_; ///< Those whose velocity came from the last step's move.
};
}
