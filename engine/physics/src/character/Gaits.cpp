#include "src/SimulationState.h"
#include "src/character/CapsuleCollision.h"

#include <lantern/core/detail/Flatten.h>

#include <algorithm>
#include <cmath>

// Walking, falling and free movement, from slides and sweeps.
namespace lantern::physics
{
namespace
{
using Contact = CapsuleCollision::Contact;

/// What rounding may add to a height.
constexpr float HeightSlack = 0.005F;
/// Past the rounded edge of a box.
constexpr float EdgeReach = 0.06F;
/// For a sill or a board on edge, which is thinner than that.
constexpr float ThinReach = 0.01F;

class Stride
{
public:
    Stride(CapsuleCollision& collision, const CharacterMove& move) : collision_(collision), move_(move) {}

    CharacterMoveResult Walk()
    {
        const Vec3 velocity = Flatten(move_.velocity);
        const Vec3 wanted = velocity * move_.seconds;
        CharacterMoveResult result{collision_.Slide(move_.feet, velocity, Gait::Walk), velocity};
        result.obstacle = FindObstacle(velocity);
        const std::optional<QueryHit> wedge = FindWedge();
        result.ground = FindTouchedGround(true);
        if (!result.obstacle || !StepUp(result))
        {
            if (!result.ground)
                StepDown(result);
            if (!result.ground)
                result.ground = wedge;
        }
        // Being pushed out of something gives no speed.
        if (const Vec3 made = Flatten(result.feet - move_.feet); result.obstacle)
            result.velocity = glm::dot(made, wanted) > 0 && glm::dot(made, made) < glm::dot(wanted, wanted) * 1.01F
                                  ? made / move_.seconds
                                  : Vec3(0);
        return result;
    }

    CharacterMoveResult Fly()
    {
        CharacterMoveResult result{collision_.Slide(move_.feet, move_.velocity, move_.gait), move_.velocity};
        result.obstacle = FindObstacle(move_.velocity);
        result.ground = FindTouchedGround(false);
        if (result.ground && glm::dot(move_.velocity, result.ground->normal) > 1e-3F)
            result.ground.reset();
        if (!result.ground && move_.velocity.y <= 0)
            result.ground = FindWedge();
        for (const Contact& contact : collision_.GetContacts())
            if (contact.wasStruck && (move_.gait == Gait::Free || !collision_.IsWalkable(contact.hit.normal)))
                result.velocity = Deflect(result.velocity, contact.hit.normal);
        return result;
    }

private:
    [[nodiscard]] Vec3 Deflect(const Vec3& velocity, const Vec3& normal) const
    {
        const float into = std::min(glm::dot(velocity, normal), 0.0F);
        const Vec3 along = velocity - normal * into;
        if (move_.gait == Gait::Free || along.y <= std::max(velocity.y, 0.0F) + 1e-4F)
            return along;
        const Vec3 level = Flatten(normal);
        return velocity - level * (into / glm::dot(level, level));
    }

    [[nodiscard]] std::optional<QueryHit> FindObstacle(const Vec3& velocity) const
    {
        std::optional<QueryHit> found;
        float squarest = -1e-4F;
        for (const Contact& contact : collision_.GetContacts())
            if (const float into = glm::dot(velocity, contact.hit.normal);
                contact.wasStruck && into < squarest && !collision_.IsWalkable(contact.hit.normal))
            {
                squarest = into;
                found = contact.hit;
            }
        return found;
    }

    /// Most steps end on the face that they began on, and need no sweep to find it.
    [[nodiscard]] std::optional<QueryHit> FindTouchedGround(bool needsFace) const
    {
        constexpr float Touching = 0.002F;
        std::optional<QueryHit> found;
        for (const Contact& contact : collision_.GetContacts())
            if (contact.hit.distance < Touching && (contact.isOnFace || !needsFace) &&
                collision_.IsWalkable(contact.hit.normal) && (!found || contact.hit.normal.y > found->normal.y))
                found = contact.hit;
        return found;
    }

    /// Between two surfaces that are both too steep it can fall no further, and must be able to jump out.
    [[nodiscard]] std::optional<QueryHit> FindWedge() const
    {
        constexpr float Near = 0.01F;
        const std::span contacts = collision_.GetContacts();
        for (const Contact& slope : contacts)
            if (slope.hit.distance < Near && slope.hit.normal.y > 0.05F && !collision_.IsWalkable(slope.hit.normal))
                for (const Contact& other : contacts)
                    if (other.hit.distance < Near &&
                        glm::dot(Flatten(slope.hit.normal), Flatten(other.hit.normal)) < -0.1F &&
                        collision_.IsWalkable(
                            NormalizeOrZero(slope.hit.normal * glm::length(Flatten(other.hit.normal)) +
                                            other.hit.normal * glm::length(Flatten(slope.hit.normal)))))
                        return QueryHit{slope.hit.body, slope.hit.point, Up};
        return std::nullopt;
    }

    /// The walkable surface behind an edge or a face, between two heights. A ray gives its true height, where the
    /// capsule's round end would let it climb more than a step.
    [[nodiscard]] std::optional<QueryHit> FindTop(const QueryHit& side, float lowest, float highest) const
    {
        const Vec3 inward = -NormalizeOrZero(Flatten(side.normal));
        for (const float reach : {EdgeReach, move_.radius / 2, move_.radius, ThinReach})
        {
            const Vec3 over = Flatten(side.point + inward * reach) + Up * highest;
            const std::optional<QueryHit> top = collision_.CastDown(over, highest - lowest);
            if (top && top->distance == 0)
                break;
            if (top && collision_.IsWalkable(top->normal) && top->point.y >= side.point.y - EdgeReach)
                return top;
        }
        return std::nullopt;
    }

