#include "src/figure/Posture.h"

#include <algorithm>
#include <cmath>

namespace lantern::figure
{
namespace
{
/// Swings what hangs down forwards.
Quat Swing(float degrees)
{
    return glm::angleAxis(glm::radians(degrees), Right);
}

Quat Spread(Side side, float degrees)
{
    return glm::angleAxis(glm::radians(degrees) * side.x, -Forward);
}
}

void Posture::SetHips(const Vec3& offset, float lean, float twist, float tilt)
{
    hipsOffset = offset;
    turns[Hips] = RotationFromDegrees({-lean, twist, tilt});
}

void Posture::BendBack(float lean, float twist)
{
    turns[Spine] = turns[Chest] = RotationFromDegrees({-lean / 2, twist / 2, 0});
}

void Posture::TurnHead(float nod, float twist)
{
    turns[Head] = RotationFromDegrees({-nod, twist, 0});
}

void Posture::SetArm(Side side, float forward, float out, float elbow)
{
    turns[Shoulder + side.index] = Swing(forward) * Spread(side, out);
    turns[Elbow + side.index] = Swing(elbow);
    turns[Wrist + side.index] = Swing(elbow / 8);
}

void Posture::SetLeg(Side side, float forward, float out, float knee, float toesDown)
{
    turns[Thigh + side.index] = Spread(side, out) * Swing(forward);
    turns[Knee + side.index] = Swing(-knee);
    turns[Foot + side.index] = Swing(-toesDown);
}

void Posture::PlantFoot(Side side, const Vec3& place, float toesDown)
{
    const Vec3 pivot = Forward * (toesDown > 0 ? 0.15F : -0.06F);
    const Vec3 ankle = place + pivot + Swing(-toesDown) * (Up * GetRestLocation(Foot).y - pivot);
    const Vec3 hips = GetRestLocation(Hips);
    const Vec3 reach =
        glm::conjugate(turns[Hips]) * (ankle - hips - hipsOffset) - (GetRestLocation(Thigh + side.index) - hips);

    // The thigh and the shin are equally long, so each leaves the straight line by the same angle.
    const float legLength = GetRestLocation(Thigh).y - GetRestLocation(Foot).y;
    const float bend = glm::degrees(std::acos(std::min(glm::length(reach) / legLength, 0.999F)));
    const float forward = glm::degrees(std::atan2(-reach.z, -reach.y));
    const float out = glm::degrees(std::asin(reach.x * side.x / glm::length(reach)));
    turns[Thigh + side.index] = Swing(forward) * Spread(side, out) * Swing(bend);
    turns[Knee + side.index] = Swing(-2 * bend);
    turns[Foot + side.index] =
        glm::conjugate(turns[Hips] * turns[Thigh + side.index] * turns[Knee + side.index]) * Swing(-toesDown);
}

Posture Posture::Towards(const Posture& other, float fraction) const
{
    Posture mixed = *this;
    mixed.hipsOffset = glm::mix(hipsOffset, other.hipsOffset, fraction);
    for (int bone = 0; bone < BoneCount; ++bone)
        mixed.turns[bone] = glm::slerp(turns[bone], other.turns[bone], fraction);
    return mixed;
}

Clip Record(Name name, float seconds, FunctionRef<Posture(float)> getPosture)
{
    Clip clip{name, seconds, {{.joint = Root}, {.joint = Hips}}};
    for (std::uint32_t bone = Hips; bone < BoneCount; ++bone)
        clip.channels.push_back({.joint = bone, .property = Channel::Property::Rotation});

    constexpr int Steps = 40;
    for (int key = 0; key <= Steps; ++key)
    {
        const float phase = static_cast<float>(key) / Steps;
        const Posture posture = getPosture(phase);
        for (Channel& channel : clip.channels)
        {
            const Quat& turn = posture.turns[channel.joint];
            const Vec3 location =
                channel.joint == Root ? Forward * posture.travel : GetRestLocation(Hips) + posture.hipsOffset;
            channel.times.push_back(phase * seconds);
            channel.values.push_back(channel.property == Channel::Property::Rotation
                                         ? Vec4(turn.x, turn.y, turn.z, turn.w)
                                         : Vec4(location, 0));
        }
    }
    return clip;
}
}
