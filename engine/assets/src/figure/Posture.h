#pragma once

#include "src/figure/Figure.h"

#include <lantern/core/FunctionRef.h>

namespace lantern::figure
{
/// One moment of a clip, in an animator's words. Angles are in degrees. Set the hips before planting a foot.
struct Posture
{
    Posture() { turns.fill(Quat(1, 0, 0, 0)); }

    void SetHips(const Vec3& offset, float lean, float twist = 0, float tilt = 0);
    /// Shared between the spine and the chest.
    void BendBack(float lean, float twist = 0);
    void TurnHead(float nod, float twist = 0);
    void SetArm(Side side, float forward, float out, float elbow);
    void SetLeg(Side side, float forward, float out, float knee, float toesDown);
    /// Bends the leg so that the sole is at `place` in the root's space. Tipped, it rests on its toes or its heel.
    void PlantFoot(Side side, const Vec3& place, float toesDown = 0);
    /// A fraction of the way to another.
    [[nodiscard]] Posture Towards(const Posture& other, float fraction) const;

    float travel = 0; ///< Of the root, forwards.
    Vec3 hipsOffset{0};
    std::array<Quat, BoneCount> turns;
};

/// `getPosture` takes the share of the clip that has passed.
[[nodiscard]] Clip Record(Name name, float seconds, FunctionRef<Posture(float)> getPosture);
}
