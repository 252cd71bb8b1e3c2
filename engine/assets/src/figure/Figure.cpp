#include "src/figure/Figure.h"

#include <lantern/assets/Figure.h>
#include <lantern/assets/detail/Pose.h>

#include <algorithm>

namespace lantern::figure
{
namespace
{
struct BonePlan
{
    const char* name;
    int parent;
    Vec3 location;
};

constexpr BonePlan Skeleton[BoneCount] = {
    {"Root", -1, {0, 0, 0}},
    {"Hips", Root, {0, 0.92F, 0}},
    {"Spine", Hips, {0, 1.02F, 0}},
    {"Chest", Spine, {0, 1.17F, 0}},
    {"Head", Chest, {0, 1.44F, 0}},
    {"LeftShoulder", Chest, {-0.225F, 1.33F, 0}},
    {"RightShoulder", Chest, {0.225F, 1.33F, 0}},
    {"LeftElbow", Shoulder, {-0.245F, 1.08F, 0}},
    {"RightElbow", Shoulder + 1, {0.245F, 1.08F, 0}},
    {"LeftWrist", Elbow, {-0.255F, 0.86F, 0}},
    {"RightWrist", Elbow + 1, {0.255F, 0.86F, 0}},
    {"LeftHand", Wrist, {-0.25F, 0.79F, 0}},
    {"RightHand", Wrist + 1, {0.25F, 0.79F, 0}},
    {"LeftThigh", Hips, {-0.1F, 0.88F, 0}},
    {"RightThigh", Hips, {0.1F, 0.88F, 0}},
    {"LeftKnee", Thigh, {-0.1F, 0.49F, 0}},
    {"RightKnee", Thigh + 1, {0.1F, 0.49F, 0}},
    {"LeftFoot", Knee, {-0.1F, 0.1F, 0}},
    {"RightFoot", Knee + 1, {0.1F, 0.1F, 0}},
};

/// Moves the hips at each key so that the body touches the ground, with whichever part is lowest.
void RestOnGround(const Model& model, Clip& clip)
{
    std::vector<Transform> pose(BoneCount);
    std::vector<Mat4> composed(BoneCount);
    Channel& hips = *std::ranges::find(clip.channels, Hips, &Channel::joint);
    for (std::size_t key = 0; key < hips.times.size(); ++key)
    {
        SampleClip(model.rig, clip, hips.times[key], pose);
        ComposePose(model.rig, pose, composed);
        hips.values[key].y -=
            std::ranges::min(PlaceVertices(model, model.parts.front(), composed), {}, [](const Vec3& point) {
                return point.y;
            }).y;
    }
}
}

Vec3 GetRestLocation(int bone)
{
    return bone < 0 ? Vec3(0) : Skeleton[bone].location;
}

Model MakeModel()
{
    Model model{.path = std::string(ModelPath)};
    for (const BonePlan& bone : Skeleton)
    {
        model.rig.bindings.push_back(
            {static_cast<std::uint32_t>(&bone - Skeleton), Transform{-bone.location}.ToMatrix()});
        model.rig.joints.push_back({bone.name, bone.parent, {bone.location - GetRestLocation(bone.parent)}});
    }
    model.rig.clips = MakeClips();
    AddBody(model);
    RestOnGround(model, model.rig.clips[FindClip(model.rig, "Roll").value()]);
    FitBounds(model);
    return model;
}
}
