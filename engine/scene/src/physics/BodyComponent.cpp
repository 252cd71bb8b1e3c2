#include "src/physics/BodyEvents.h"
#include "src/physics/ShapeCache.h"

#include <lantern/core/Log.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/world/World.h>

namespace lantern
{
BodyComponent::BodyComponent()
{
    SetWantsMoves(true);
}

BodyComponent::~BodyComponent() = default;

void BodyComponent::SetBox(const Vec3& size)
{
    SetShape(BodyShape::Box);
    SetSize(size);
}

void BodyComponent::SetSphere(float radius)
{
    SetShape(BodyShape::Sphere);
    SetSize(Vec3(2 * radius));
}

void BodyComponent::SetCapsule(float radius, float height)
{
    SetShape(BodyShape::Capsule);
    SetSize({2 * radius, height, 2 * radius});
}

void BodyComponent::SetConvex(AssetPath model)
{
    SetShape(BodyShape::Convex);
    SetModel(model);
}

void BodyComponent::SetTriangleMesh(AssetPath model)
{
    SetShape(BodyShape::TriangleMesh);
    SetModel(model);
}

Delegate<const BodyHit&>& BodyComponent::OnHit()
{
    Change(reportsHits_, true);
    return GetEvents().onHit;
}

Delegate<BodyComponent&>& BodyComponent::OnBeginOverlap()
{
    return GetEvents().onBeginOverlap;
}

Delegate<BodyComponent&>& BodyComponent::OnEndOverlap()
{
    return GetEvents().onEndOverlap;
}

std::vector<BodyComponent*> BodyComponent::GetOverlaps() const
{
    return events_ ? events_->overlaps : std::vector<BodyComponent*>();
}

BodyEvents& BodyComponent::GetEvents()
{
    if (!events_)
        events_ = std::make_unique<BodyEvents>();
    return *events_;
}

void BodyComponent::OnFrameworkRegister()
{
    scene_ = &PhysicsScene::Of(*this);
    SetEnabled(autoActivate);
}

void BodyComponent::OnFrameworkUnregister()
{
    SetEnabled(false);
}

void BodyComponent::SetEnabled(bool isEnabled)
{
    if (std::exchange(isEnabled_, isEnabled) != isEnabled)
        isEnabled ? Rebuild() : RemoveBody();
}

// Several settings often change together, and those between may make no body.
void BodyComponent::MarkStale()
{
    if (!isEnabled_)
        return;
    detail::CheckNotInParallelTick("change a body's settings");
    if (!std::exchange(isStale_, true))
        scene_->stale_.emplace_back(this);
}

void BodyComponent::OnMoved()
{
    if (!isEnabled_)
        return;
    if (scene_->isApplyingPoses_ && motion_ == BodyMotion::Dynamic)
    {
        scene_->PlaceAfterParents(*this);
        return;
    }
    const Transform transform = GetWorldTransform();
    if (glm::any(glm::greaterThan(glm::abs(transform.scale - builtScale_), 1e-5F * glm::abs(builtScale_))))
        MarkStale();
    scene_->simulation_.Move(id_, {transform.location, transform.rotation});
    if (motion_ == BodyMotion::Static && !isTrigger_)
        NoteChange();
}

void BodyComponent::NoteChange()
{
    if (id_ && scene_->changed_)
        scene_->changed_->push_back(id_);
}

Result<physics::BodySettings> BodyComponent::MakeSettings(const Vec3& scale) const
{
    static_assert(std::to_underlying(BodyMotion::Kinematic) == std::to_underlying(physics::Motion::Kinematic) &&
                  std::to_underlying(BodyMotion::Dynamic) == std::to_underlying(physics::Motion::Dynamic));
    ShapeCache& shapes = *scene_->shapes_;
    const bool usesModel = shape_ == BodyShape::Convex || shape_ == BodyShape::TriangleMesh;
    physics::Shape shape =
        LN_TRY(usesModel ? shapes.GetForModel(shape_, model_) : shapes.GetPrimitive(shape_, size_ * scale));
    if (usesModel)
        shape = LN_TRY(shape.Scaled(scale));
    shape = LN_TRY(shape.Shifted(offset_ * scale));
    const Actor& actor = GetOwner();
    const bool followsServer = motion_ == BodyMotion::Dynamic && !actor.HasAuthority() &&
                               actor.GetRole() != NetRole::MapCopy && actor.GetRoot() == this &&
                               actor.GetNet().replicatesMovement;
    return physics::BodySettings{.shape = std::move(shape),
                                 .motion =
                                     static_cast<physics::Motion>(followsServer ? BodyMotion::Kinematic : motion_),
                                 .layer = layer_,
                                 .mask = mask_,
                                 .group = reinterpret_cast<std::uintptr_t>(&GetOwner()),
                                 .isTrigger = isTrigger_,
                                 .reportsHits = reportsHits_,
                                 .isContinuous = isContinuous_,
                                 .lockedRotation = {isTiltLocked_, isYawLocked_, isTiltLocked_},
                                 .mass = mass_,
                                 .friction = friction_,
                                 .restitution = restitution_,
                                 .linearDamping = linearDamping_,
                                 .angularDamping = angularDamping_,
                                 .gravityFactor = gravityFactor_};
}

// It calls no game code, since it runs inside queries. So a change that fails keeps the body as it was.
void BodyComponent::Rebuild()
{
    const Transform transform = GetWorldTransform();
    builtScale_ = transform.scale;
    const Result<> built =
        MakeSettings(transform.scale).and_then([&](const physics::BodySettings& settings) -> Result<> {
            if (id_)
                return scene_->simulation_.ChangeBody(id_, settings);
            id_ = LN_TRY(scene_->simulation_.AddBody(settings, {transform.location, transform.rotation}));
            if (id_.index >= scene_->bodies_.size())
                scene_->bodies_.resize(id_.index + 1);
            scene_->bodies_[id_.index] = this;
            return {};
        });
    if (!built && !hasLoggedError_)
        LogError("{}.{} {}: {}", GetOwner().GetName(), GetName(), id_ ? "keeps its old body" : "has no body",
                 built.error().message);
    hasLoggedError_ = !built;
    NoteChange();
}

void BodyComponent::RemoveBody()
{
    if (!id_)
        return;
    NoteChange();
    scene_->bodies_[id_.index] = nullptr;
    scene_->simulation_.RemoveBody(std::exchange(id_, {}));
    BodyEvents::EndAllOverlaps(*this);
}
}
