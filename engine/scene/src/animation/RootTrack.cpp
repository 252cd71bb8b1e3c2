#include "src/animation/RootTrack.h"

#include <lantern/assets/detail/Pose.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
// Where the hips stand in for a root, their height is the body crouching, and not the model climbing.
RootTrack::RootTrack(const Rig& rig, const Clip& clip, int root)
    : rig_(rig),
      clip_(clip),
      root_(root),
      start_(SampleJoint(rig, clip, 0, root)),
      carriesHeight_(EqualsIgnoringCase(rig.joints[root].name.GetText(), "root"))
{
}

RootMotion RootTrack::GetTravel(float seconds) const
{
    const Transform now = SampleJoint(rig_, clip_, seconds, root_);
    const Quat turn = now.rotation * glm::conjugate(start_.rotation);
    const float yaw = std::remainder(2 * std::atan2(turn.y, turn.w), 2 * Pi);
    Vec3 translation = now.location - glm::angleAxis(yaw, Up) * start_.location;
    if (!carriesHeight_)
        translation.y = 0;
    return {translation, yaw};
}

RootMotion RootTrack::Measure(float fromSeconds, float toSeconds) const
{
    if (std::isnan(fromSeconds) || std::isnan(toSeconds))
        return {};
    const float from = std::clamp(fromSeconds, 0.0F, clip_.seconds);
    const float to = std::clamp(toSeconds, 0.0F, clip_.seconds);
    const RootMotion first = GetTravel(from);

    // In short steps, so that a whole spin is not taken for none.
    const int steps = static_cast<int>(std::clamp(std::ceil(std::abs(to - from) * 30), 1.0F, 256.0F));
    RootMotion last = first;
    float yaw = 0;
    for (int step = 1; step <= steps; ++step)
    {
        const RootMotion next = GetTravel(std::lerp(from, to, static_cast<float>(step) / steps));
        yaw += std::remainder(next.yawRadians - last.yawRadians, 2 * Pi);
        last = next;
    }
    const Vec3 translation = glm::angleAxis(-first.yawRadians, Up) * (last.translation - first.translation);
    return std::isfinite(glm::length(translation) + yaw) ? RootMotion{translation, yaw} : RootMotion{};
}

Transform RootTrack::GetRootInPlace(float seconds) const
{
    const RootMotion travel = GetTravel(seconds);
    return SampleJoint(rig_, clip_, seconds, root_)
        .RelativeTo({travel.translation, glm::angleAxis(travel.yawRadians, Up)})
        .RelativeTo(SampleJoint(rig_, clip_, seconds, rig_.joints[root_].parent));
}
}
