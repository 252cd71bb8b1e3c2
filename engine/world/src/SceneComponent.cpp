#include "src/TransformStore.h"

#include <lantern/world/detail/NetDriver.h>

#include <algorithm>

namespace lantern
{
using detail::TransformNode;

void SceneComponent::SetRelativeLocation(const Vec3& location)
{
    MarkMoved();
    (node_ ? node_->location : location_) = location;
}

void SceneComponent::SetRelativeRotation(const Quat& rotation)
{
    MarkMoved();
    (node_ ? node_->rotation : rotation_) = rotation;
}

void SceneComponent::SetRelativeScale(const Vec3& scale)
{
    MarkMoved();
    (node_ ? node_->scale : scale_) = scale;
}

void SceneComponent::SetRelativeTransform(const Transform& transform)
{
    SetRelativeLocation(transform.location);
    (node_ ? node_->rotation : rotation_) = transform.rotation;
    (node_ ? node_->scale : scale_) = transform.scale;
}

Transform SceneComponent::GetWorldTransform() const
{
    if (!parent_)
        return GetRelativeTransform();
    detail::CheckMayRead(parent_->owner_ == owner_ ? nullptr : parent_);
    return parent_->GetWorldTransform() * GetRelativeTransform();
}

void SceneComponent::SetWorldLocation(const Vec3& location)
{
    SetRelativeLocation(parent_ ? Transform{location}.RelativeTo(parent_->GetWorldTransform()).location : location);
}

void SceneComponent::SetWorldRotation(const Quat& rotation)
{
    SetRelativeRotation(parent_ ? glm::conjugate(parent_->GetWorldRotation()) * rotation : rotation);
}

void SceneComponent::SetWorldTransform(const Transform& transform)
{
    SetRelativeTransform(parent_ ? transform.RelativeTo(parent_->GetWorldTransform()) : transform);
}

Transform SceneComponent::GetDrawnTransform() const
{
    const Transform own = node_ ? GetWorld().transforms_->GetDrawn(*node_) : GetRelativeTransform();
    return parent_ ? parent_->GetDrawnTransform() * own : own;
}

bool SceneComponent::IsInterpolated() const
{
    return (node_ && (node_->flags & TransformNode::IsInterpolated) != 0) || (parent_ && parent_->IsInterpolated());
}

inline void SceneComponent::TellNetOfMove()
{
    if ((node_->flags & TransformNode::IsWatchedByNet) == 0) [[likely]]
        return;
    node_->flags &= ~TransformNode::IsWatchedByNet;
    owner_->world_->Defer([actor = owner_] {
        if (detail::NetDriver* driver = actor->world_->net_; driver && !actor->isDestroyed_)
            driver->OnActorMoved(*actor);
    });
}

void SceneComponent::SetSimulatedTransform(const Vec3& worldLocation, const Quat& worldRotation)
{
    if (!node_ || (node_->flags & TransformNode::IsDirty) != 0)
        return;
    Transform relative{worldLocation, worldRotation};
    if (parent_)
        relative = relative.RelativeTo(parent_->GetWorldTransform());
    TellNetOfMove();
    owner_->world_->transforms_->StartInterpolating(*node_);
    node_->location = relative.location;
    node_->rotation = relative.rotation;
    for (SceneComponent* child = firstChild_; child; child = child->nextSibling_)
        child->SpreadMove();
}

void SceneComponent::SetDrawnPlace(const Vec3& location, const Quat& rotation)
{
    if (!node_)
        return;
    owner_->world_->transforms_->DrawAt(*node_, location, rotation);
    for (SceneComponent* child = firstChild_; child; child = child->nextSibling_)
        child->SpreadMove();
}

void SceneComponent::MarkMoved()
{
    detail::CheckMayWrite(this);
    if (!node_)
        return;
    TellNetOfMove();
    // A move by the game is a jump, and is drawn as one.
    node_->flags &= ~TransformNode::IsInterpolated;
    if ((node_->flags & (TransformNode::IsWatched | TransformNode::IsDirty)) != TransformNode::IsWatched)
        return;
    node_->flags |= TransformNode::IsDirty;
    owner_->world_->transforms_->NoteMoved(*this);
}

void SceneComponent::SpreadMove()
{
    if (node_)
    {
        node_->flags &= ~TransformNode::IsDirty;
        if (wantsMoves_)
            OnMoved();
    }
    for (SceneComponent* child = firstChild_; child; child = child->nextSibling_)
        child->SpreadMove();
}

void SceneComponent::SetWantsMoves(bool wanted)
{
    wantsMoves_ = wanted;
    UpdateFlags();
}

void SceneComponent::UpdateFlags()
{
    if (!node_)
        return;
    node_->flags &= ~(TransformNode::HasParent | TransformNode::IsWatched);
    node_->flags |=
        (parent_ ? TransformNode::HasParent : 0U) | (wantsMoves_ || firstChild_ ? TransformNode::IsWatched : 0U);
}

int SceneComponent::MeasureHeight() const
{
    int height = 0;
    for (const SceneComponent* child = firstChild_; child; child = child->nextSibling_)
        height = std::max(height, child->MeasureHeight());
    return height + 1;
}

Result<> SceneComponent::AttachTo(SceneComponent& parent, Keep keep)
{
    detail::CheckNotInParallelTick("attach a component");
    if (IsDestroyed() || parent.IsDestroyed() || &parent.GetHeap() != &GetHeap())
        return BadInput("{} cannot hang from {}: one is destroyed, or in another world", GetName(), parent.GetName());
    int depth = MeasureHeight();
    for (const SceneComponent* above = &parent; above; above = above->parent_, ++depth)
        if (above == this)
            return BadInput("{} cannot hang from {}, as that would make a loop", GetName(), parent.GetName());
    if (depth > MaxDepth)
        return BadInput("{} cannot hang from {}: the limit is {} levels", GetName(), parent.GetName(), MaxDepth);

    const Transform place = GetWorldTransform();
    Unlink();
    parent_ = &parent;
    nextSibling_ = std::exchange(parent.firstChild_, this);
    if (nextSibling_)
        nextSibling_->previousSibling_ = this;
    parent.UpdateFlags();
    UpdateFlags();
    keep == Keep::WorldTransform ? SetWorldTransform(place) : MarkMoved();
    return {};
}

void SceneComponent::Detach(Keep keep)
{
    if (!parent_)
        return;
    detail::CheckNotInParallelTick("detach a component");
    const Transform place = keep == Keep::WorldTransform ? GetWorldTransform() : GetRelativeTransform();
    Unlink();
    SetRelativeTransform(place);
}

void SceneComponent::Unlink()
{
    if (!parent_)
        return;
    (previousSibling_ ? previousSibling_->nextSibling_ : parent_->firstChild_) = nextSibling_;
    if (nextSibling_)
        nextSibling_->previousSibling_ = previousSibling_;
    std::exchange(parent_, nullptr)->UpdateFlags();
    nextSibling_ = previousSibling_ = nullptr;
    UpdateFlags();
}

// Children stay where they are, and those of the same actor stay in its tree.
void SceneComponent::LeaveHierarchy()
{
    while (SceneComponent* child = firstChild_)
    {
        const bool staysInTree = parent_ && child->owner_ == owner_ && !owner_->isDestroyed_;
        if (!staysInTree || !child->AttachTo(*parent_, Keep::WorldTransform))
            child->Detach();
    }
    Detach();
}

void SceneComponent::AcquireNode()
{
    node_ = &owner_->world_->transforms_->Acquire(*owner_, owner_->root_ == this);
    *node_ = {location_, 0, rotation_, scale_};
    UpdateFlags();
    if (owner_->root_ == this)
        owner_->rootNode_ = node_;
}

void SceneComponent::ReleaseNode()
{
    location_ = node_->location;
    rotation_ = node_->rotation;
    scale_ = node_->scale;
    if (owner_->root_ == this)
        owner_->rootNode_ = nullptr;
    owner_->world_->transforms_->Release(*owner_, *std::exchange(node_, nullptr));
}
}
