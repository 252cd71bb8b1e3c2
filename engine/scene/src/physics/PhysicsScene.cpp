#include "src/ContextServices.h"
#include "src/physics/BodyEvents.h"
#include "src/physics/ShapeCache.h"

#include <lantern/core/Log.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
PhysicsScene& PhysicsScene::Of(const Object& context)
{
    return GetContextServices(context).Get<PhysicsScene>();
}

void PhysicsScene::AddTo(World& world)
{
    const Services& services = world.GetWorldServices();
    const auto getLimit = [&](const ConsoleVariable<int>& variable) {
        return static_cast<std::uint32_t>(services.Get<Console>().Get(variable));
    };
    const physics::SimulationSettings settings{world.GetSettings().gravity, getLimit(MaxBodies), getLimit(MaxBodyPairs),
                                               getLimit(MaxContacts)};
    world.AddService<PhysicsScene>(world, services.Get<physics::StepThread>(), settings);
}

PhysicsScene::PhysicsScene(World& world, physics::StepThread& thread, const physics::SimulationSettings& settings)
    : world_(world), simulation_(thread, settings), shapes_(std::make_unique<ShapeCache>(world.GetWorldServices()))
{
    world.SetSimulation(this);
}

PhysicsScene::~PhysicsScene() = default;

void PhysicsScene::SetGravity(const Vec3& gravity)
{
    Synchronize().SetGravity(gravity);
}

std::uint64_t PhysicsScene::HashState()
{
    return Synchronize().HashState();
}

void PhysicsScene::NoteModelChanged(Name path)
{
    shapes_->Forget(path);
    for (BodyComponent* body : bodies_)
        if (body && body->model_ == path)
            body->MarkStale();
}

physics::Simulation& PhysicsScene::Synchronize()
{
    world_.FlushMoves();
    for (const Handle<BodyComponent>& handle : stale_)
    {
        BodyComponent* body = handle.Get();
        if (body && std::exchange(body->isStale_, false) && body->isEnabled_)
            body->Rebuild();
    }
    stale_.clear();
    return simulation_;
}

BodyComponent* PhysicsScene::Find(physics::BodyId id) const
{
    BodyComponent* body = bodies_[id.index];
    return body && body->id_ == id ? body : nullptr;
}

void PhysicsScene::Kick(float stepSeconds)
{
    Synchronize().Kick(stepSeconds);
}

void PhysicsScene::Join()
{
    if (const Result<> joined = simulation_.Join(); !joined && joined.error().message != lastOverflow_)
    {
        lastOverflow_ = joined.error().message;
        LogError("{}", lastOverflow_);
    }
    ApplyPoses();
    DispatchEvents();
}

// A simulated body keeps its own place in the world, so its relative one can be found only after its parents'.
void PhysicsScene::ApplyPoses()
{
    isApplyingPoses_ = true;
    for (const physics::MovedBody& moved : simulation_.GetEvents().moved)
    {
        BodyComponent* body = Find(moved.body.id);
        if (body && body->GetParent())
            PlaceAfterParents(*body);
        else if (body)
            body->SetSimulatedTransform(moved.pose.location, moved.pose.rotation);
    }

    physics::BodyId previous;
    while (!attached_.empty())
    {
        std::ranges::pop_heap(attached_, std::greater());
        const physics::BodyId id = attached_.back().id;
        attached_.pop_back();
        if (std::exchange(previous, id) == id)
            continue;
        const physics::Pose pose = simulation_.GetPose(id);
        Find(id)->SetSimulatedTransform(pose.location, pose.rotation);
    }
    isApplyingPoses_ = false;
}

void PhysicsScene::PlaceAfterParents(const BodyComponent& body)
{
    if (!body.id_)
        return;
    int depth = 0;
    for (const SceneComponent* above = body.GetParent(); above; above = above->GetParent())
        ++depth;
    attached_.push_back({depth, body.id_});
    std::ranges::push_heap(attached_, std::greater());
}

void PhysicsScene::DispatchEvents()
{
    // Looked up afresh for each event, since a callback may have destroyed either body.
    const auto dispatch = [&](const auto& event, auto announce) {
        BodyComponent* first = Find(event.first.id);
        BodyComponent* second = Find(event.second.id);
        if (first && second)
            announce(*first, *second);
    };
    const physics::StepEvents& events = simulation_.GetEvents();
    for (const physics::Overlap& overlap : events.endedOverlaps)
        dispatch(overlap, BodyEvents::EndOverlap);
    for (const physics::Overlap& overlap : events.begunOverlaps)
        dispatch(overlap, BodyEvents::BeginOverlap);
    for (const physics::HitEvent& hit : events.hits)
        dispatch(hit,
                 [&](BodyComponent& first, BodyComponent& second) { BodyEvents::AnnounceHit(first, second, hit); });
}
}
