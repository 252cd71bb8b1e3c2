#include "src/figure/Posture.h"

#include <algorithm>
#include <cmath>

namespace lantern::figure
{
namespace
{
/// A cycle of two steps, from the left foot's landing. A foot on the ground moves back at exactly `speed`.
struct Gait
{
    const char* name;
    float speed;
    float seconds;
    float groundShare; ///< Of the cycle, for each foot.
    float footLift;
    float hipsDrop;
    float bounce; ///< A walk is highest over the standing leg, and a run is lowest there.
    float lean;
    float armSwing;
    float elbow;
};

constexpr Gait Gaits[] = {
    {"Stroll", 0.4F, 1.2F, 0.58F, 0.05F, 0.016F, 0.004F, 2, 9, 16},
    {"Walk", 1.5F, 0.9F, 0.56F, 0.07F, 0.032F, 0.018F, 4, 24, 20},
    {"Jog", 3.5F, 0.72F, 0.32F, 0.22F, 0.05F, -0.025F, 10, 36, 70},
    {"Run", 6, 0.62F, 0.23F, 0.36F, 0.055F, -0.03F, 18, 52, 85},
    {"Creep", 0.4F, 1, 0.54F, 0.06F, 0.4F, 0.004F, 56, 6, 70},
    {"CrouchWalk", 2, 0.7F, 0.5F, 0.09F, 0.39F, 0.008F, 58, 18, 70},
};

float Wave(float phase)
{
    return std::sin(2 * Pi * phase);
}

void Step(Posture& posture, Side side, const Gait& gait, float phase)
{
    const float length = gait.speed * gait.seconds * gait.groundShare;
    const float front = -0.4F * length;
    const float x = side.x * 0.09F;
    const float vigour = std::min(0.4F + 0.4F * gait.speed, 1.0F);
    const float heelStrike = -12 * vigour;
    const float toeOff = 48 * vigour;
    if (phase < gait.groundShare)
    {
        const float t = phase / gait.groundShare;
        posture.PlantFoot(side, {x, 0, front + length * t},
                          heelStrike * (1 - glm::smoothstep(0.0F, 0.25F, t)) +
                              toeOff * glm::smoothstep(0.55F, 1.0F, t));
        return;
    }
    // The foot trails on behind, passes under the hips, and reaches a little beyond its landing place.
    const float t = (phase - gait.groundShare) / (1 - gait.groundShare);
    const float eased = glm::smoothstep(0.0F, 1.0F, t);
    const float lift = gait.footLift * std::sin(Pi * t) * (1.3F - 0.6F * t);
    posture.PlantFoot(side, {x, lift, front + length * (1 - eased) + gait.footLift * 0.55F * Wave(t)},
                      std::lerp(toeOff, heelStrike, eased) + gait.footLift * 130 * std::sin(Pi * t) * (1 - t));
}

Posture Stride(const Gait& gait, float phase)
{
    Posture posture;
    const float leftLead = Wave(phase + 0.27F);
    const float height = gait.bounce * Wave(2 * phase - gait.groundShare + 0.25F) - gait.hipsDrop;
    posture.SetHips({-0.012F * Wave(phase), height, gait.hipsDrop * 0.3F}, gait.lean * 0.6F, -7 * leftLead);
    posture.BendBack(gait.lean * 0.4F, (7 + gait.armSwing * 0.25F) * leftLead);
    posture.TurnHead(gait.lean * -0.7F, gait.armSwing * -0.25F * leftLead);
    for (const Side side : Sides)
    {
        Step(posture, side, gait, std::fmod(phase + 0.5F * side.index, 1.0F));
        const float swing = leftLead * side.x;
        posture.SetArm(side, gait.armSwing * (swing - 0.15F) + gait.hipsDrop * 60, 8, gait.elbow + 12 * swing);
    }
    return posture;
}

/// On both feet, from upright at a depth of 0 to a crouch at 1.
Posture Stand(float depth, float phase = 0)
{
    Posture posture;
    const float breath = Wave(phase);
    posture.SetHips({0.006F * Wave(phase + 0.25F), 0.005F * breath - 0.014F - 0.42F * depth, 0.15F * depth},
                    28 * depth);
    posture.BendBack(26 * depth - 1.5F * breath);
    posture.TurnHead(-36 * depth + 1.5F * breath, 4 * Wave(phase + 0.1F));
    for (const Side side : Sides)
    {
        posture.PlantFoot(side, {side.x * (0.13F + 0.04F * depth), 0, side.x * (0.03F + 0.06F * depth)});
        posture.SetArm(side, 40 * depth - 3, 8 + breath + 10 * depth, 16 + 2 * breath + 50 * depth);
    }
    return posture;
}

Posture Jump(float phase)
{
    Posture posture;
    posture.BendBack(6, 10);
    posture.TurnHead(-10, -10);
    posture.SetLeg(LeftSide, 62 + 3 * Wave(phase), 3, 88, 20);
    posture.SetLeg(RightSide, -14, 3, 32 + 4 * Wave(phase), 42);
    posture.SetArm(LeftSide, -38, 24, 45);
    posture.SetArm(RightSide, 52, 18, 78);
    return posture;
}

Posture Fall(float phase)
{
    Posture posture;
    posture.BendBack(8);
    posture.TurnHead(8);
    for (const Side side : Sides)
    {
        const float flail = Wave(phase) * side.x;
        posture.SetLeg(side, 20 - 8 * side.x + 7 * flail, 7, 34 + 7 * flail, 18);
        posture.SetArm(side, 12 - 9 * flail, 66 + 6 * Wave(phase + 0.25F), 38);
    }
    return posture;
}

Posture Land(float phase)
{
    return Stand(0.45F * std::sin(Pi * std::pow(phase, 0.6F)) * (1 - 0.3F * phase));
}

/// A breast stroke with a flutter kick, which is treading water when upright.
Posture Swim(float lean, float phase)
{
    Posture posture;
    posture.SetHips({0, 0.02F * Wave(phase) + lean * 0.003F, lean * 0.001F}, lean);
    posture.BendBack(-0.12F * lean);
    posture.TurnHead(-0.55F * lean);
    for (const Side side : Sides)
    {
        const float kick = 2 * phase + 0.5F * side.index;
        posture.SetLeg(side, 22 - 0.25F * lean + 16 * Wave(kick), 5, 42 - 0.3F * lean + 18 * Wave(kick + 0.25F), 50);
        posture.SetArm(side, 32 + lean * (1 + 0.65F * Wave(phase + 0.25F)), 38 + 28 * Wave(phase),
                       40 - 28 * Wave(phase + 0.35F));
    }
    return posture;
}

Posture Fly(float lean, float phase)
{
    Posture posture;
    posture.SetHips({0, 0.1F + 0.03F * Wave(phase), 0}, lean, 0, 2 * Wave(phase + 0.3F));
    posture.BendBack(-0.15F * lean);
    posture.TurnHead(-0.65F * lean);
    posture.SetLeg(LeftSide, 30 - 0.3F * lean + 3 * Wave(phase), 3, 68 - 0.4F * lean, 45);
    posture.SetLeg(RightSide, -2 - 3 * Wave(phase), 3, 12, 50);
    for (const Side side : Sides)
        posture.SetArm(side, -0.35F * lean, 26 + 4 * Wave(phase + 0.2F), 22);
    return posture;
}

Posture Dash(float phase)
{
    Posture posture;
    posture.SetHips({0, -0.17F - 0.04F * std::sin(Pi * phase), 0}, 32, -12);
    posture.BendBack(14, 18);
    posture.TurnHead(-36, -6);
    posture.PlantFoot(LeftSide, {-0.1F, 0.14F * (1 - phase * phase), -0.3F}, 10);
    posture.PlantFoot(RightSide, {0.1F, 0.08F + 0.1F * phase, 0.7F}, 80);
    for (const Side side : Sides)
        posture.SetArm(side, -30 - 14 * std::sin(Pi * phase), 20, 14);
    return posture;
}

Posture Roll(float phase)
{
    Posture ball;
    ball.BendBack(72);
    ball.TurnHead(42);
    for (const Side side : Sides)
    {
        ball.SetLeg(side, 112, 0, 135, 25);
        ball.SetArm(side, 62, 16, 85);
    }
    const float tuck = glm::smoothstep(0.0F, 0.26F, phase) * (1 - glm::smoothstep(0.62F, 0.84F, phase));
    const float depth = glm::smoothstep(0.0F, 0.15F, phase) * (1 - glm::smoothstep(0.76F, 1.0F, phase));
    Posture posture = Stand(depth).Towards(ball, tuck);

    // It turns about the middle of the ball, which is in front of the belly.
    const Vec3 middle(0, 0.14F, -0.2F);
    const Quat turn = glm::angleAxis(-2 * Pi * glm::smoothstep(0.04F, 0.86F, phase), Right);
    const Vec3 rolling = Up * 0.47F - turn * middle - GetRestLocation(Hips);
    posture.hipsOffset = glm::mix(Stand(depth).hipsOffset, rolling, tuck);
    posture.turns[Hips] = turn * posture.turns[Hips];
    posture.travel = 3.5F * phase * (1 + phase * (1 - phase));
    return posture;
}
}

std::vector<Clip> MakeClips()
{
    std::vector<Clip> clips{
        Record("Idle", 2.4F, [](float phase) { return Stand(0, phase); }),
        Record("CrouchIdle", 2.4F, [](float phase) { return Stand(1, phase); }),
        Record("Jump", 0.9F, [](float phase) { return Jump(phase); }),
        Record("Fall", 0.9F, [](float phase) { return Fall(phase); }),
        Record("Land", 0.35F, [](float phase) { return Land(phase); }),
        Record("Tread", 1.6F, [](float phase) { return Swim(8, phase); }),
        Record("Swim", 1.2F, [](float phase) { return Swim(72, phase); }),
        Record("Hover", 2, [](float phase) { return Fly(4, phase); }),
        Record("Fly", 1.4F, [](float phase) { return Fly(62, phase); }),
        Record("Dash", 0.35F, [](float phase) { return Dash(phase); }),
        Record("Roll", 0.8F, [](float phase) { return Roll(phase); }),
    };
    for (const Gait& gait : Gaits)
        clips.push_back(Record(gait.name, gait.seconds, [&](float phase) { return Stride(gait, phase); }));
    return clips;
}
}
