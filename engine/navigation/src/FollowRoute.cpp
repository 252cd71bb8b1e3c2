#include "src/RouteState.h"

#include <algorithm>

namespace lantern::navigation
{
namespace
{
/// Two points of the mesh that are this near count as the same place.
constexpr float SamePlace = 0.25F;

/// The highest speed from which the agent can still take each corner without swinging wide, and stop at the goal.
float ChooseSpeed(const Agent& agent, const Vec3& here, std::span<const Vec3> corners, bool endsAtGoal)
{
    constexpr float MaxSwing = 0.2F;
    float squared = agent.maxSpeed * agent.maxSpeed;
    float distance = 0;
    Vec3 from = here;
    const Vec3 heading = NormalizeOrZero(Flatten(corners.front() - here));
    for (std::size_t index = 0; index < corners.size(); ++index)
    {
        distance += MeasureLevelDistance(std::exchange(from, corners[index]), corners[index]);
        float room = distance;
        if (index + 1 < corners.size())
        {
            // From the present heading, since the mesh makes one sharp turn of several mild ones.
            const float cosine = std::max(glm::dot(heading, NormalizeOrZero(Flatten(corners[index + 1] - from))), 0.F);
            room += MaxSwing / std::max(1 - cosine * cosine, 1e-3F);
        }
        else if (!endsAtGoal)
            room += MaxSwing;
        squared = std::min(squared, 2 * agent.braking * room);
    }
    return std::sqrt(squared);
}
}

// False if the agent is no longer on its way.
bool Route::State::TrackAgent(const NavMesh::State& mesh, dtNavMeshQuery& query, const Agent& agent)
{
    const dtPolyRef last = corridor_->getLastPoly();
    if (!IsInWorld(agent.feet) || !corridor_->movePosition(&agent.feet.x, &query, &mesh.filter) ||
        corridor_->getLastPoly() != last)
        return false;
    const Vec3 here = glm::make_vec3(corridor_->getPos());
    const float above = agent.feet.y - here.y;
    if (MeasureLevelDistance(here, agent.feet) <= SamePlace && std::abs(above) <= mesh.settings.stepHeight + SamePlace)
        return true;
    const std::optional<Place> place = mesh.Locate(agent.feet);
    return place && glm::distance(place->point, here) <= 2 * SamePlace;
}

void Route::State::TrackGoal(const NavMesh::State& mesh, dtNavMeshQuery& query)
{
    constexpr float LeastMove = 0.02F;
    constexpr float MaxDrift = 2;
    if (glm::distance(goal, trackedGoal_) <= LeastMove)
        return;
    trackedGoal_ = goal;
    const std::optional<Place> end = mesh.Locate(goal, acceptanceRadius);
    isGoalOffMesh_ = !end;
    if (!end)
        return;
    corridor_->moveTargetPosition(&end->point.x, &query, &mesh.filter);
    // Detour leaves the height of a moved target as it was, so only its polygon tells the storey.
    if (corridor_->getLastPoly() != end->polygon || glm::distance(goal, plannedGoal_) > MaxDrift)
        wantsPlan = true;
}

// Only the part of a move that is along the way counts, so that circling or jostling ends as standing does.
void Route::State::NoteProgress(const Agent& agent, const Vec3& heading, float dt)
{
    constexpr float LeastProgress = 0.05F;
    constexpr float MaxSetback = 1.5F;
    const Vec3 moved = agent.feet - std::exchange(lastFeet_, agent.feet).value_or(agent.feet);
    progress_ = std::max(progress_ + glm::dot(moved, heading), -MaxSetback);
    stalledSeconds += dt;
    if (progress_ > LeastProgress)
        progress_ = stalledSeconds = 0;
}

Vec3 Route::State::Follow(const NavMesh::State& mesh, dtNavMeshQuery& query, const Agent& agent, float dt)
{
    if (!TrackAgent(mesh, query, agent))
    {
        Restart();
        return Vec3(0);
    }
    TrackGoal(mesh, query);

    constexpr int MaxCorners = 6;
    Vec3 corners[MaxCorners];
    unsigned char flags[MaxCorners];
    dtPolyRef polygons[MaxCorners];
    const int count = corridor_->findCorners(&corners[0].x, flags, polygons, MaxCorners, &query, &mesh.filter);
    const bool endsAtGoal = count == 0 || (flags[count - 1] & DT_STRAIGHTPATH_END) != 0;
    const Vec3 here = glm::make_vec3(corridor_->getPos());

    constexpr float AtTheEnd = 0.05F;
    const bool isAtEnd = count == 0 || MeasureLevelDistance(here, corners[0]) <= AtTheEnd;
    if (count <= 1 && endsAtGoal && (isAtEnd || MeasureLevelDistance(agent.feet, goal) <= acceptanceRadius))
    {
        if (isGoalOffMesh_ && isAtEnd)
            End(RouteStatus::Failed, OffMesh("the goal", goal).error().message);
        // The end may be only where the goal was.
        else if (!isGoalOffMesh_ && (!wantsPlan || glm::distance(goal, plannedGoal_) <= SamePlace))
            End(RouteStatus::Arrived);
        if (isAtEnd || status != RouteStatus::Following)
            return Vec3(0);
    }

    // A search over large polygons leaves corners in open ground.
    constexpr float ShortcutSeconds = 0.2F;
    constexpr float MaxShortcut = 30;
    sinceShortcut_ += dt;
    if (count > 1 && sinceShortcut_ > ShortcutSeconds)
    {
        sinceShortcut_ = 0;
        const float range = std::clamp(MeasureLevelDistance(here, corners[1]) - AtTheEnd, AtTheEnd, MaxShortcut);
        corridor_->optimizePathVisibility(&corners[1].x, range, &query, &mesh.filter);
    }

    const Vec3 heading = NormalizeOrZero(Flatten(corners[0] - here));
    NoteProgress(agent, heading, dt);
    constexpr float PullPerMetre = 3;
    const Vec3 backOntoMesh = Flatten(here - agent.feet) * PullPerMetre;
    return NormalizeOrZero(heading + backOntoMesh) * ChooseSpeed(agent, here, std::span(corners, count), endsAtGoal);
}

const dtLocalBoundary& Route::State::FindWalls(const NavMesh::State& mesh, dtNavMeshQuery& query, float range)
{
    const Vec3 here = glm::make_vec3(corridor_->getPos());
    if (glm::distance(here, glm::make_vec3(walls_.getCenter())) > range / 4)
        walls_.update(corridor_->getFirstPoly(), &here.x, range, &query, &mesh.filter);
    return walls_;
}
}
