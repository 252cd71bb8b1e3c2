#include "src/RouteState.h"

namespace lantern::navigation
{
Route::Route() : state_(std::make_unique<State>()) {}

Route::~Route() = default;

void Route::SetGoal(const Vec3& goal, float acceptanceRadius)
{
    state_->goal = goal;
    state_->acceptanceRadius = acceptanceRadius > 0 ? acceptanceRadius : 0;
}

void Route::Restart()
{
    state_->Restart();
}

RouteStatus Route::GetStatus() const
{
    return state_->status;
}

const std::string& Route::GetFailure() const
{
    return state_->failure;
}

float Route::GetStalledSeconds() const
{
    return state_->stalledSeconds;
}

void Route::State::Restart()
{
    status = RouteStatus::Planning;
    wantsPlan = true;
    lastFeet_.reset();
}

void Route::State::End(RouteStatus end, std::string why)
{
    status = end;
    failure = std::move(why);
    wantsPlan = false;
}

// Any change may have opened a shorter way. The old one serves until the new plan, if it is still whole.
void Route::State::CatchUp(NavMesh::State& mesh)
{
    const bool isSameMesh = meshId_ == mesh.lifetime.GetLifetime();
    if (status != RouteStatus::Following || (isSameMesh && std::exchange(revision_, mesh.revision) == mesh.revision))
        return;
    wantsPlan = true;
    walls_.reset();
    if (!isSameMesh || !corridor_->isValid(corridor_->getPathCount(), &mesh.query, &mesh.filter))
        Restart();
}

void Route::State::Plan(NavMesh::State& mesh, const Agent& agent, float dt)
{
    // Time enough for a jump or a fall to end, and room enough to walk back from where a push left it.
    constexpr float MaxOffMeshSeconds = 2;
    constexpr float WayBack = 1.5F;
    const float waitedSeconds = dt * static_cast<float>(std::exchange(waitedSteps, 0));
    const std::optional<Place> start = mesh.Locate(agent.feet, WayBack);
    if (!start)
    {
        status = RouteStatus::Planning;
        offMeshSeconds_ += waitedSeconds;
        if (offMeshSeconds_ > MaxOffMeshSeconds)
            End(RouteStatus::Failed, OffMesh("the start", agent.feet).error().message);
        return;
    }
    offMeshSeconds_ = 0;

    std::optional<Place> end = mesh.Locate(goal, acceptanceRadius);
    isGoalOffMesh_ = !end;
    // A goal that has left the mesh may be back by the time that the agent is where it left.
    if (!end && corridor_)
        end = mesh.Locate(glm::make_vec3(corridor_->getTarget()));
    const Result<std::span<const dtPolyRef>> path = end ? mesh.Search(*start, *end) : OffMesh("the goal", goal);
    if (!path)
        return End(RouteStatus::Failed, path.error().message);

    // Straying from the way, and a goal that moves, add polygons to its ends.
    constexpr int SparePolygons = 64;
    const int count = static_cast<int>(path->size());
    corridor_.emplace().init(count + SparePolygons);
    corridor_->reset(start->polygon, &start->point.x);
    corridor_->setCorridor(&end->point.x, path->data(), count);
    walls_.reset();
    meshId_ = mesh.lifetime.GetLifetime();
    revision_ = mesh.revision;
    plannedGoal_ = trackedGoal_ = goal;
    status = RouteStatus::Following;
    wantsPlan = false;
}
}
