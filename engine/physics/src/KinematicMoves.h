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
    /// Stops the body if a move set its velocity, and leaves it alone from now on.
    void Release(JPH::Body& body);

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
