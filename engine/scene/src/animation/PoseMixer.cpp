#include "src/animation/PoseMixer.h"

#include "src/animation/RootTrack.h"

#include <lantern/assets/detail/Pose.h>

namespace lantern
{
namespace
{
void SamplePart(const Rig& rig, int root, const PoseRecipe::Part& part, std::span<Transform> pose)
{
    if (part.clip == PoseRecipe::Rest)
    {
        SampleClip(rig, {}, 0, pose);
        return;
    }
    SampleClip(rig, rig.clips[part.clip], part.seconds, pose);
    if (part.removesRootMotion)
        pose[root] = RootTrack(rig, rig.clips[part.clip], root).GetRootInPlace(part.seconds);
}

void MixInto(Transform& joint, const Transform& other, float share)
{
    const float nearSide = glm::dot(joint.rotation, other.rotation) < 0 ? -share : share;
    joint = {glm::mix(joint.location, other.location, share),
             glm::normalize(joint.rotation * (1 - share) + other.rotation * nearSide),
             glm::mix(joint.scale, other.scale, share)};
}
}

bool PoseMixer::Mix(const Rig& rig, int root, const PoseRecipe& recipe)
{
    if (rig.joints.empty() || recipe == last_)
        return false;
    last_ = recipe;
    mixed_.resize(rig.joints.size());
    sampled_.resize(rig.joints.size());
    composed_.resize(rig.joints.size());

    SamplePart(rig, root, recipe.parts[0], mixed_);
    float total = recipe.parts[0].weight;
    for (const PoseRecipe::Part& part : std::span(recipe.parts).first(recipe.count).subspan(1))
    {
        SamplePart(rig, root, part, sampled_);
        total += part.weight;
        for (std::size_t joint = 0; joint < mixed_.size(); ++joint)
            MixInto(mixed_[joint], sampled_[joint], part.weight / total);
    }
    ComposePose(rig, mixed_, composed_);
    return true;
}
}
