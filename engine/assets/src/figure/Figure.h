#pragma once

#include <lantern/assets/Model.h>

/// The making of the built-in figure. At rest it stands with its arms hanging, and no joint is turned.
namespace lantern::figure
{
/// Its joints. Each of a pair is the left one, and the right one follows it.
enum Bone : std::uint8_t
{
    Root,
    Hips,
    Spine,
    Chest,
    Head,
    Shoulder,
    Elbow = Shoulder + 2,
    Wrist = Elbow + 2,
    Hand = Wrist + 2,
    Thigh = Hand + 2,
    Knee = Thigh + 2,
    Foot = Knee + 2,
    BoneCount = Foot + 2,
};

struct Side
{
    int index;
    float x; ///< Which way is outwards.
};
inline constexpr Side LeftSide{0, -1};
inline constexpr Side RightSide{1, 1};
inline constexpr std::array Sides{LeftSide, RightSide};

/// In the model's space.
[[nodiscard]] Vec3 GetRestLocation(int bone);
// These run once, and would be large if compiled for speed.
[[gnu::cold]] void AddBody(Model& model);
[[nodiscard, gnu::cold]] std::vector<Clip> MakeClips();

[[nodiscard]] Model MakeModel();
}
