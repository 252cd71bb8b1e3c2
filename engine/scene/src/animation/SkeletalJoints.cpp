#include "src/animation/SkeletalState.h"

#include <lantern/assets/detail/Pose.h>
#include <lantern/scene/detail/VisualScene.h>

namespace lantern
{
std::span<const Mat4> SkeletalMeshComponent::GetPose() const
{
    // It may sample, so a parallel tick must not ask another actor's mesh.
    detail::CheckMayWrite(this);
    Animator* animator = Load();
    return animator ? animator->UpdatePose() : std::span<const Mat4>();
}

std::optional<Transform> SkeletalMeshComponent::GetJointTransform(Name joint) const
{
    const std::optional<int> index = RequireJoint(joint);
    if (!index)
        return std::nullopt;
    return GetWorldTransform() * DecomposeMatrix(GetPose()[*index]);
}

Result<> SkeletalMeshComponent::AttachToJoint(SceneComponent& child, Name joint, const Transform& offset)
{
    LN_TRY(child.AttachTo(*this));
    child.SetRelativeTransform(offset);
    std::erase_if(state_->sockets, [&](const State::Socket& socket) { return socket.child.Get() == &child; });
    state_->sockets.push_back({child, joint, offset});
    // In a constructor the model may be yet to come.
    if (IsRegistered())
        PublishPose();
    return {};
}

bool SkeletalMeshComponent::NeedsPose() const
{
    return (scene_ && IsVisible()) || !state_->sockets.empty();
}

void SkeletalMeshComponent::PublishPose()
{
    const std::span<const Mat4> pose = GetPose();
    const bool isNew = state_->animator && state_->animator->TakeIsPoseNew();
    if (isNew && scene_)
        scene_->NotePose(visualId_);

    std::erase_if(state_->sockets, [this](const State::Socket& socket) {
        const SceneComponent* child = socket.child.Get();
        return !child || child->GetParent() != this;
    });
    for (State::Socket& socket : state_->sockets)
    {
        if (socket.index && !isNew)
            continue;
        if (!socket.index)
            socket.index = RequireJoint(socket.joint).value_or(-1);
        if (*socket.index >= 0)
            socket.child->SetRelativeTransform(DecomposeMatrix(pose[*socket.index]) * socket.offset);
    }
}
}
