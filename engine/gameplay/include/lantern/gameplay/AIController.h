#pragma once

#include <lantern/gameplay/Controller.h>

#include <memory>
#include <string>

namespace lantern
{
/// How an AIController's move came to its end.
enum class MoveResult : std::uint8_t
{
    Arrived,
    Blocked, ///< The pawn did not get on for blockedSeconds.
    Aborted, ///< By StopMovement, another move, or the loss of the pawn or the goal.
    NoPath,  ///< No way on the navmesh leads there; GetPathError says why.
};

/// A bot's controller. It steers through Pawn::SetMoveInput: along the navmesh and around others if the pawn
/// has a Walker and cannot fly, and otherwise in a straight line.
LN_CLASS()
class GAMEPLAY_API AIController : public Controller
{
    LN_BODY(AIController)
public:
    AIController();
    ~AIController() override;

    /// Each gets exactly one OnMoveCompleted, unless this controller is destroyed first. The radius is measured on
    /// the level, unless the pawn can fly.
    void MoveToLocation(const Vec3& goal, float acceptanceRadius = 0.5F);
    /// Follows the goal as it moves. On a path to another walker, the radius is the gap between the two.
    void MoveToActor(const Actor& goal, float acceptanceRadius = 0.5F);
    void StopMovement();
    [[nodiscard]] bool IsMoving() const { return move_.has_value(); }
    /// Why the last move that ended in NoPath did.
    [[nodiscard]] const std::string& GetPathError() const { return pathError_; }

    /// Keeps the control rotation aimed at an actor. With none, it aims where it is going.
    void SetFocus(const Actor* focus) { focus_ = focus; }
    [[nodiscard]] Actor* GetFocus() const { return focus_.Get(); }

    /// It may start the next move.
    virtual void OnMoveCompleted(MoveResult /*result*/) {}

    /// How long the pawn may get no further before its move fails. 0 never gives up.
    LN_PROPERTY(Edit, Min = 0)
    float blockedSeconds = 2;
    /// Without it, every pawn goes in a straight line.
    LN_PROPERTY(Edit)
    bool findsPaths = true;
    /// How hard it counts on its pawn to brake before corners and the goal, in metres per second squared.
    LN_PROPERTY(Edit, Min = 0.1)
    float braking = 12;

private:
    friend class BotCrowd;

    struct Path;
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
    std::unique_ptr<Path> path_; ///< Only with a move.
    std::string pathError_;
    Handle<Actor> focus_;
};
}