    /// On the very edge of a stair the capsule stands, and on that of a greater drop it does not.
    [[nodiscard]] std::optional<QueryHit> FindFooting(const Vec3& feet, const QueryHit& below) const
    {
        if (collision_.IsWalkable(below.normal))
            return below;
        const float depth = move_.maxStepHeight + EdgeReach;
        const std::optional<QueryHit> top = FindTop(below, below.point.y - EdgeReach, below.point.y + depth);
        if (!top)
            return std::nullopt;
        for (const Vec3& out : {below.point + NormalizeOrZero(Flatten(below.normal)) * EdgeReach, feet})
            if (const std::optional<QueryHit> lower = collision_.CastDown(Flatten(out) + Up * top->point.y, depth);
                lower && collision_.IsWalkable(lower->normal))
                return top;
        return std::nullopt;
    }

    void StepDown(CharacterMoveResult& result) const
    {
        const float travelled = glm::length(Flatten(result.feet - move_.feet));
        const float depth = move_.maxStepHeight + HeightSlack + travelled * std::tan(move_.maxSlope);
        const std::optional<QueryHit> below = collision_.Sweep(result.feet, -depth);
        if (!below)
            return;
        result.ground = FindFooting(result.feet, *below);
        // At the foot of a steep slope the sweep may meet the slope before the floor.
        if (!result.ground && below->distance < EdgeReach)
            if (const auto floor = collision_.CastDown(result.feet + Up * EdgeReach, 2 * EdgeReach);
                floor && collision_.IsWalkable(floor->normal))
                result.ground = floor;
        if (result.ground)
            result.feet.y -= below->distance;
    }

    [[nodiscard]] bool StepUp(CharacterMoveResult& result)
    {
        if (move_.maxStepHeight <= 0)
            return false;
        const std::optional<QueryHit> start = collision_.Sweep(move_.feet, -EdgeReach);
        std::optional<QueryHit> floor = start ? FindFooting(move_.feet, *start) : std::nullopt;
        // Half way up a step, heights count from its top.
        const float floorHeight = floor ? floor->point.y : move_.feet.y;
        const float highest = floorHeight + move_.maxStepHeight + HeightSlack;
        const std::optional<QueryHit> top = FindTop(*result.obstacle, result.feet.y, highest);
        if (!top)
            return false;

        const float wantedRise = std::max(top->point.y - move_.feet.y, 0.0F) + HeightSlack;
        const std::optional<QueryHit> ceiling = collision_.Sweep(move_.feet, wantedRise);
        const float rise = ceiling ? std::min(ceiling->distance, wantedRise) : wantedRise;
        const Vec3 velocity = Flatten(move_.velocity);
        Vec3 feet = collision_.Slide(move_.feet + Up * rise, velocity, Gait::Walk);
        if (glm::dot(feet - result.feet, velocity) <= 1e-4F * glm::length(velocity))
            return false;
        const std::optional<QueryHit> obstacle = FindObstacle(velocity);
        const std::optional<QueryHit> below = collision_.Sweep(feet, -(feet.y - move_.feet.y + EdgeReach));
        const std::optional<QueryHit> ground = below ? FindFooting(feet, *below) : std::nullopt;
        if (!ground || ground->point.y > highest)
            return false;
        feet.y -= below->distance;
        result = {feet, velocity, ground, obstacle};
        return true;
    }

    CapsuleCollision& collision_;
    const CharacterMove& move_;
};

CapsuleCollision* BeginMove(Simulation::State& state, BodyId body, const CharacterMove& move)
{
    const JPH::Body* found = state.GetBodiesForQuery() ? state.FindBody(body) : nullptr;
    const Vec3 sizes(move.radius, move.height, move.seconds);
    if (!found ||
        !state.Require(IsUsable(move.feet) && IsUsable(move.velocity) && IsUsable(move.pushVelocity) && IsUsable(sizes),
                       "character move"))
        return nullptr;
    if (!state.capsules)
        state.capsules = std::make_shared<CapsuleCollision>(state.GetContents()->bodies, state.GetContents()->scratch);
    state.capsules->Begin(*found, move);
    return state.capsules.get();
}
}

CharacterMoveResult Simulation::MoveCharacter(BodyId body, const CharacterMove& move)
{
    CapsuleCollision* collision = move.seconds > 0 ? BeginMove(*state_, body, move) : nullptr;
    if (!collision)
        return {move.feet};
    Stride stride(*collision, move);
    const CharacterMoveResult result = move.gait == Gait::Walk ? stride.Walk() : stride.Fly();
    collision->Push(result.feet);
    return result;
}

bool Simulation::HasRoomForCharacter(BodyId body, const CharacterMove& move)
{
    const CapsuleCollision* collision = BeginMove(*state_, body, move);
    return !collision || collision->HasRoom(move.feet);
}

void Simulation::PlaceCharacter(BodyId body, const Pose& pose)
{
    JPH::Body* found = state_->FindBody(body);
    if (!found || !state_->Require(IsUsable(pose), "pose"))
        return;
    State::Contents& contents = *state_->GetContents();
    contents.moves.Release(*found);
    contents.bodies.SetPose(*found, pose);
}
}
