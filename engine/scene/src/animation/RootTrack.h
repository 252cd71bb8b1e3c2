#pragma once

#include <lantern/assets/Rig.h>
#include <lantern/scene/SkeletalMeshComponent.h>

namespace lantern
{
/// The way that one clip carries its model, as one joint shows it.
class RootTrack
{
public:
    RootTrack(const Rig& rig, const Clip& clip, int root);

    [[nodiscard]] RootMotion Measure(float fromSeconds, float toSeconds) const;
    /// The root relative to its parent, had the clip not carried the model.
    [[nodiscard]] Transform GetRootInPlace(float seconds) const;

private:
    /// Since the clip's start, with the yaw wrapped.
    [[nodiscard]] RootMotion GetTravel(float seconds) const;

    const Rig& rig_;
    const Clip& clip_;
    int root_;
    Transform start_;
    bool carriesHeight_;
};
}
