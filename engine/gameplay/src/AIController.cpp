#include "src/BotCrowd.h"

#include <lantern/gameplay/AIController.h>
#include <lantern/gameplay/Pawn.h>

#include <algorithm>

namespace lantern
{
namespace
{
// A long frame may carry the pawn right past its goal, so the whole way since the last one counts.
float MeasureNearestPass(const Vec3& wayBefore, const Vec3& wayNow)
{
    const Vec3 step = wayNow - wayBefore;
    const float squared = glm::dot(step, step);
    const float along = squared > 0 ? std::clamp(-glm::dot(wayBefore, step) / squared, 0.0F, 1.0F) : 0;
    return glm::length(wayBefore + step * along);
}
}

AIController::AIController() = default;

AIController::~AIController() = default;

void AIController::MoveToLocation(const Vec3& goal, float acceptanceRadius)
{
    Begin({.goal = goal, .acceptanceRadius = acceptanceRadius});
}

void AIController::MoveToActor(const Actor& goal, float acceptanceRadius)
{
    Begin({.followed = goal, .acceptanceRadius = acceptanceRadius});
}

void AIController::StopMovement()
{
    if (move_)
        Finish(MoveResult::Aborted);
}

// The new move is in place before the old one is reported, so a move that the hook starts replaces it in turn.
void AIController::Begin(Move move)
{
    move.pawn = GetPawn();
    move.lastPlace = move.restingPlace = move.pawn ? move.pawn->GetLocation() : Vec3(0);
    path_.reset();
    if (std::exchange(move_, move))
        OnMoveCompleted(MoveResult::Aborted);
}

void AIController::Finish(MoveResult result)
{
    move_.reset();
    path_.reset();
    if (Pawn* pawn = GetPawn())
        pawn->SetMoveInput(Vec3(0));
    OnMoveCompleted(result);
}

void AIController::Steer(float dt)
{
    if (move_)
        Advance(dt);
    const Pawn* pawn = GetPawn();
    if (!pawn || (!focus_ && !move_))
        return;
    const Vec3 aim = focus_ ? NormalizeOrZero(focus_->GetLocation() - pawn->GetLocation()) : pawn->GetMoveInput();
    if (aim != Vec3(0))
        SetControlRotation(LookRotation(aim));
}

void AIController::Advance(float dt)
{
    constexpr float LeastProgress = 0.05F;
    Move& move = *move_;
    Pawn* pawn = GetPawn();
    if (!pawn || pawn != move.pawn.Get() || (move.followed && !*move.followed))
        return Finish(MoveResult::Aborted);
    if (move.followed)
        move.goal = (*move.followed)->GetLocation();

    if (findsPaths && !pawn->CanFly() && pawn->GetWalker())
    {
        move.lastPlace = pawn->GetLocation();
        if (!path_)
            path_ = std::make_unique<Path>();
        return path_->result ? Finish(*path_->result) : BotCrowd::Wake(GetWorld());
    }
    path_.reset();

    const Vec3 axes(1, pawn->CanFly() ? 1 : 0, 1);
    const Vec3 place = pawn->GetLocation();
    const Vec3 way = (move.goal - place) * axes;
    if (MeasureNearestPass((move.goal - std::exchange(move.lastPlace, place)) * axes, way) <= move.acceptanceRadius)
        return Finish(MoveResult::Arrived);

    if (glm::length((place - move.restingPlace) * axes) > LeastProgress)
    {
        move.restingPlace = place;
        move.restingSeconds = 0;
    }
    if (blockedSeconds > 0 && move.restingSeconds >= blockedSeconds)
        return Finish(MoveResult::Blocked);
    move.restingSeconds += dt;
    pawn->SetMoveInput(NormalizeOrZero(way));
}
}
