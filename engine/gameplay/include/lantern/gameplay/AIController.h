#pragma once

#include <lantern/gameplay/Controller.h>

namespace lantern
{
/// How an AIController's move came to its end.
enum class MoveResult : std::uint8_t
{
    Arrived,
    Blocked, ///< The pawn did not get on for blockedSeconds.
    Aborted, ///< By StopMovement, another move, or the loss of the pawn or the goal.
};

/// A bot's controller. It steers through Pawn::SetMoveInput, in a straight line: it finds no path.
LN_CLASS()
class GAMEPLAY_API AIController : public Controller
{
    LN_BODY(AIController)
public:
    /// Each gets exactly one OnMoveCompleted, unless this controller is destroyed first. Height counts only for a
    /// pawn that can fly.
    void MoveToLocation(const Vec3& goal, float acceptanceRadius = 0.5F);
    /// Follows the goal as it moves.
    void MoveToActor(const Actor& goal, float acceptanceRadius = 0.5F);
    void StopMovement();
    [[nodiscard]] bool IsMoving() const { return move_.has_value(); }

    /// Keeps the control rotation aimed at an actor. With none, it aims where it is going.
    void SetFocus(const Actor* focus) { focus_ = focus; }
    [[nodiscard]] Actor* GetFocus() const { return focus_.Get(); }

    /// It may start the next move.
    virtual void OnMoveCompleted(MoveResult /*result*/) {}

    /// How long the pawn may stand still before its move fails. 0 never gives up.
    LN_PROPERTY(Edit, Min = 0)
    float blockedSeconds = 2;

private:
    struct Move
    {
        Vec3 goal{0};
        std::optional<Handle<Actor>> followed;
        float acceptanceRadius = 0;
        Handle<Pawn> pawn;
        Vec3 lastPlace{0};
        Vec3 restingPlace{0};
        float restingSeconds = 0;
    };

    /// After a subclass's Tick, so that a move which it starts acts in the same frame.
    LN_TICK(PrePhysics = Low)
    void Steer(float dt);
    void Begin(Move move);
    void Advance(float dt);
    void Finish(MoveResult result);

    std::optional<Move> move_;
    Handle<Actor> focus_;
};
}
