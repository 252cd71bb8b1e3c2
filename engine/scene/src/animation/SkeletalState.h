#pragma once

#include "src/animation/Animator.h"

namespace lantern
{
class AnimationScene;

struct SkeletalMeshComponent::State
{
    /// The properties that the animator was made from.
    struct Source
    {
        Name model;
        Name stateMachine;
        Name startClip;
        Name rootJoint;

        bool operator==(const Source&) const = default;
    };

    struct Socket
    {
        Handle<SceneComponent> child;
        Name joint;
        Transform offset;
        std::optional<int> index; ///< Of the joint; -1 if the model lacks it, and none until it is looked for.
    };

    Source source;
    std::optional<Animator> animator;
    std::vector<std::pair<Name, float>> parameters;
    std::vector<Socket> sockets;
    std::vector<AnimationNotice> notices;
    AnimationScene* scene = nullptr;
    std::size_t placeInScene = 0;
};
}
